//! XML, as OpenSudoku and others save it. An element's parts are its attributes, its children and its texts.

use std::borrow::Cow;
use std::ops::Range;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::{Finder, Part, Shape, Value};
use crate::read::error::{Cause, LARGEST_DOCUMENT};
use crate::read::found::Found;

/// These bound the memory of the tree, which a small file could otherwise blow up.
const MOST_NODES: u32 = 2_000_000;
const MOST_NAMESPACES: usize = 4096;

/// A node, or one attribute of it.
#[derive(Clone, Copy)]
struct Item<'a>(Node<'a, 'a>, Option<&'a str>);

impl<'a> Value<'a> for Item<'a> {
    const DEEPEST: usize = 128;

    fn shape(self) -> Shape {
        let is_bare = || self.0.attributes().len() == 0 && self.0.children().all(|child| child.is_text());
        if self.1.is_some() || is_bare() { Shape::Scalar } else { Shape::Element }
    }

    fn span(self) -> Range<usize> {
        let Range { start, end } = self.0.range();
        start..self.1.map_or(end, |value| start + value.len())
    }

    fn text(self) -> Cow<'a, str> {
        self.1.or(self.0.text()).unwrap_or_default().trim().into()
    }

    fn parts(self) -> impl Iterator<Item = Part<'a, Self>> {
        let node = self.0;
        let attributes =
            node.attributes().map(move |attribute| (attribute.name().into(), Self(node, Some(attribute.value()))));
        let has_content = |child: &Node<'_, '_>| {
            child.is_element() || child.is_text() && child.text().is_some_and(|text| !text.trim().is_empty())
        };
        // A text is named after the element that it is in.
        let name = move |child: Node<'a, 'a>| if child.is_text() { node } else { child }.tag_name().name();
        let children = node.children().filter(has_content).map(move |child| (name(child).into(), Self(child, None)));
        attributes.chain(children).take(if self.shape() == Shape::Element { usize::MAX } else { 0 })
    }
}

/// Whether a text starts with a declaration or a tag, once enough of it has come to tell. A link or a puzzle may stand
/// in angle brackets too.
pub(in crate::read) fn opens(text: &str) -> Option<bool> {
    let Some(tag) = text.trim_start().strip_prefix('<') else { return Some(false) };
    let name = &tag[..tag.find(|symbol: char| !symbol.is_ascii_alphabetic() && !"?!_:-".contains(symbol))?];
    Some(!name.is_empty() && !name.ends_with(':'))
}

/// Reads a document that has `lines_before` it in its file.
pub(in crate::read) fn parse(text: &str, lines_before: u64, found: &mut Found) {
    let first_line = lines_before + 1 + text[..text.len() - text.trim_start().len()].matches('\n').count() as u64;
    let text = text.trim_start();
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let limit = |what: String| (None, Cause::XmlLimit(what));
    let (line, cause) = if text.len() > LARGEST_DOCUMENT {
        (None, Cause::LargeDocument("XML"))
    } else if text.contains("<!ENTITY") {
        limit("entities of its own".into())
    } else if text.matches("xmlns:").count() > MOST_NAMESPACES {
        limit(format!("more than {MOST_NAMESPACES} namespaces"))
    } else {
        match Document::parse_with_options(text, options) {
            Ok(document) => {
                Finder { text, place: (0, first_line), depth: 0, found }.value(
                    Item(document.root(), None),
                    None,
                    false,
                );
                return;
            }
            Err(Error::NodesLimitReached) => limit(format!("more than {MOST_NODES} nodes")),
            Err(error) => {
                let cut_off = matches!(error, Error::UnclosedRootNode | Error::UnexpectedEndOfStream);
                let line = if cut_off { text.lines().count() as u64 } else { error.pos().row.into() };
                (Some(first_line - 1 + line), Cause::Syntax("XML", error.to_string()))
            }
        }
    };
    found.fault(line, cause);
}
