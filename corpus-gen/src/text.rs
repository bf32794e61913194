//! Keeping text from a user's file, or its name, plain text wherever it is written.

use std::borrow::Cow;

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// `text` for a terminal: on one line, with control characters and changes of direction spelled out.
///
/// ```
/// assert_eq!(corpus_gen::text::terminal("\x1b[2Jcafé"), r"\u{1b}[2Jcafé");
/// ```
pub fn terminal(text: &str) -> Cow<'_, str> {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(acts) {
        return text.into();
    }
    let mut plain = String::new();
    text.chars().for_each(|c| if acts(c) { plain.extend(c.escape_default()) } else { plain.push(c) });
    plain.into()
}

/// `text` for a CSV field, which a CSV writer still has to quote: as for a [`terminal`], and with an apostrophe
/// before what a spreadsheet would run as a formula.
///
/// ```
/// assert_eq!(corpus_gen::text::csv("=1+1"), "'=1+1");
/// ```
pub fn csv(text: &str) -> Cow<'_, str> {
    let plain = terminal(text);
    if is_formula(&plain) { format!("'{plain}").into() } else { plain }
}

/// The text of a CSV field, without the apostrophe that [`csv()`] puts before a formula.
pub fn from_csv(field: &str) -> &str {
    field.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(field)
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(FORMULA_STARTS)
}

/// `text` for Markdown, a table's cell included: as for a [`terminal`], and with no live markup, link or HTML.
///
/// ```
/// assert_eq!(corpus_gen::text::markdown("<b>a|b</b>"), r"\<b\>a\|b\</b\>");
/// ```
pub fn markdown(text: &str) -> String {
    let mut plain = String::new();
    for c in terminal(text).chars() {
        // A colon, an at sign and the dot of `www.` are what turn a bare address into a link.
        if r"\`*_[]<>|&~#!$:@".contains(c) || (c == '.' && plain.ends_with("www")) {
            plain.push('\\');
        }
        plain.push(c);
    }
    plain
}
