//! A first game shows each control when it is first needed, and lets the three touch schemes be tried.

use super::scheme::{self, Scheme};
use crate::piece::Kind;
use crate::{Blocks, Event, SPEC};
use arcade_core::Pace;
use arcade_core::text::text;
use game_api::{Command, Control, Device, Phase, Requests, Scene, Taught, Tip};

/// Each skill has the button that shows it, and the number of pieces after which it is of use.
type Skill = (&'static str, &'static str, u32);

const STEERING: &[Skill] = &[("move", "left", 0), ("turn", "cw", 0), ("drop", "drop", 0), ("hold", "hold", 3)];
const POINTING: &[Skill] = &[("place", "left", 0), ("slide", "cw", 1), ("hold", "hold", 4)];

/// This is remembered once the schemes have been offered.
const SCHEMES: &str = "schemes";
/// A tip that is not followed gives up after this many pieces, and so does the offer of the schemes.
const PATIENCE: u32 = 4;

#[derive(Default)]
pub struct Tips {
    /// This is the device or the scheme in hand, and these are its skills that the player has still to be shown.
    way: &'static str,
    untaught: Vec<Skill>,
    /// These count the pieces that the present tip, and the offer of the schemes, have stood through.
    ignored: u32,
    offered: Option<u32>,
}

fn taught<'a>(scene: &Scene<'a>) -> Taught<'a> {
    Taught { game: SPEC.name, storage: scene.storage }
}

fn way(scene: &Scene) -> &'static str {
    match scene.device {
        Device::Keys => "keys",
        Device::Gamepad => "gamepad",
        Device::Touch => Scheme::in_hand(scene).name(),
    }
}

impl Tips {
    pub fn update(&mut self, scene: &Scene) {
        let way = way(scene);
        if scene.replaying || scene.settings.mode.is_shared() || std::mem::replace(&mut self.way, way) == way {
            return;
        }
        let is_open = Scheme::chosen(scene).is_none() && scene.settings.is_on("gestures");
        let offers = self.offered.is_some() || (is_open && !taught(scene).has(SCHEMES));
        (self.ignored, self.offered) = (0, (offers && scene.device == Device::Touch).then_some(0));
        let is_due = |(name, button, _): &Skill| {
            SPEC.buttons_of(scene.settings.mode).any(|known| known.name == *button)
                && !taught(scene).has(&[way, ".", name].concat())
        };
        self.untaught = if way == Scheme::Tap.name() { POINTING } else { STEERING }.into();
        self.untaught.retain(is_due);
    }

    /// The player has shown this skill, or has seen enough of its tip.
    pub fn learn(&mut self, skill: &str, scene: &Scene, out: &mut Requests) {
        if let Some(index) = self.untaught.iter().position(|(name, ..)| *name == skill) {
            self.untaught.remove(index);
            self.ignored = 0;
            out.extend(taught(scene).mark(&[self.way, ".", skill].concat()));
        }
    }

    /// One event has at most one thing remembered, as `Taught::mark` needs.
    pub fn follow(&mut self, event: &Event, scene: &Scene, out: &mut Requests) {
        let requests = out.len();
        match event {
            Event::Shifted => self.learn("move", scene, out),
            Event::Turned(_) => self.learn("turn", scene, out),
            Event::Held => self.learn("hold", scene, out),
            Event::Locked(lock) if lock.dropped.is_some() => self.learn("drop", scene, out),
            _ => {}
        }
        if !matches!(event, Event::Locked(_)) || out.len() > requests || !Self::is_welcome(scene) {
            return;
        }
        let due = self.due(scene);
        self.ignored += u32::from(due.is_some());
        self.offered = self.offered.map(|pieces| pieces + 1);
        if self.offered.take_if(|pieces| *pieces >= PATIENCE).is_some() {
            out.extend(taught(scene).mark(SCHEMES));
        } else if let Some((skill, ..)) = due.filter(|_| self.ignored > PATIENCE && !self.is_asking(scene)) {
            self.learn(skill, scene, out);
        }
    }

    /// A mode without a clock has words of its own, so it has tips only where no buttons show what to do.
    fn is_welcome(scene: &Scene) -> bool {
        match scene.settings.mode.pace {
            Pace::Live => scene.phase == Phase::Playing,
            Pace::Patient => {
                scene.phase != Phase::Over && scene.device == Device::Touch && Scheme::in_hand(scene) != Scheme::Buttons
            }
        }
    }

    fn is_asking(&self, scene: &Scene) -> bool {
        self.offered.is_some() && Scheme::chosen(scene).is_none()
    }

    fn due(&self, scene: &Scene) -> Option<Skill> {
        let game = Blocks::of(scene.session);
        let position = &game.position;
        let is_of_use = |(name, _, pieces): &Skill| match *name {
            _ if position.tally.pieces < *pieces => false,
            "turn" => position.turn.piece.kind != Kind::O,
            "hold" => position.can_hold,
            _ => true,
        };
        self.untaught.iter().copied().find(is_of_use)
    }

    pub fn tip(&self, scene: &Scene) -> Option<Tip> {
        let due = self.due(scene).filter(|_| !self.is_asking(scene));
        if !Self::is_welcome(scene) || (due.is_none() && self.offered.is_none()) {
            return None;
        }
        let has_buttons = ["keys", Scheme::Buttons.name()].contains(&self.way);
        let words = due.map_or(text!("blocks.tip.schemes"), |(skill, ..)| {
            text!("blocks.tip.{}.{}", if has_buttons { Scheme::Buttons.name() } else { self.way }, skill)
        });
        let choice = |scheme: Scheme| {
            let (command, name) = (Command::Setting { name: scheme::SETTING.into() }, scheme.name());
            let mut button = Control::button(command, text!("blocks.setting.touch.{}", name)).value(name);
            button.0.name = ["scheme:", name].concat();
            button.pressed(Scheme::chosen(scene) == Some(scheme))
        };
        let choices = self.offered.map_or(Vec::new(), |_| Scheme::ALL.map(choice).into());
        Some(Tip { words, button: due.filter(|_| has_buttons).map(|(_, button, _)| button), choices })
    }
}
