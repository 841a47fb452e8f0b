//! A figure is what an address shows before it is played. This crate also makes its pictures. It names no game, and
//! needs no view, clock or canvas.

pub mod boundary;
mod captioned;
mod gif_plan;
mod service;
mod source;

pub use captioned::CaptionedLayout;
pub use gif_plan::{GifFrame, GifHost, GifPlan};
pub use service::{Answer, FigureService};
pub use source::link_of;

use arcade_core::RecordError;
use arcade_core::SettingError;
use arcade_core::address::{Address, Seed, THEME};
use arcade_core::presentation::Presentation;
use arcade_core::text::{Text, text};
use arcade_core::{Date, Record, Timeline};
use game_api::{Diagram, Illustrator};
use picture::Palette;
use serde_json::{Value, json};

pub type Illustrators = &'static [&'static Illustrator];

pub struct Figure {
    pub game: &'static str,
    pub presentation: Presentation,
    pub diagram: Box<dyn Diagram>,
    address: Address,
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
                let seed = match address.seed()? {
                    Seed::Fresh => 0,
                    Seed::Daily => Date::at(time).number().into(),
                    Seed::Fixed(seed) => seed,
                };
                (&illustrator.spec, (illustrator.position)(&address.settings_of(&illustrator.spec)?, seed)?)
            }
            (None, None) => return Ok(None),
        };
        let at = address.at()?;
        let mut figure = diagram.map(|diagram| Self { game: spec.name, presentation, diagram, address });
        figure.iter_mut().zip(at).for_each(|(figure, at)| figure.seek(at));
        Ok(figure)
    }

    /// Goes to the step nearest to `to`.
    pub fn seek(&mut self, to: i64) {
        self.diagram.seek(self.diagram.step().nearest(to));
    }

    /// Gives the palette of a picture. `is_dark` counts where the address names no theme.
    pub fn palette(&self, is_dark: bool) -> Result<Palette, SettingError> {
        let theme = THEME.check(self.address.get(THEME.name).unwrap_or(THEME.default))?;
        Ok(if theme == "dark" || (theme == "auto" && is_dark) { Palette::DARK } else { Palette::LIGHT })
    }

    /// Gives the link that opens the game at the step shown.
    pub fn link(&self) -> String {
        let mut address = self.address.clone();
        address.set_anywhere("at", &self.diagram.step().at.to_string());
        address.link()
    }

    /// Gives the public state, as a poster has it.
    pub fn state(&self) -> Value {
        json!({ "game": self.game, "phase": "poster", "detail": self.diagram.detail(), "step": self.diagram.step().to_json() })
    }

    /// Gives the comment that needs the most room. A long study is judged by its start, so that opening it stays quick.
    pub fn longest_comment(&mut self) -> String {
        const STEPS_READ: usize = 300;
        let (step, mut longest) = (self.diagram.step(), self.diagram.comment());
        let room = |comment: &str| comment.len() + 40 * comment.lines().count();
        for at in (step.first..=step.last).take(if self.diagram.is_timed() { 0 } else { STEPS_READ }) {
            self.diagram.seek(at);
            longest = std::cmp::max_by_key(longest, self.diagram.comment(), |comment| room(comment));
        }
        self.diagram.seek(step.at);
        longest
    }
}
