//! An explorable is a figure that shows how a rule works. Its whole state is its address: a reader's input changes the
//! address, and the explorable is opened again. Its steps are the trace of what the rules did with the last input.

use super::{Parameters, Sketch};
use arcade_core::address::Address;
use arcade_core::text::{Text, text};
use arcade_core::{SettingError, Spec};
use picture::Area;
use serde_json::Value;

pub type Explained = Result<Box<dyn Explorable>, Text>;

/// A game exports one of these for each value of the `explain` parameter.
pub struct Explainer {
    pub name: &'static str,
    /// The spec lacks its rules and buttons, which an explorable would download for nothing.
    pub spec: &'static Spec,
    /// This opens an address, and then follows these inputs in order.
    pub open: fn(&Address, seed: u64, inputs: &[&str]) -> Explained,
    /// Each pair is a `KeyboardEvent.key` in lower case, and the input that it sends.
    pub keys: &'static [(&'static str, &'static str)],
    /// A step lasts this long while a trace plays.
    pub step_ms: u32,
}

/// A reaction says what an input changes.
pub enum Reaction {
    /// This input joins the address's `inputs`, and its trace plays.
    Follow(String),
    /// This input joins them too, but has no trace of its own.
    Note(String),
    Set(Parameters),
}

impl Reaction {
    pub fn set(name: &str, value: impl ToString) -> Self {
        Self::Set(vec![(name.into(), value.to_string())])
    }

    /// Sets a parameter for an input like `rule=renju`, if its name is among `names`. Any other input is followed.
    pub fn setting_among(names: &[&str], input: &str) -> Self {
        let setting = input.split_once('=').filter(|(name, _)| names.contains(name));
        setting.map_or_else(|| Self::Follow(input.into()), |(name, value)| Self::set(name, value))
    }
}

/// A knob is a button or a slider under the picture.
pub struct Knob {
    /// A slider sends this, then `=` and its value.
    pub input: String,
    pub label: Text,
    pub form: KnobForm,
}

pub enum KnobForm {
    /// A button with a glyph keeps its label for screen readers.
    Button {
        glyph: &'static str,
    },
    Choice {
        is_chosen: bool,
    },
    /// The bounds are the least value, the greatest and the step.
    Slider {
        bounds: [&'static str; 3],
        value: String,
    },
}

impl Knob {
    pub fn button(input: &str, glyph: &'static str, label: Text) -> Self {
        Self { input: input.into(), label, form: KnobForm::Button { glyph } }
    }

    /// The figure itself answers this one, by going back to the author's address.
    pub fn reset() -> Self {
        Self::button(RESET, "", text!("explain.reset"))
    }

    pub fn choice(input: String, label: Text, is_chosen: bool) -> Self {
        Self { input, label, form: KnobForm::Choice { is_chosen } }
    }
}

pub const RESET: &str = "reset";

/// A grip is something that a finger drags.
pub struct Grip {
    /// A drag that starts here goes in any direction, and does not scroll the page.
    pub area: Area,
    /// The thing is here now. It moves as the finger does, so that the finger need not cover it.
    pub at: (f32, f32),
}

/// All places are in the units of `size`.
pub trait Explorable {
    /// No input changes the size.
    fn size(&self) -> (f32, f32);

    /// The steps count from 0.
    fn last_step(&self) -> u32;

    /// Gives the step that shows unless `at` names another.
    fn usual_step(&self) -> u32 {
        self.last_step()
    }

    fn paint(&self, step: u32, sketch: &mut Sketch);

    /// Says in a sentence or two what happens at this step.
    fn remark(&self, step: u32) -> Text;

    /// Gives the picture in words, for someone who cannot see it.
    fn description(&self, step: u32) -> Text;

    /// Gives the state's `detail.explain`, which holds for the whole trace.
    fn verdict(&self) -> Value;

    /// Gives the knobs row by row. No input changes their number.
    fn knobs(&self) -> Vec<Vec<Knob>>;

    fn react(&self, input: &str, _step: u32) -> Reaction {
        Reaction::Follow(input.into())
    }

    fn grip(&self) -> Option<Grip> {
        None
    }

    /// Gives the inputs that bring the grip to this place. Without a grip it is the finger's own place.
    fn drag(&self, _to: (f32, f32)) -> Vec<String> {
        Vec::new()
    }

    fn tap(&self, at: (f32, f32)) -> Vec<String> {
        self.drag(at)
    }

    /// Gives the parameters that Play sets over the address's own. An empty value takes one away.
    fn game(&self) -> Parameters;
}

/// Refuses an input, and lists those that would do.
pub fn unknown_input(input: &str, known: &str) -> Text {
    SettingError::new("input", input, text!("accepts.choice").arg([known, ", ", RESET].concat())).into()
}
