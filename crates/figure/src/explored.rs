//! An explorable stands as a figure, and answers its reader.

use super::Figure;
use super::boundary::{Exploration, KnobFacts};
use arcade_core::address::{Address, Seed};
use arcade_core::presentation::Presentation;
use arcade_core::text::{Text, text};
use arcade_core::{SettingError, Step};
use game_api::{Diagram, Explainer, Explorable, Knob, KnobForm, RESET, Reaction, Sketch};
use picture::{Area, Display, Picture};
use serde_json::{Value, json};
use std::rc::Rc;

/// Each game has its own list.
pub type Explainers = &'static [&'static &'static [Explainer]];

const EXPLAIN: &str = "explain";
const INPUTS: &str = "inputs";
/// Every input follows the earlier ones again, so their number is bounded.
const MOST_INPUTS: usize = 3000;
/// An explorable is laid out for a phone. It stands this much larger where there is room, up to this height.
const GROWTH: f32 = 1.3;
const TALLEST: f32 = 480.0;

/// A gesture's place is a share of the diagram's width and of its height.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Tap,
    /// A drag starts here.
    Grab,
    Drag,
}

pub struct Explored {
    explainer: &'static Explainer,
    explorable: Rc<dyn Explorable>,
    words: fn(&Text) -> String,
    seed: u64,
    /// `given` is the author's address, and `address` has the reader's inputs too.
    given: Address,
    address: Address,
    /// The grip lies this far from the finger that drags it.
    reach: (f32, f32),
}

fn find(explainers: Explainers, address: &Address) -> Result<Option<&'static Explainer>, SettingError> {
    let Some(name) = address.get(EXPLAIN) else { return Ok(None) };
    let is_of_game =
        |explainer: &&Explainer| address.get("game").is_none_or(|game| explainer.spec.name.eq_ignore_ascii_case(game));
    let offered = || explainers.iter().flat_map(|list| list.iter()).filter(is_of_game);
    offered().find(|explainer| explainer.name.eq_ignore_ascii_case(name)).map(Some).ok_or_else(|| {
        let names: Vec<&str> = offered().map(|explainer| explainer.name).collect();
        SettingError::new(EXPLAIN, name, text!("explain.accepts.name").arg(names.join(", ")))
    })
}

fn open(explainer: &Explainer, address: &Address, seed: u64) -> Result<Rc<dyn Explorable>, Text> {
    if let Some(file) = explainer
        .spec
        .settings
        .iter()
        .find(|setting| setting.kind.is_file() && address.get_anywhere(setting.name).is_some())
    {
        return Err(text!("explain.no_file").arg(file.name));
    }
    let inputs = address.get_anywhere(INPUTS).unwrap_or_default().to_ascii_lowercase();
    let inputs: Vec<&str> = inputs.split([',', ' ']).filter(|input| !input.is_empty()).collect();
    if inputs.len() > MOST_INPUTS {
        return Err(text!("explain.too_many_inputs").arg(MOST_INPUTS));
    }
    Ok((explainer.open)(address, seed, &inputs)?.into())
}

impl Explored {
    /// Gives `None` for an address with no `explain`. `words` puts a text into the reader's language.
    pub fn open(
        explainers: Explainers,
        link: &str,
        time: u64,
        words: fn(&Text) -> String,
    ) -> Result<Option<Self>, Text> {
        let address = Address::parse(link)?;
        let Some(explainer) = find(explainers, &address)? else { return Ok(None) };
        let seed = address.seed_at(time)?;
        let explorable = open(explainer, &address, seed)?;
        Ok(Some(Self { explainer, explorable, words, seed, given: address.clone(), address, reach: (0.0, 0.0) }))
    }

    /// Gives the figure of the present trace.
    pub fn figure(&self) -> Result<Figure, Text> {
        let (explorable, words, address) = (self.explorable.clone(), self.words, self.address.clone());
        let diagram = Box::new(Trace { at: explorable.usual_step(), explorable, words });
        let (game, presentation, at) = (self.explainer.spec.name, Presentation::of(&address)?, address.at()?);
        let is_daily = address.seed()? == Seed::Daily;
        let mut figure = Figure { game, presentation, diagram, address, is_daily, variation: 0 };
        at.into_iter().for_each(|at| figure.seek(at));
        Ok(figure)
    }

