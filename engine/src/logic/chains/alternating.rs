//! Alternating inference chains, as players read them.
//!
//! A strong link joins two claims of which one is true, and a weak link two of which one is false. Along a chain that
//! begins and ends with a strong link, if the first claim is false then every second one is true, the last among them.
//! So one of the two ends is true, and a candidate that clashes with both is false. If the ends clash with each other,
//! the chain is a ring, and each of its weak links has a true end.
//!
//! For each candidate, a breadth-first search finds the shortest chain between two claims that clash with it. The
//! chain is then named by its shape.

use alloc::vec::Vec;

use super::bonus::rated;
use super::graph::Id;
use super::ids::Ids;
use crate::logic::board::MarkedBoard;
use crate::logic::budget::{Spent, Work};
use crate::logic::geometry::{has_several, seeing_all};
use crate::logic::techniques::{almost_locked, turbots};
use crate::{Bond, CandidateSet, CellSet, DigitSet, Group, Pattern, Step, StrongLink, Technique};

/// The strong links that a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Links {
    /// Those within a unit, in chains that keep to one digit.
    OneDigit,
    /// Those within a cell.
    Cells,
    /// Both kinds, between single candidates.
    Plain,
    /// Those, links between groups, and links within almost locked sets.
    All,
}

/// The most cells of an almost locked set inside a chain.
const LARGEST_SET: usize = 3;

/// The shortest chain against each candidate that has one.
pub(in crate::logic) fn search(board: &MarkedBoard, links: Links, work: &mut Work) -> Result<Vec<Step>, Spent> {
    work.spend(1)?;
    let network = Network::new(board, links);
    let (mut steps, mut layers) = (Vec::<Step>::new(), Vec::new());
    for victim in board.position.candidates.iter() {
        let path = network.shortest(&network.against(Group::of(victim), true), &mut layers);
        work.spend(layers.len() * network.claims.len() / 8)?;
        if let Some(step) = path.and_then(|path| step(board, network.links(&path)))
            && !steps.iter().any(|known| (known.removals, known.placement) == (step.removals, step.placement))
        {
            steps.push(step);
        }
    }
    Ok(steps)
}

/// The step of a chain. A group counts for one more claim, and an almost locked set for one more a cell.
fn step(board: &MarkedBoard, links: Vec<StrongLink>) -> Option<Step> {
    let (first, last) = (links.first()?.from, links.last()?.to);
    let ring = first.excludes(last);
    let one_digit = links.iter().all(|link| link.from.digit == first.digit && link.to.digit == first.digit);
    let technique = match (one_digit, links.iter().all(|link| matches!(link.bond, Bond::Cell(_))), ring) {
        (true, _, true) => Technique::XCycle,
        (true, _, false) => Technique::XChain,
        (_, true, true) => Technique::YCycle,
        (_, true, false) => Technique::XyChain,
        (_, _, true) => Technique::MixedCycle,
        (_, _, false) => Technique::Aic,
    };
    let lengths = links.iter().map(|link| match link.bond {
        Bond::AlmostLockedSet(set) => 2 + set.cells().len(),
        _ => 2 + usize::from(has_several(link.from.cells)) + usize::from(has_several(link.to.cells)),
    });
    let difficulty = rated(technique.lowest(), lengths.sum::<usize>() as u32);
    let pattern = Pattern::Alternating { links, ring };
    let step = match first.cells.single().filter(|_| first == last) {
        Some(cell) => Step::placing(technique, cell, first.digit, pattern),
        None => Some(Step::removing(technique, board.removed_by(&pattern), pattern))
            .filter(|step| !step.removals.is_empty())?,
    };
    Some(Step { difficulty, ..step })
}

/// Some of the claims of a [`Network`], by their numbers.
type Claims = Ids<{ MOST_CLAIMS / 64 }>;

const MOST_CLAIMS: usize = 512;

/// The claims that are ends of strong links, and the links of both kinds between them.
#[derive(Default)]
struct Network {
    claims: Vec<Group>,
    /// For each digit, the numbers of its claims, each with the cells that see all of it.
    by_digit: [Vec<(usize, CellSet)>; 9],
    strong: Vec<Claims>,
    weak: Vec<Claims>,
    /// The two claims of each strong link, and beside them its reason.
    ends: Vec<[usize; 2]>,
    bonds: Vec<Bond>,
}

