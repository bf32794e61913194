//! Finding a puzzle among the words of a line: between an id and a rating, in quotes, in a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use sudoku_engine::{Grid, ParseError};

use super::error::{Cause, excerpt};
use super::fields::{Attempt, Role, choose, is_full, is_rule};
use super::found::Stated;

/// The words by which collections name their tiers.
const TIERS: [&str; 16] = [
    "beginner",
    "simple",
    "easy",
    "medium",
    "moderate",
    "intermediate",
    "hard",
    "difficult",
    "tough",
    "unfair",
    "expert",
    "extreme",
    "fiendish",
    "diabolical",
    "evil",
    "hardest",
];

/// The puzzle on a line, and what the line says about it.
pub(super) fn in_line(line: &str) -> Option<Result<(Grid, Stated<'_>), Cause>> {
    let mut grids = Vec::new();
    let (mut tier, mut rating) = (None, None);
    let (mut in_comment, link) = (false, link_in(line));
    for (start, word) in words(line) {
        in_comment = in_comment || opens_comment(&line[..start], word, grids.is_empty(), link < start);
        if let Some(grid) = attempt_word(word).filter(|_| !in_comment) {
            grids.push((start, Role::Other, grid));
        } else if TIERS.iter().any(|tier| word.eq_ignore_ascii_case(tier)) {
            tier = tier.or(Some(word));
        } else if !grids.is_empty()
            && matches!(word.as_bytes(), [b'1'..=b'9', b'.', b'0'..=b'9'] | [b'1', b'0'..=b'9', b'.', b'0'..=b'9'])
        {
            rating = rating.or(Some(word));
        }
    }
    // Beside a good puzzle, a damaged grid is another puzzle if it has blanks, and otherwise the solution.
    let word_at = |start: usize| words(&line[start..]).next().map_or("", |(_, word)| word);
    let damaged = grids
        .iter()
        .filter(|(.., grid)| grid.is_err())
        .take(2)
        .map(|&(at, ..)| word_at(at))
        .find(|word| word.len() > 70);
    Some(match choose(grids)? {
        Ok(_) if is_hodoku(line) => Err(Cause::Hodoku),
        Ok(_) if damaged.is_some_and(|word| word.contains(['.', '0'])) => Err(Cause::TwoGrids),
        Ok(choice) => {
            let solution = choice.solution_at.map(word_at).or(damaged);
            let id = id_in(&line[..choice.at.min(choice.solution_at.unwrap_or(usize::MAX))]);
            Ok((choice.puzzle, Stated { id, tier, solution, rating, ..Stated::default() }))
        }
        Err(_) if is_hodoku(line) => Err(Cause::Hodoku),
        Err((start, Cause::Grid(ParseError::BadCharacter { line: row, column, found }))) => {
            Err(ParseError::BadCharacter { line: row, column: column + line[..start].chars().count(), found }.into())
        }
        // The words may be the bands of one puzzle.
        Err((_, cause)) => line.parse().map(|puzzle| (puzzle, Stated::default())).map_err(|_| cause),
    })
}

/// The grid in a field of a table or in a string, as a word, in groups or drawn.
pub(super) fn in_field(text: &str) -> Attempt {
    let text = decode_link(text.trim());
    let text = &*text;
    if is_scientific(text) {
        return attempt_word(text);
    }
    if text.len() == 81
        && let Some(Ok(grid)) = attempt_word(text)
    {
        return Some(Ok(grid));
    }
    if text.len() < SHORTEST_WORD {
        return None;
    }
    if let Some(found) = in_line(text) {
        return Some(found.map(|(grid, _)| grid));
    }
    // A nested list has a row in each pair of brackets.
    let drawn = text.replace([']', '}'], "\n").replace(['[', '{', '\'', '"'], " ");
    let bare = || without_names(&drawn).parse().ok();
    is_mostly_cells(&drawn).then(|| drawn.parse().or_else(|error| bare().ok_or(error)).map_err(Cause::from))
}

/// A text without the name before its cells, or the tier after them.
fn without_names(text: &str) -> &str {
    let is_name =
        |word: &str| word.len() >= 3 && word.chars().all(char::is_alphabetic) && Grid::parse_cells(word).is_err();
    let (text, separators) = (text.trim(), [' ', ',', ';', '\t']);
    let text = text.split_once(separators).filter(|(name, _)| is_name(name)).map_or(text, |(_, rest)| rest);
    text.rsplit_once(separators).filter(|(_, name)| is_name(name)).map_or(text, |(rest, _)| rest)
}

