//! XML: puzzles in the attributes or the text of any element, as OpenSudoku and others save them.

use roxmltree::{Document, Node, ParsingOptions};
use sudoku_engine::Grid;

use super::error::Cause;
use super::fields::{Attempt, Layout, Role, choose};
use super::found::{Found, Remark};
use super::position::{LineCounter, Step};
use super::words;

/// These bound the memory of the tree, which a small file could otherwise blow up.
const MOST_NODES: u32 = 2_000_000;
const MOST_NAMESPACES: usize = 4096;

/// Whether a text starts with a declaration or a tag, once enough of it has come to tell.
pub(super) fn opens(text: &[u8]) -> Option<bool> {
    let name =
        text[1..].iter().take_while(|byte| byte.is_ascii_alphabetic() || b"?!_:-".contains(byte)).take(64).count();
    // What these hold is a file of its own.
    let is_block = matches!(&text[1..1 + name], b"pre" | b"code");
    text.get(1 + name).map(|&next| name > 0 && !is_block && (next != b'/' || text[name] != b':'))
}

pub(super) fn parse(bytes: &[u8], found: &mut Found) -> Step {
    let text = String::from_utf8_lossy(bytes);
    let too_much = |found: &mut Found, what: String| {
        found.remark(Remark::Fault(None, Cause::XmlLimit(what)));
        Step::Stop
    };
    if text.contains("<!ENTITY") {
        return too_much(found, "entities of its own".into());
    }
    if text.matches("xmlns:").count() > MOST_NAMESPACES {
        return too_much(found, format!("more than {MOST_NAMESPACES} namespaces"));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = match Document::parse_with_options(text.trim_start(), options) {
        Ok(document) => document,
        Err(roxmltree::Error::NodesLimitReached) => return too_much(found, format!("more than {MOST_NODES} nodes")),
        // A post with a tag or two in it.
        Err(_) if !text.trim_start().starts_with("<?xml") && !text.trim_start().starts_with("<opensudoku") => {
            return Step::PlainText;
        }
        Err(error) => {
            let cut_off = matches!(error, roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream);
            let line = if cut_off { text.lines().count() as u64 } else { error.pos().row.into() };
            found.fault(line, Cause::Syntax("XML", error.to_string()));
            return Step::Stop;
        }
    };
    let margin = text.len() - text.trim_start().len();
    let mut lines = LineCounter::new(text.as_bytes(), 1);
    // The elements that are fields of the last record, which are not records themselves.
    let mut record = None;
    // An element's first text is one of its fields. Any later one stands for itself, as if it were an element.
    let is_item = |node: &Node<'_, '_>| node.is_element() || node.is_text() && node.prev_sibling().is_some();
    for element in document.descendants().filter(is_item) {
        if element.is_element() && record.is_some() && element.parent() == record && is_field(element) {
            continue;
        }
        let fields = fields(element);
        let roles: Vec<Role> = fields.iter().map(|(name, _)| Role::of(name)).collect();
        let grids = fields
            .iter()
            .zip(&roles)
            .enumerate()
            .filter_map(|(at, (&(_, text), &role))| Some((at, role, attempt(text)?)));
        let line = lines.at(margin + element.range().start);
        match choose(grids.collect()) {
            Some(Ok(choice)) => {
                found.labelled(line, choice.puzzle, &Layout::new(&roles, &choice).stated(|at| fields[at].1.trim()))
            }
            Some(Err((_, Cause::SolutionAlone))) if is_field(element) => continue,
            Some(Err((_, cause))) => found.fault(line, cause),
            None if element.has_tag_name("game") || is_field(element) && element.has_tag_name("puzzle") => {
                found
                    .fault(line, Cause::not_a_puzzle(element.attribute("data").or(element.text()).unwrap_or_default()));
            }
            None => continue,
        }
        record = element.has_children().then_some(element).filter(|&element| has_fields(element)).or(record);
    }
    Step::Stop
}

/// Whether an element is a name and a text, and nothing else.
fn is_field(element: Node<'_, '_>) -> bool {
    element.attributes().len() == 0 && element.first_element_child().is_none()
}

/// Whether an element's children describe one puzzle, and are not a list of them, in which a name repeats.
fn has_fields(element: Node<'_, '_>) -> bool {
    let names: Vec<_> = element.children().filter(Node::is_element).take(33).map(|child| child.tag_name()).collect();
    names.len() <= 32 && (1..names.len()).all(|at| !names[..at].contains(&names[at]))
}

/// The names and texts of an element, its attributes and its fields.
fn fields<'a>(element: Node<'a, '_>) -> Vec<(&'a str, &'a str)> {
    let named_text = |node: Node<'a, '_>| (node.tag_name().name(), node.text().unwrap_or_default());
    let mut fields: Vec<_> = element.attributes().map(|attribute| (attribute.name(), attribute.value())).collect();
    fields.push(named_text(element));
    if has_fields(element) {
        fields.extend(element.children().filter(|&child| child.is_element() && is_field(child)).map(named_text));
    }
    fields
}

fn attempt(text: &str) -> Attempt {
    let Some(cells) = text.strip_prefix("version: 1") else { return words::in_field(text) };
    // A game that OpenSudoku saved has three fields for each cell: its value, its notes, and whether it is editable.
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    let givens = fields.chunks(3).map(|cell| match cell {
        [value, _, "0"] => value.parse().ok(),
        [_, _, "1"] => Some(0),
        _ => None,
    });
    let givens = givens.collect::<Option<Vec<u8>>>().ok_or_else(|| Cause::not_a_puzzle(text));
    Some(givens.and_then(|givens| Ok(Grid::from_cells(&givens)?)))
}