    /// Takes an input at this step, and returns whether it has a trace to play. One that is refused changes nothing.
    pub fn input(&mut self, input: &str, step: u32) -> Result<bool, Text> {
        let (input, mut address) = (input.trim().to_ascii_lowercase(), self.address.clone());
        address.set_anywhere("at", "");
        let reaction = (input != RESET).then(|| self.explorable.react(&input, step));
        match &reaction {
            None => address = self.given.clone(),
            Some(Reaction::Set(parameters)) => parameters.iter().for_each(|(name, value)| address.set(name, value)),
            Some(Reaction::Follow(input) | Reaction::Note(input)) => {
                let inputs = [address.get_anywhere(INPUTS).unwrap_or_default().as_str(), input].join(" ");
                address.set_in_fragment(INPUTS, inputs.trim());
            }
        }
        (self.explorable, self.address) = (open(self.explainer, &address, self.seed)?, address);
        Ok(matches!(reaction, Some(Reaction::Follow(_))))
    }

    /// Gives the inputs that a gesture stands for.
    pub fn inputs_of(&mut self, gesture: Gesture, across: f32, down: f32) -> Vec<String> {
        let (width, height) = self.explorable.size();
        let (x, y) = (across * width, down * height);
        match gesture {
            Gesture::Tap => self.explorable.tap((x, y)),
            Gesture::Drag => self.explorable.drag((x + self.reach.0, y + self.reach.1)),
            Gesture::Grab => {
                self.reach = self.explorable.grip().map_or((0.0, 0.0), |grip| (grip.at.0 - x, grip.at.1 - y));
                Vec::new()
            }
        }
    }

    /// Gives the link that Play opens.
    fn game_link(&self) -> String {
        let mut address = self.address.clone();
        [EXPLAIN, INPUTS, "at", "caption", "controls", "loop"].iter().for_each(|name| address.set_anywhere(name, ""));
        address.set("game", self.explainer.spec.name);
        self.explorable.game().iter().for_each(|(name, value)| address.set(name, value));
        address.link()
    }

    pub fn exploration(&self) -> Exploration {
        let (width, height) = self.explorable.size();
        let percent =
            |Area { x, y, w, h }| [x / width, y / height, w / width, h / height].map(|share| (100.0 * share) as u32);
        let facts = |Knob { input, label, form }| {
            let plain = KnobFacts { input, label: (self.words)(&label), ..KnobFacts::default() };
            match form {
                KnobForm::Button { glyph } => KnobFacts { glyph, ..plain },
                KnobForm::Choice { is_chosen } => KnobFacts { is_chosen: Some(is_chosen), ..plain },
                KnobForm::Slider { bounds, value } => KnobFacts { bounds: Some(bounds), value, ..plain },
            }
        };
        Exploration {
            knobs: self.explorable.knobs().into_iter().map(|row| row.into_iter().map(facts).collect()).collect(),
            keys: self.explainer.keys,
            grip: self.explorable.grip().map(|grip| percent(grip.area)),
            game_link: self.game_link(),
        }
    }

    pub fn step_ms(&self) -> u32 {
        self.explainer.step_ms
    }
}

struct Trace {
    explorable: Rc<dyn Explorable>,
    words: fn(&Text) -> String,
    at: u32,
}

impl Diagram for Trace {
    fn step(&self) -> Step {
        Step { first: 0, at: self.at, last: self.explorable.last_step() }
    }

    fn seek(&mut self, to: u32) {
        self.at = to;
    }

    fn size(&self) -> (f32, f32) {
        let (width, height) = self.explorable.size();
        let growth = GROWTH.min(TALLEST / height);
        ((width * growth).round(), (height * growth).round())
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        let (width, height) = self.explorable.size();
        let scale = (display.width / width).min(display.height / height);
        let display = Display { width, height, ratio: display.ratio * scale, ..*display };
        self.explorable.paint(self.at, &mut Sketch { display, picture });
        picture.scale(scale);
    }

    fn comment(&self) -> String {
        (self.words)(&self.explorable.remark(self.at))
    }

    fn description(&self) -> Text {
        self.explorable.description(self.at)
    }

    fn detail(&self) -> Value {
        json!({ "comment": self.comment(), "explain": self.explorable.verdict() })
    }
}
