//! A game as a book would print it: one position at a time, cropped to what matters, with no view, clock or canvas.

use super::Subject;
use arcade_core::text::Text;
use arcade_core::{Pace, Playback, Session, Settings, Spec, Step, Timeline};
use picture::{Display, Picture};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub type Parameters = Vec<(String, String)>;
pub type Opened = Result<Option<Box<dyn Diagram>>, Text>;

/// This is what a game hands over for its figures and pictures. It stands apart from `Game`, so that a figure links no
/// view.
pub struct Illustrator {
    /// The spec lacks its buttons, which a figure would download for nothing.
    pub spec: Spec,
    /// These are the URL parameters that can hold a position. An iframe with none of them shows its poster and fetches
    /// no figure.
    pub parameters: &'static [&'static str],
    /// This gives the position or study that an address holds, at its default step. It gives `None` for an address that
    /// holds neither.
    pub position: fn(&Settings, seed: u64) -> Opened,
    /// This gives a verified record at its end. The settings are the record's, with the address's look.
    pub record: fn(Timeline, Settings) -> Box<dyn Diagram>,
    /// This gives the parameters, `mode` among them, that open a file or a code of this game. It gives `None` for text
    /// of another kind.
    pub read: fn(&str) -> Option<Result<Parameters, Text>>,
}

/// A sideline is a variation as a figure offers it. Its own steps are `first` to `last`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Sideline {
    /// This is the number of the line that it leaves. The main line is 0, and the first sideline is 1.
    pub parent: u32,
    pub first: u32,
    pub last: u32,
    pub label: String,
}

pub trait Diagram {
    /// Gives the place in the line that was entered.
    fn step(&self) -> Step;

    /// `to` is within the bounds of `step`.
    fn seek(&mut self, to: u32);

    fn sidelines(&self) -> Vec<Sideline> {
        Vec::new()
    }

    /// Follows this line from the next `seek` on. It returns whether there is one of that number.
    fn enter(&mut self, variation: u32) -> bool {
        variation == 0
    }

    /// Gives the size in CSS pixels, as it would stand in an article. It is the same at every step, so that nothing
    /// jumps.
    fn size(&self) -> (f32, f32);

    /// The display has the proportions of `size`, at any scale.
    fn paint(&self, display: &Display, picture: &mut Picture);

    /// Gives the author's words about this step.
    fn comment(&self) -> String {
        String::new()
    }

    /// Gives the position in words, for someone who cannot see it.
    fn description(&self) -> Text;

    /// Gives the detail that the public state has once the game is loaded at this step.
    fn detail(&self) -> Value;

    /// Returns whether the steps are ticks.
    fn is_timed(&self) -> bool {
        false
    }
}

/// This is the diagram of a record whose steps are its own: ticks, or actions where there is no clock.
pub struct Recording {
    timeline: Timeline,
    playback: Playback,
    settings: Settings,
    portrait: Portrait,
}

/// This is how a game shows one moment of a [`Recording`].
pub struct Portrait {
    pub size: (f32, f32),
    pub paint: fn(&Subject, &mut Picture),
    pub describe: fn(&Session) -> Text,
}

impl Recording {
    pub fn boxed(timeline: Timeline, settings: Settings, portrait: Portrait) -> Box<dyn Diagram> {
        Box::new(Self { playback: timeline.at(Timeline::steps(timeline.whole())), timeline, settings, portrait })
    }

    /// The last tick's actions belong to the end.
    fn session(&self) -> &Session {
        let (shown, whole) = (self.playback.session(), self.timeline.whole());
        if Timeline::steps(shown) < Timeline::steps(whole) { shown } else { whole }
    }
}

impl Diagram for Recording {
    fn step(&self) -> Step {
        Step { first: 0, at: Timeline::steps(self.session()), last: Timeline::steps(self.timeline.whole()) }
    }

    fn seek(&mut self, to: u32) {
        self.playback = self.timeline.onwards(&self.playback, to);
    }

    fn size(&self) -> (f32, f32) {
        self.portrait.size
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        (self.portrait.paint)(&Subject::still(self.session(), &self.settings, display), picture);
    }

    fn description(&self) -> Text {
        (self.portrait.describe)(self.session())
    }

    fn detail(&self) -> Value {
        self.session().detail()
    }

    fn is_timed(&self) -> bool {
        self.settings.mode.pace == Pace::Live
    }
}
