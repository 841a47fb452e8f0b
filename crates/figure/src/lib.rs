//! A figure is what an address shows before it is played. This crate also makes its pictures. It names no game, and
//! needs no view, clock or canvas.

pub mod boundary;
mod captioned;
mod drawn;
mod explored;
mod gif_plan;
mod service;
mod source;
mod weave;

pub use captioned::CaptionedLayout;
pub use explored::{Explainers, Explored, Gesture};
pub use gif_plan::{GifFrame, GifHost, GifPlan};
pub use service::{Answer, FigureService, REMARK_ROOM, read_link};
pub use source::link_of;

use arcade_core::RecordError;
use arcade_core::SettingError;
use arcade_core::address::{Address, Seed, THEME};
use arcade_core::presentation::Presentation;
use arcade_core::study::StudyError;
use arcade_core::text::{Text, text};
use arcade_core::{Record, Step, Timeline};
use boundary::Place;
use game_api::{Diagram, Illustrator};
use picture::Palette;
use serde_json::{Value, json};

pub type Illustrators = &'static [&'static Illustrator];

pub struct Figure {
    pub game: &'static str,
    pub presentation: Presentation,
    pub diagram: Box<dyn Diagram>,
    address: Address,
    /// The position is another one tomorrow.
    is_daily: bool,
    variation: u32,
}

fn find(illustrators: Illustrators, name: &str) -> Result<&'static Illustrator, SettingError> {
    illustrators.iter().copied().find(|illustrator| illustrator.spec.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<&str> = illustrators.iter().map(|illustrator| illustrator.spec.name).collect();
        SettingError::new("game", name, text!("accepts.choice").arg(names.join(", ")))
    })
}

impl Figure {
    /// Gives `None` for an address that holds no position, study or record. `time`, in milliseconds since 1970, decides
    /// which daily game is meant.
    pub fn open(illustrators: Illustrators, link: &str, time: u64) -> Result<Option<Self>, Text> {
        let address = Address::parse(link)?;
        let presentation = Presentation::of(&address)?;
        let (spec, diagram) = match (address.record("r").map(Record::decode).transpose()?, address.get("game")) {
            (Some(record), _) => {
                let illustrator = find(illustrators, &record.game).map_err(|_| RecordError::Newer)?;
                let timeline = Timeline::new(&illustrator.spec, record)?;
                let settings = timeline.whole().settings().with_look(&address.parameters)?;
                (&illustrator.spec, Some((illustrator.record)(timeline, settings)))
            }
            (None, Some(name)) => {
                let illustrator = find(illustrators, name)?;
                let seed = address.seed_at(time)?;
                (&illustrator.spec, (illustrator.position)(&address.settings_of(&illustrator.spec)?, seed)?)
            }
            (None, None) => return Ok(None),
        };
        let (at, variation, is_daily) = (address.at()?, address.variation()?, address.seed()? == Seed::Daily);
        let Some(diagram) = diagram else { return Ok(None) };
        let mut figure = Self { game: spec.name, presentation, diagram, address, is_daily, variation };
        if !figure.diagram.enter(variation) {
            return Err(StudyError::NoVariation { number: variation }.into());
        }
        at.or((variation > 0).then_some(i64::MAX)).into_iter().for_each(|at| figure.seek(at));
        Ok(Some(figure))
    }

    pub fn place(&self) -> Place {
        Place { variation: self.variation, at: self.diagram.step().at }
    }

    /// A line that the figure lacks is taken for the main one.
    pub fn go(&mut self, Place { variation, at }: Place) {
        self.variation = if self.diagram.enter(variation) { variation } else { 0 };
        self.seek(at.into());
    }

    /// Gives the steps of the main line, and then each sideline's own, up to this many in all.
    fn places(&mut self, most: usize) -> Vec<Place> {
        let main = self.main_line();
        let sidelines = self.diagram.sidelines().into_iter().map(|line| line.first..=line.last);
        let lines = (0..).zip([main.first..=main.last].into_iter().chain(sidelines));
        lines.flat_map(|(variation, steps)| steps.map(move |at| Place { variation, at })).take(most).collect()
    }

    /// Gives the bounds of the main line.
    fn main_line(&mut self) -> Step {
        self.diagram.enter(0);
        let bounds = self.diagram.step();
        self.diagram.enter(self.variation);
        bounds
    }

    /// Goes to the step nearest to `to`.
    pub fn seek(&mut self, to: i64) {
        self.diagram.seek(self.diagram.step().nearest(to));
    }

    /// Gives the palette of a picture. `is_dark` counts where the address names no theme.
    pub fn palette(&self, is_dark: bool) -> Result<Palette, SettingError> {
        let theme = self.address.value_of(&THEME)?;
        Ok(if theme == "dark" || (theme == "auto" && is_dark) { Palette::DARK } else { Palette::LIGHT })
    }

    /// Gives the link that opens the game at the step shown.
    pub fn link(&self) -> String {
        let mut address = self.address.clone();
        address.set_anywhere("at", &self.diagram.step().at.to_string());
        address.set_anywhere("variation", &if self.variation > 0 { self.variation.to_string() } else { String::new() });
        address.link()
    }

    /// Gives the public state, as a poster has it.
    pub fn state(&self) -> Value {
        json!({ "game": self.game, "phase": "poster", "detail": self.diagram.detail(), "step": self.diagram.step().to_json() })
    }

    /// Gives the comment that needs the most room. A long study is judged by its start, so that opening it stays quick.
    pub fn longest_comment(&mut self) -> String {
        const STEPS_READ: usize = 300;
        let (shown, mut longest) = (self.place(), self.diagram.comment());
        let room = |comment: &str| comment.len() + 40 * comment.lines().count();
        for place in self.places(if self.diagram.is_timed() { 0 } else { STEPS_READ }) {
            self.go(place);
            longest = std::cmp::max_by_key(longest, self.diagram.comment(), |comment| room(comment));
        }
        self.go(shown);
        longest
    }
}