/// A text with the `%2C` and the like of its link spelled out.
pub(super) fn decode_link(text: &str) -> Cow<'_, str> {
    let is_encoded = memchr::memchr(b'%', text.as_bytes()).is_some() && link_in(text) < text.len();
    if is_encoded { percent_decode_str(text).decode_utf8_lossy() } else { text.into() }
}

/// The items of a list that a program printed on one line: its objects or tuples, or else its strings.
pub(super) fn items(line: &str) -> impl Iterator<Item = &str> {
    let ends: &[char] = if line.matches(['}', ')']).nth(1).is_some() { &['}', ')'] } else { &[','] };
    line.split(ends)
}

/// Whether a text is too much like a puzzle, however it is spaced, to be passed over as prose.
pub(super) fn is_mostly_cells(text: &str) -> bool {
    let count = |kind: fn(&u8) -> bool| text.bytes().filter(kind).count();
    let cells = count(|&byte| is_cell(byte));
    cells >= 60 && count(u8::is_ascii_digit) >= 8 && cells >= 3 * count(u8::is_ascii_alphabetic)
}

/// The fewest characters of a cut-off puzzle that still show what it was.
const SHORTEST_WORD: usize = 12;

/// Reads a word as a grid if it is one, or looks like a damaged one.
fn attempt_word(word: &str) -> Attempt {
    if let Some(grid) = word.as_bytes().try_into().ok().and_then(Grid::from_ascii) {
        return (!is_rule(word.as_bytes()[0], &grid)).then_some(Ok(grid));
    }
    if is_scientific(word) {
        return Some(Err(Cause::Scientific(excerpt(word))));
    }
    if !looks_like_cells(word) {
        return None;
    }
    let digits_only = word.bytes().all(|byte| byte.is_ascii_digit());
    Some(word.parse().map_err(|error| match error {
        ParseError::CellCount(count @ 60..81) if digits_only && !word.starts_with('0') && word.contains('0') => {
            Cause::DroppedZeros(count)
        }
        ParseError::PencilMarks => Cause::PencilLine,
        error => error.into(),
    }))
}

fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?')
}

/// Whether a word is a grid with a few faults, or with a blank that we do not know, or of another size.
fn looks_like_cells(word: &str) -> bool {
    let digits = || word.bytes().filter(u8::is_ascii_digit).count();
    if word.len() < 25 {
        return word.len() >= SHORTEST_WORD && word.bytes().all(is_cell) && digits() >= 3 && word.contains("..");
    }
    let mut strangers = [0; 129];
    let (mut length, mut cells) = (0, 0);
    for symbol in word.chars() {
        length += 1;
        match u8::try_from(symbol) {
            Ok(byte) if is_cell(byte) => cells += 1,
            _ => strangers[(symbol as usize).min(128)] += 1,
        }
    }

    let commonest_stranger = strangers.into_iter().max().unwrap_or(0);
    match length {
        81 | 144 | 256 | 625 if 3 * cells >= length && word.contains(char::is_alphanumeric) => true,

        // Nearly all digits, a hash of 32, 40 or 64 places is still a hash.
        32 | 40 | 64 if cells < length && word.bytes().all(|byte| byte.is_ascii_hexdigit()) => false,
        36 if word.split('-').map(str::len).eq([8, 4, 4, 4, 12]) => false,
        _ => {
            (digits() >= 5 || word.bytes().all(|byte| byte == b'.') && length > 70)
                && 10 * (cells + commonest_stranger) >= 9 * length
        }
    }
}

