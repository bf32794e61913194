//! What a request asks of the rating.

use core::ops::RangeInclusive;

use super::error::HIGHEST;
use super::shape::Depth;
use super::{Clues, GenerateError, Symmetry};
use crate::logic::{Practice, falls_to_singles, rate_between};
use crate::{Difficulty, Grid, Rating, Technique, Tier};

/// No puzzle above this is made for a tier alone, so that a waiting player never sits through a slow rating.
const HIGHEST_FOR_TIER: Difficulty = Difficulty::from_tenths(89);

/// The ratings that a request accepts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    lowest: Difficulty,
    pub highest: Difficulty,
    /// The hardest technique, if one of Explainer's is asked for.
    technique: Option<Technique>,
    /// Any other technique that is asked for.
    practice: Option<Practice>,
    /// Whether singles alone must solve the puzzle.
    singles: bool,
}

impl Level {
    /// Every rating that is quick to find.
    pub const ANY: Self =
        Self { lowest: Difficulty::MIN, highest: HIGHEST_FOR_TIER, technique: None, practice: None, singles: false };

    /// What `tier`, `technique` and `ratings` have in common, unless none is given.
    pub fn new(
        tier: Option<Tier>,
        technique: Option<Technique>,
        ratings: Option<RangeInclusive<Difficulty>>,
    ) -> Result<Option<Self>, GenerateError> {
        // Singles, intersections and subsets cannot tell the two ways of filling a rectangle apart, so they never start on one.
        if technique == Some(Technique::AvoidableRectangle) {
            return Err(GenerateError::AvoidableRectangle);
        }
        let practice = technique.and_then(Practice::of);
        let ranges = [tier.map(Tier::range), technique.map(technique_ratings), ratings.clone()];
        if ranges.iter().all(Option::is_none) {
            return Ok(None);
        }
        let mut fitting = ratings_in_use().filter(|rating| ranges.iter().flatten().all(|range| range.contains(rating)));
        let Some(lowest) = fitting.next() else {
            return Err(GenerateError::Ratings { tier, technique, ratings });
        };
        if lowest > HIGHEST {
            return Err(GenerateError::TooHard { lowest });
        }
        let tier_alone = technique.is_none() && ratings.is_none();
        let highest = fitting.last().unwrap_or(lowest).min(if tier_alone { HIGHEST_FOR_TIER } else { HIGHEST });
        let singles = tier_alone && tier == Some(Tier::Medium);
        Ok(Some(Self { lowest, highest, technique: technique.filter(|_| practice.is_none()), practice, singles }))
    }

    /// The depth at which a puzzle looks like the highest tier of the level.
    pub fn depth(&self, symmetry: Symmetry) -> Depth {
        match Tier::of(self.highest) {
            _ if self.highest == Difficulty::MIN => Depth::Exactly(65),
            Tier::Easy => Depth::Exactly(45),
            Tier::Medium => Depth::Exactly(if symmetry.allows(35) { 35 } else { 36 }),
            Tier::Hard => Depth::Exactly(28),
            Tier::Expert => Depth::Towards(24),
            Tier::Extreme => Depth::Towards(0),
        }
    }

    /// Whether most attempts would be rated by long chains. Few of those for practice get as far as a rating.
    pub fn is_slow_to_rate(&self) -> bool {
        Tier::of(self.highest) == Tier::Extreme && self.practice.is_none()
    }

    /// Refuses `clues` if they rule the level out.
    pub fn check(&self, clues: Clues) -> Result<(), GenerateError> {
        let possible = match clues {
            // Of three blanks or fewer, one is always alone in a unit.
            Clues::Exactly(78..) => self.lowest == Difficulty::MIN,
            Clues::Exactly(60..) => true,
            // Each step at 1.0 completes a unit, and only 21 of the 27 units are independent of the others.
            _ => self.highest > Difficulty::MIN,
        };
        if possible { Ok(()) } else { Err(GenerateError::CluesAndRating { clues }) }
    }

    /// Two bytes that stand for the level in a random stream's key. A technique's upper bound is only an estimate,
    /// so no puzzle may depend on it. The numbers past the scale stand for the techniques of practice.
    pub fn key(&self) -> [u8; 2] {
        let second = match (self.practice, self.technique) {
            (Some(practice), _) => Difficulty::MAX.tenths() + 1 + practice.number(),
            (None, Some(_)) => 0,
            (None, None) => self.highest.tenths(),
        };
        [self.lowest.tenths(), second]
    }

    /// The rating of `puzzle`, if it is accepted.
    pub fn accept(&self, puzzle: &Grid) -> Option<Rating> {
        if self.practice.is_some_and(|practice| !practice.suits(puzzle)) {
            return None;
        }
        rate_between(puzzle, self.lowest, self.highest).filter(|rating| {
            self.technique.is_none_or(|technique| technique == rating.technique)
                && (!self.singles || falls_to_singles(puzzle))
        })
    }
}

/// Bounds on the rating of a puzzle that is made for `technique`.
pub(super) fn technique_ratings(technique: Technique) -> RangeInclusive<Difficulty> {
    Practice::of(technique).map_or(technique.ratings(), |practice| practice.lowest..=HIGHEST_FOR_TIER)
}

/// The ratings that a puzzle can have, from the lowest up.
///
/// A request's random key is made from the first and the last of these that fit it, so the list is frozen. It is
/// spelled out, and not read off the techniques, because techniques that only hints use may be added at any rating.
fn ratings_in_use() -> impl Iterator<Item = Difficulty> {
    let apart = [10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42];
    apart.into_iter().chain(44..=54).chain(56..=62).chain(65..=200).map(Difficulty::from_tenths)
}