impl Network {
    /// Plainer links are added first. Two claims keep their first bond, and sets are left out once there is no room.
    fn new(board: &MarkedBoard, links: Links) -> Self {
        let mut network = Self::default();
        if links != Links::OneDigit {
            let [_, two, three] = board.position.cells_with_at_least();
            for cell in two - three {
                network.join_digits(
                    &board.among(CellSet::of(cell), DigitSet::ALL),
                    board.digits(cell),
                    Bond::Cell(cell),
                );
            }
        }
        for digit in DigitSet::ALL.iter().filter(|_| links != Links::Cells) {
            turbots::unit_links(board, digit, |unit, a, b| {
                if links != Links::Plain || !(has_several(a) || has_several(b)) {
                    network.join([a, b].map(|cells| Group { digit, cells }), Bond::Unit(unit));
                }
            });
        }
        if links == Links::All {
            for set in almost_locked::sets(board, LARGEST_SET) {
                network.join_digits(&set.candidates, set.digits, Bond::AlmostLockedSet(set.candidates));
            }
        }
        network.weak = network.claims.iter().map(|&claim| network.against(claim, links != Links::OneDigit)).collect();
        network
    }

    /// Joins each two digits of a set of candidates that lacks just one of them.
    fn join_digits(&mut self, set: &CandidateSet, digits: DigitSet, bond: Bond) {
        for (index, b) in digits.iter().enumerate() {
            digits.iter().take(index).for_each(|a| self.join([a, b].map(|digit| Group::within(set, digit)), bond));
        }
    }

    fn join(&mut self, ends: [Group; 2], bond: Bond) {
        if self.claims.len() + 2 > MOST_CLAIMS {
            return;
        }
        let [a, b] = ends.map(|end| self.number(end));
        if !self.strong[a].contains(b as Id) {
            self.strong[a].insert(b as Id);
            self.strong[b].insert(a as Id);
            self.ends.push([a, b]);
            self.bonds.push(bond);
        }
    }

    fn number(&mut self, claim: Group) -> usize {
        let known = &mut self.by_digit[claim.digit.index()];
        known.iter().map(|&(number, _)| number).find(|&number| self.claims[number] == claim).unwrap_or_else(|| {
            known.push((self.claims.len(), seeing_all(claim.cells)));
            self.claims.push(claim);
            self.strong.push(Claims::NONE);
            self.claims.len() - 1
        })
    }

    /// The claims that are false if `claim` is true: those on its digit, and if so asked the others of its cell.
    fn against(&self, claim: Group, in_cell: bool) -> Claims {
        let mut against = Claims::NONE;
        for &(other, _) in self.by_digit[claim.digit.index()].iter().filter(|(_, seen)| claim.cells.is_subset(*seen)) {
            against.insert(other as Id);
        }
        if in_cell && !has_several(claim.cells) {
            for (other, group) in self.claims.iter().enumerate() {
                if group.cells == claim.cells && group.digit != claim.digit {
                    against.insert(other as Id);
                }
            }
        }
        against
    }

    /// The claims of the shortest chain with both ends in `ends`, unless it meets a claim twice on the way.
    ///
    /// `layers` gets the claims that are first reached after each number of links: false and true ones in turn.
    fn shortest(&self, ends: &Claims, layers: &mut Vec<Claims>) -> Option<Vec<usize>> {
        let links = |layer: usize| if layer.is_multiple_of(2) { &self.strong } else { &self.weak };
        let first = |claims: Claims| claims.iter().next().map(usize::from);
        let (mut seen, mut new) = ([*ends, Claims::NONE], *ends);
        layers.clear();
        let last = loop {
            let layer = layers.len();
            layers.push(new);
            if let Some(last) = first(new & *ends).filter(|_| layer % 2 == 1) {
                break last;
            }
            let seen = &mut seen[(layer + 1) % 2];
            new = new.union(|claim| links(layer)[usize::from(claim)]) - *seen;
            *seen |= new;
            if new.is_empty() {
                return None;
            }
        };
        let mut path = Vec::from([last]);
        for (layer, claims) in layers.iter().enumerate().rev().skip(1) {
            let before = first(*claims & links(layer)[path[path.len() - 1]])?;
            if path[usize::from(layer == 0)..].contains(&before) {
                return None;
            }
            path.push(before);
        }
        Some(path)
    }

    fn links(&self, path: &[usize]) -> Vec<StrongLink> {
        let links = path.chunks(2).filter_map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let bond = self.bonds[self.ends.iter().position(|&ends| ends == [from, to] || ends == [to, from])?];
            Some(StrongLink { from: self.claims[from], to: self.claims[to], bond })
        });
        links.collect()
    }
}
