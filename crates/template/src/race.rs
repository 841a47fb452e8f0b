//! The rules.

use crate::paint::Track;
use arcade_core::text::{Message, Text, text};
use arcade_core::{Seat, Settings};
use picture::{Area, Display, Picture};
use serde_json::{Value, json};
use tabletop::{Ending, Move, Point, Tabletop};

#[derive(Clone)]
pub struct Race {
    target: u16,
    /// Each stop is a square that the counter has been moved to, with the seat that moved it.
    stops: Vec<(u16, Seat)>,
}

#[derive(Clone, Debug, Message)]
pub enum Refusal {
    #[message("template.refusal.distance")]
    Distance,
    #[message("template.refusal.overshoot")]
    Overshoot { target: u16 },
}

impl Race {
    fn square(&self) -> u16 {
        self.stops.last().map_or(0, |(square, _)| *square)
    }
}

impl Tabletop for Race {
    type Refusal = Refusal;

    const LESSONS: &'static str = include_str!("../../../assets/template/lessons.txt");
    const FIGURE_SIZE: (f32, f32) = (400.0, 300.0);

    fn new(settings: &Settings) -> Self {
        Self { target: settings.number("target") as u16, stops: Vec::new() }
    }

    fn play(&mut self, squares: Move, seat: Seat) -> Result<(), Refusal> {
        if !(1..=2).contains(&squares) {
            return Err(Refusal::Distance);
        }
        if self.square() + squares > self.target {
            return Err(Refusal::Overshoot { target: self.target });
        }
        self.stops.push((self.square() + squares, seat));
        Ok(())
    }

    fn ending(&self) -> Option<Ending> {
        self.stops.last().filter(|(square, _)| *square == self.target).map(|&(_, seat)| Ending::Won(seat))
    }

    fn score(&self) -> u32 {
        self.square().into()
    }

    fn detail(&self) -> Value {
        json!({ "square": self.square(), "target": self.target })
    }

    fn name(squares: Move) -> String {
        squares.to_string()
    }

    fn parse(name: &str) -> Option<Move> {
        name.parse().ok()
    }

    fn describe(&self) -> Text {
        text!("template.position").arg(self.square()).arg(self.target)
    }

    fn points(&self, display: &Display) -> Vec<(Point, Area)> {
        let track = Track::to(self.target);
        (0..=self.target).map(|square| (track.point(square), track.area(square, display))).collect()
    }

    fn move_at(&self, point: Point) -> Option<Move> {
        let track = Track::to(self.target);
        (self.square() + 1..=self.target)
            .find(|&square| track.point(square) == point)
            .map(|square| square - self.square())
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        Track::to(self.target).paint(&self.stops, display, picture);
    }
}
