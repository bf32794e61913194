//! Chains in English, as proofs of several lines.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::mem;

use super::phrase::{self, and, or};
use super::{Chain, ChainKind, Link, Reason};

/// The proof of a chain. Each assumption and the summing-up begin a line, and consequences are indented.
pub(super) fn proof(chain: &Chain) -> String {
    let (Some(first), Some(last)) = (chain.links().next(), chain.links().last()) else { return String::new() };
    let assumptions = chain.branches.iter().filter_map(|branch| branch.first());
    let mut lines = Vec::new();
    match chain.kind {
        ChainKind::Cell(cell) => {
            lines.push(format!("Cell {cell} is {}.", or(assumptions.map(|link| link.candidate.digit))));
        }
        ChainKind::Region { unit, digit } => {
            lines.push(format!(
                "In {unit}, the {digit} must go in {}.",
                or(assumptions.map(|link| link.candidate.cell))
            ));
        }
        _ => {}
    }
    // The branches of a contradiction share their assumption, so the second goes on from the first.
    for branches in chain.branches.chunks(if chain.kind == ChainKind::Contradiction { 2 } else { 1 }) {
        follow(branches, &mut lines);
    }
    lines.push(match chain.kind {
        ChainKind::Cycle => {
            let candidates = |holds| and(chain.links().skip(1).filter(|link| link.holds == holds).map(|l| l.candidate));
            format!(
                "That closes a ring, which runs backwards if {}. So the grid holds either {}, or {}. A candidate that \
                 sees its digit in both lists is false.",
                claim(first, false),
                candidates(true),
                candidates(false)
            )
        }
        ChainKind::Reversal => format!("That contradicts the assumption, so {}.", claim(first, !first.holds)),
        ChainKind::Contradiction => format!(
            "But {} cannot be both {digit} and not {digit}, so {}.",
            last.candidate.cell,
            claim(first, !first.holds),
            digit = last.candidate.digit
        ),
        _ => format!("In every case, {}.", claim(last, last.holds)),
    });
    lines.join("\n")
}

/// Adds a line for the assumption, for each lemma, and for each true link with the false ones that lead to it.
fn follow(branches: &[Vec<Link>], lines: &mut Vec<String>) {
    let mut told: Vec<&Link> = Vec::new();
    for branch in branches {
        let mut denials = Vec::new();
        for link in branch {
            if told.contains(&link) {
                continue;
            }
            let said = claim(link, link.holds);
            match &link.reason {
                Reason::Assumed => lines.push(format!("Suppose {said}.")),
                Reason::Excluded(by) if by.cell == link.candidate.cell => {
                    denials.push(format!("{said} (it is {})", by.digit));
                }
                Reason::Excluded(by) => denials.push(format!("{said} (it sees {})", by.cell)),
                Reason::LastDigit(_) => lines.push(line(&mut denials, Some(format!("{said} (its last candidate)")))),
                Reason::LastPlace { unit, .. } => {
                    lines.push(line(&mut denials, Some(format!("{said} (the last place in {unit})"))));
                }
                Reason::Lemma(lemma) => {
                    let title = lemma.step.technique.title();
                    if !told.iter().any(|earlier| earlier.reason == link.reason) {
                        lines.extend((!denials.is_empty()).then(|| line(&mut denials, None)));
                        let gone = phrase::candidates(&lemma.premises, "in");
                        lines.push(format!("  {title}, without {gone}:"));
                        lines.extend(lemma.step.to_string().lines().map(|inner| format!("    {inner}")));
                    }
                    denials.push(format!("{said} ({title}, above)"));
                }
            }
            told.push(link);
        }
        lines.extend((!denials.is_empty()).then(|| line(&mut denials, None)));
    }
}

/// One line of consequences, which uses up `denials`.
fn line(denials: &mut Vec<String>, conclusion: Option<String>) -> String {
    let premises = (!denials.is_empty()).then(|| and(mem::take(denials)));
    format!("  Then {}.", phrase::list(premises.into_iter().chain(conclusion), "", ", so "))
}

/// `r4c6 is 7` or `r4c6 is not 7`
fn claim(link: &Link, holds: bool) -> String {
    format!("{} is {}{}", link.candidate.cell, if holds { "" } else { "not " }, link.candidate.digit)
}