/// Whether a word is a number of about 81 digits as a spreadsheet shortens it.
fn is_scientific(word: &str) -> bool {
    let ([mantissa @ .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9']
    | [b'1'..=b'9', b'.', mantissa @ .., b'E' | b'e', b'5'..=b'8', b'0'..=b'9']) = word.as_bytes()
    else {
        return false;
    };
    mantissa.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
}

fn is_hodoku(line: &str) -> bool {
    let code = line.trim_start().strip_prefix(':').and_then(|rest| rest.get(..4));
    code.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The words of a line, each with the place where it starts.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    const SEPARATES: [bool; 256] = {
        let (mut table, separators, mut index) = ([false; 256], b" \t\r\n!,;:|\"'`=&%#()[]{}<>/\\", 0);
        while index < separators.len() {
            table[separators[index] as usize] = true;
            index += 1;
        }
        table
    };
    let bytes = line.as_bytes();
    let mut end = 0;
    let link = link_in(line);
    std::iter::from_fn(move || {
        let separates = |at: usize| match bytes[at] {
            // Elsewhere than in a link, it is a blank.
            b'?' => link < at || matches!(bytes[..at], [.., b'a'..=b'w' | b'y' | b'z'] | [.., b'a'..=b'z', b'/']),
            byte => SEPARATES[usize::from(byte)],
        };
        let start = (end..bytes.len()).find(|&at| !separates(at))?;
        // The long word is nearly always dots and digits, which can be passed all at once.
        let is_plain =
            |cells: &[u8; 81]| cells.iter().fold(true, |all, byte| all & (byte.is_ascii_digit() | (*byte == b'.')));
        let known = if bytes[start..].first_chunk().is_some_and(is_plain) { 81 } else { 0 };
        end = (start + known..bytes.len()).find(|&at| separates(at)).unwrap_or(bytes.len());
        if known > 0
            && end > start + known
            && ends_puzzle(&line[..start], &line[start..start + known], &line[start + known..])
        {
            end = start + known;
        }
        // Typographic quotes and spaces, and Markdown's bold.
        let word = line[start..end].trim_start_matches(is_wide_separator);
        let (start, word) = (end - word.len(), word.trim_end_matches(is_wide_separator));
        let is_bold = word.len() == 85 && word.starts_with("**") && word.ends_with("**");
        Some(if is_bold { (start + 2, &word[2..83]) } else { (start, word) })
    })
}

/// Whether what follows 81 cells is no further cell. In prose or a link, a dot is none if the blanks are zeros.
fn ends_puzzle(before: &str, cells: &str, after: &str) -> bool {
    let is_stop = after
        .strip_prefix('.')
        .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit() || next == '.'));
    after.starts_with(is_wide_separator)
        || is_stop && before.contains(char::is_alphabetic) && cells.contains('0') && !cells.contains('.')
}

/// Where a link starts in a line, or else its end.
fn link_in(line: &str) -> usize {
    memchr::memchr_iter(b':', line.as_bytes()).find(|&at| line[at..].starts_with("://")).unwrap_or(line.len())
}

fn is_wide_separator(symbol: char) -> bool {
    matches!(symbol, '\u{a0}' | '\u{200b}' | '\u{3000}' | '→' | '，' | '“' | '”' | '‘' | '’')
}

/// Whether a `#` comes just before a word, and is not that of `Puzzle #12` or of a link.
fn opens_comment(before: &str, word: &str, before_any_grid: bool, in_link: bool) -> bool {
    let is_number = word.len() < SHORTEST_WORD && before.ends_with('#');
    before.trim_end().ends_with('#') && !(before_any_grid && (is_number || in_link))
}

/// The id in the text before a puzzle: its first field, unless that is code or part of a link.
fn id_in(before: &str) -> Option<&str> {
    let before = Some(before.trim_start()).filter(|before| !before.is_empty())?;
    let first = match before.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next()?,
        None => before.trim_start_matches('|').split([',', ';', '\t', '|', ':']).next()?,
    };
    let id = first.trim().trim_end_matches(['.', ')', '"', '\'', ' ']);
    let is_code = before.bytes().any(|byte| matches!(byte, b'=' | b'[' | b'{' | b'/'))
        || matches!(Role::of(id), Role::Puzzle | Role::Solution);
    (id.contains(char::is_alphanumeric) && !is_code).then_some(id)
}

/// Whether a line's grid is full and stands alone, or after the word "solution".
pub(super) fn is_bare_solution(line: &str, grid: &Grid) -> bool {
    is_full(grid) && words(line).all(|(_, word)| word.len() == 81 || Role::of(word) == Role::Solution)
}

/// Whether a line's grid comes after an empty field, where a row that has lost its puzzle would have had it.
pub(super) fn follows_empty_field(line: &str) -> bool {
    let before = words(line).find(|(_, word)| word.len() == 81).map_or("", |(start, _)| &line[..start]);
    before.strip_suffix([',', ';']).is_some_and(|before| before.is_empty() || before.ends_with([',', ';']))
}
