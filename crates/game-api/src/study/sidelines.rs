//! A figure's way through the variations of a study.

use crate::Sideline;
use arcade_core::Step;
use arcade_core::study::{Annotation, Change, Notes, Path, Playable, Review, Variation};

pub struct Sidelines<P: Playable> {
    review: Review<P>,
    variations: Vec<Variation>,
    /// This is the line that the figure follows, unless that is the main one.
    entered: Option<Variation>,
}

impl<P: Playable> Sidelines<P> {
    pub fn new(review: &Review<P>) -> Self {
        Self { variations: review.variations(), review: review.clone(), entered: None }
    }

    /// Gives every step of every variation with its notes, for a crop that holds them all.
    pub fn steps(&self) -> impl Iterator<Item = (P::Step, &Notes)> {
        let study = self.review.study();
        let nodes = self.variations.iter().flat_map(|line| study.line_from(line.start).take(length(line)));
        nodes.filter_map(|node| Some((*study.step(node)?, study.notes(node))))
    }

    /// A label reads as `4. h9?`.
    pub fn list(&self, name: fn(P::Step) -> String) -> Vec<Sideline> {
        let study = self.review.study();
        let label = |start: Path| {
            let glyph = study.notes(start).annotation.map_or("", Annotation::glyph);
            format!("{}. {}{glyph}", start.depth(), study.step(start).copied().map(name).unwrap_or_default())
        };
        let sideline = |&Variation { parent, start, end }: &Variation| Sideline {
            parent,
            first: start.depth() as u32,
            last: end.depth() as u32,
            label: label(start),
        };
        self.variations.iter().map(sideline).collect()
    }

    /// Returns whether there is such a line. The main line is 0.
    pub fn enter(&mut self, number: u32) -> bool {
        self.entered = number.checked_sub(1).and_then(|index| self.variations.get(index as usize).copied());
        number == 0 || self.entered.is_some()
    }

    /// Gives the position at a step of the variation that was entered.
    pub fn seek(&mut self, to: u32) -> Option<&P> {
        let study = self.review.study();
        let mut earlier = std::iter::successors(Some(self.entered?.end), |&node| study.parent(node));
        let node = earlier.find(|node| node.depth() <= to as usize)?;
        self.review.apply(Change::Go(node)).ok()?;
        Some(self.review.position())
    }

    pub fn step(&self) -> Option<Step> {
        Some(Step { first: 0, at: self.review.cursor.depth() as u32, last: self.entered?.end.depth() as u32 })
    }

    pub fn notes(&self) -> Option<&Notes> {
        self.entered.map(|_| self.review.notes())
    }
}

fn length(variation: &Variation) -> usize {
    variation.end.depth() - variation.start.depth() + 1
}
