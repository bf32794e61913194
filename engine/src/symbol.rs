//! Telling characters apart, and quoting them in messages.
//!
//! A few ranges do here what `char::is_alphabetic` and `{:?}` do with Unicode's tables, which would add 5 kB to every
//! game's download.

use alloc::string::String;

/// Whether `symbol` is a letter of ASCII, or lies among the scripts of Unicode and not among its signs.
pub fn is_letter(symbol: char) -> bool {
    match symbol {
        '×' | '÷' | '\u{61c}' => false,
        'À'..='\u{1fff}' | 'ぁ'..='\u{d7ff}' => true,
        _ => symbol.is_ascii_alphabetic(),
    }
}

/// Whether `symbol` is a mark of punctuation, or one of the lines and shapes that grids are drawn with.
pub fn is_sign(symbol: char) -> bool {
    symbol.is_ascii_punctuation()
        || matches!(symbol, '¦' | '´' | '·' | '×' | '‐'..='…' | '←'..='⋿' | '─'..='❵' | '⬀'..='⯿')
}

/// `text` in double quotes, with an escape for whatever might be invisible or might steer a terminal.
pub fn quote(text: &str) -> String {
    between('"', text)
}

/// As [`quote`], in single quotes.
pub fn quote_char(symbol: char) -> String {
    between('\'', symbol.encode_utf8(&mut [0; 4]))
}

fn between(quote: char, text: &str) -> String {
    let mut quoted = String::from(quote);
    for symbol in text.chars() {
        let is_plain = is_letter(symbol) || is_sign(symbol) || matches!(symbol, ' ' | '0'..='9' | '！'..='～');
        if is_plain && symbol != quote && symbol != '\\' {
            quoted.push(symbol);
        } else {
            quoted.extend(symbol.escape_default());
        }
    }
    quoted.push(quote);
    quoted
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn quoting_agrees_with_debug_on_what_people_type_and_on_what_hides() {
        let text =
            "r1c2 'x' \"y\" \\ Понедельник 数独 ５ □ ⬛ é \t\n\u{1b}\u{7f}\u{9b}\u{a0}\u{61c}\u{200b}\u{202e}\u{feff}";
        assert_eq!(quote(text), format!("{text:?}"));
        text.chars().for_each(|symbol| assert_eq!(quote_char(symbol), format!("{symbol:?}")));
    }
}
