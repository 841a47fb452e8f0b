//! A first game shows each move as it is first needed, until the player has made it once.

use arcade_core::text::{Text, text};
use game_api::{Device, Phase, Requests, Scene, Taught, Tip};

/// A jump that is held for this many ticks is a long one.
const LEAP_TICKS: u32 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Jump,
    Leap,
    Duck,
    Dive,
}

fn taught<'a>(scene: &Scene<'a>) -> Taught<'a> {
    Taught { game: "runner", storage: scene.storage }
}

fn hand(scene: &Scene) -> &'static str {
    if scene.device == Device::Touch { "touch" } else { "button" }
}

impl Skill {
    fn name(self) -> &'static str {
        ["jump", "leap", "duck", "dive"][self as usize]
    }

    pub fn tip(self, scene: &Scene) -> Option<Tip> {
        (scene.phase == Phase::Playing && !taught(scene).has(self.name())).then(|| Tip {
            words: text!("runner.tip.{}.{}", self.name(), hand(scene)),
            button: Some(if matches!(self, Self::Jump | Self::Leap) { "jump" } else { "duck" }),
            choices: Vec::new(),
        })
    }
}

/// This notes each skill as the player first shows it.
#[derive(Default)]
pub struct Pupil {
    jumped_at: Option<u32>,
}

impl Pupil {
    /// `shown` is what the last action or tick did.
    pub fn observe(&mut self, shown: Option<Skill>, holds_jump: bool, scene: &Scene, out: &mut Requests) {
        let tick = scene.session.tick();
        self.jumped_at = if shown == Some(Skill::Jump) { Some(tick) } else { self.jumped_at.filter(|_| holds_jump) };
        let leap = || self.jumped_at.take_if(|at| tick >= *at + LEAP_TICKS).map(|_| Skill::Leap);
        out.extend(shown.or_else(leap).and_then(|skill| taught(scene).mark(skill.name())));
    }
}

/// Tells how the device in hand makes each move. With `has_all` there is more than the one jump.
pub fn moves(has_all: bool, scene: &Scene) -> Vec<Text> {
    let mut words = vec![text!("runner.help.jump.{}", ["keys", "touch", "gamepad"][scene.device as usize])];
    if has_all {
        words.extend([text!("runner.help.leap.{}", hand(scene)), text!("runner.help.duck")]);
    }
    words
}
