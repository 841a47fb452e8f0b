//! This view puts the adventure and its levels on screen.

pub mod earned;
pub mod editor;
mod needs;

use super::hero::{Deed, Mishap};
use super::paint::{self, Motion, SPARK_LIFE, Spark};
use super::terrain::Tile;
use super::{Adventure, Event, levels, missions};
use crate::finger::Finger;
use crate::sounds::*;
use crate::teaching::{self, Pupil, Skill};
use arcade_core::text::{Text, key, text};
use arcade_core::{Outcome, Rules};
use earned::{Earned, OUTFIT_KEY};
use game_api::{Advice, Animation, Command, Control, Controller, GameCommand, Icon, Opaque, Panel, Phase, Pointer};
use game_api::{Request, Requests, Scene, Sheet, Summary, Tip};
use picture::Picture;
use serde::Serialize;

/// A crash shows for this long, and in a level the next try then starts.
const CRASH_MS: f64 = 450.0;
const NEAR_MISS_MS: f64 = 650.0;

/// These are read by their names, which links no reader of JSON.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Own {
    List,
    Wear,
}

impl GameCommand for Own {}

#[derive(Default)]
pub struct AdventureView {
    finger: Finger,
    pupil: Pupil,
    motion: Motion,
    crashed_at: Option<f64>,
    missed_at: Option<f64>,
    /// These missions were open when the run began, and each says whether it has been done since.
    missions: Option<Vec<(usize, bool)>>,
    shows_list: bool,
    is_dressed: bool,
}

fn run<'a>(scene: &Scene<'a>) -> &'a Adventure {
    scene.session.state()
}

/// Gives the number of a level that comes with the game.
fn level(scene: &Scene) -> Option<u32> {
    let settings = scene.session.settings();
    (run(scene).is_level && settings.text("course").is_empty()).then(|| settings.number("level") as u32)
}

impl AdventureView {
    fn motion(&self, scene: &Scene) -> Motion {
        let progress = |start: Option<f64>, length: f64| {
            start.map(|at| ((scene.now - at).max(0.0) / length) as f32).filter(|progress| *progress < 1.0)
        };
        let crash = progress(self.crashed_at, CRASH_MS).filter(|_| !scene.display.reduced_motion);
        Motion { crash, near_miss: progress(self.missed_at, NEAR_MISS_MS), ..self.motion.clone() }
    }

    /// A try with no jump in it has no player, and is not repeated.
    fn retries(&self, scene: &Scene) -> bool {
        let run = run(scene);
        self.crashed_at.is_some() && run.is_level && run.tally.jumps > 0 && !scene.replaying
    }

    fn cue(&mut self, event: Event, scene: &Scene, out: &mut Requests) {
        let x = run(scene).hero.x();
        let source = match event {
            Event::Did(Deed::Bounced(place)) => Some((place, Tile::Mushroom)),
            Event::Did(Deed::Popped(place)) => Some((place, Tile::Bubble)),
            Event::Did(Deed::BrokeIce(place)) => Some((place, Tile::Ice)),
            Event::PickedUp(place, tile) => Some((place, tile)),
            _ => None,
        };
        self.motion.sparks.extend(source.map(|(place, tile)| Spark { place, tile, x }));
        let sound = match event {
            Event::Did(Deed::Bounced(_)) => BOUNCE,
            Event::Did(Deed::Popped(_)) => POP,
            Event::PickedUp(_, Tile::Coin) => COIN,
            Event::PickedUp(..) => PAST_BEST,
            Event::Did(Deed::Jumped) => LEAP,
            Event::Did(Deed::Landed) => LAND,
            Event::Did(Deed::Ducked | Deed::Dived) => CROUCH,
            Event::Did(Deed::Lifted) | Event::NearMiss => NEAR_MISS,
            Event::Multiplier { has_risen: true } => CHIME,
            Event::Multiplier { has_risen: false } => COOL,
            Event::Did(Deed::BrokeIce(_)) | Event::ShieldBroke => SHATTER,
            Event::Crashed(_) => CRASH,
            Event::Finished => FANFARE,
        };
        out.push(Request::Sound(sound));
        match event {
            Event::Did(Deed::Jumped | Deed::Landed | Deed::Bounced(_)) => self.motion.footfall = Some(x),
            Event::NearMiss => self.missed_at = Some(scene.now),
            Event::Crashed(_) => (self.crashed_at, self.missed_at) = (Some(scene.now), None),
            _ => {}
        }
        out.extend(matches!(event, Event::Crashed(_) | Event::ShieldBroke).then_some(Request::Vibrate(140)));
    }

    /// Only a run that is wholly the player's own earns anything.
    fn reward(&mut self, scene: &Scene, out: &mut Requests) {
        let run = run(scene);
        if scene.replaying || scene.session.is_taken_over() {
            return;
        }
        if let Some(level) = level(scene).filter(|_| run.outcome() == Some(Outcome::Achieved)) {
            let mut earned = Earned::read(scene.storage);
            earned.finish_level(level, run.star_bits);
            return out.push(earned.saved());
        }
        let open = || Earned::read(scene.storage).open_missions().into_iter().map(|mission| (mission, false)).collect();
        let is_met = |mission: usize| matches!(missions::progress(mission, run), (done, amount) if done == amount && !run.is_level);
        // One is stored in each tick, so that the next reads it.
        if let Some((mission, is_done)) =
            self.missions.get_or_insert_with(open).iter_mut().find(|(mission, is_done)| !is_done && is_met(*mission))
        {
            let mut earned = Earned::read(scene.storage);
            let outfits = earned.outfits();
            earned.finish_mission(*mission);
            *is_done = true;
            let words = match earned.outfits() > outfits {
                true => text!("runner.outfits.new").with(earned::outfit_name(Some(outfits))),
                false => text!("runner.missions.done").with(missions::wording(*mission)),
            };
            out.extend([earned.saved(), Request::Sound(FANFARE), Request::Announce(words)]);
        }
    }
}

impl Animation for AdventureView {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        paint::paint(scene, &self.motion(scene), picture);
    }

    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let motion = self.motion(scene);
        (scene.phase == Phase::Playing || motion.crash.or(motion.near_miss).is_some() || self.retries(scene))
            .then_some(0.0)
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        self.motion.sparks.retain(|spark| run(scene).hero.x() - spark.x < SPARK_LIFE);
        for &event in scene.session.events::<Adventure>() {
            self.cue(event, scene, out);
        }
        self.reward(scene, out);
        let shown = scene.session.events::<Adventure>().iter().find_map(|event| match event {
            Event::Did(Deed::Jumped) => Some(Skill::Jump),
            Event::Did(Deed::Ducked) => Some(Skill::Duck),
            Event::Did(Deed::Dived) => Some(Skill::Dive),
            _ => None,
        });
        self.pupil.observe(shown, run(scene).hero.holds_jump, scene, out);
    }
}

impl Controller for AdventureView {
    fn pointer(&mut self, pointer: Pointer, _: &Scene, out: &mut Requests) {
        self.finger.follow(pointer, out);
    }

    fn command(&mut self, command: &Opaque, value: &str, _: &Scene, out: &mut Requests) {
        self.shows_list = command.variant() == "list";
        if !self.shows_list {
            self.motion.outfit = super::outfits::OUTFITS.iter().position(|(name, _)| *name == value);
            out.push(Request::Store { key: OUTFIT_KEY.into(), value: Some(value.into()) });
        }
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        if !std::mem::replace(&mut self.is_dressed, true) {
            self.motion.outfit = Earned::read(scene.storage).outfit(scene.storage);
        }
        if self.retries(scene) && self.crashed_at.take_if(|at| scene.now - *at >= CRASH_MS).is_some() {
            out.push(Request::Command(Command::Restart));
        }
    }
}

impl Advice for AdventureView {}

impl Panel for AdventureView {
    fn is_wide(&self) -> bool {
        true
    }

    /// The status is for the start card.
    fn status(&self, scene: &Scene) -> Option<Text> {
        (scene.phase == Phase::Ready).then_some(())?;
        match level(scene) {
            Some(level) => Some(text!("runner.level.{}", &level.to_string())),
            None if run(scene).is_level => None,
            None => Earned::read(scene.storage).open_missions().into_iter().map(missions::wording).reduce(Text::and),
        }
    }

    fn tip(&self, scene: &Scene) -> Option<Tip> {
        needs::next(run(scene))?.tip(scene)
    }

    fn card_buttons(&self, scene: &Scene) -> Vec<Control> {
        let has_won = run(scene).outcome() == Some(Outcome::Achieved);
        let course = scene.session.settings().text("course");
        match (level(scene), run(scene).is_level) {
            (Some(level), _) if has_won && level < levels::COUNT => {
                vec![
                    Control::tool(
                        Command::Open { link: earned::level_link(level + 1) },
                        key!("runner.level.next"),
                        Icon::Right,
                    )
                    .primary(),
                ]
            }
            (Some(_), _) => vec![Own::List.tool(key!("runner.mode.levels"), Icon::Flag)],
            (None, true) => vec![Control::tool(
                Command::Open { link: editor::link("editor", course) },
                key!("runner.editor.edit"),
                Icon::Edit,
            )],
            (None, false) => vec![Own::List.tool(key!("runner.missions"), Icon::Trophy)],
        }
    }

    fn sheet(&self, scene: &Scene) -> Option<Sheet> {
        let earned = self.shows_list.then(|| Earned::read(scene.storage))?;
        Some(match run(scene).is_level {
            true => earned.levels_sheet(level(scene)),
            false => earned.missions_sheet(self.motion.outfit, Own::Wear.sent()),
        })
    }

    fn close_sheet(&mut self) {
        self.shows_list = false;
    }

    fn summary(&self, scene: &Scene) -> Option<Summary> {
        let run = Some(run(scene)).filter(|_| !self.retries(scene))?;
        let mut rows = vec![(text!("runner.coins"), Text::plain(run.tally.coins))];
        rows.push(match run.star_count {
            0 => (text!("runner.metres"), Text::plain(run.metres())),
            count => (text!("runner.stars"), Text::plain(earned::stars(run.star_bits, count))),
        });
        for &(mission, _) in self.missions.iter().flatten().filter(|_| !run.is_level) {
            let (done, amount) = missions::progress(mission, run);
            rows.push((
                missions::wording(mission),
                Text::plain(if done == amount { "✓".into() } else { done.to_string() }),
            ));
        }
        let ending = match run.mishap {
            Some(Mishap::Hazard(_)) => "hazard",
            Some(Mishap::Wall) => "wall",
            Some(Mishap::Abyss) => "abyss",
            None if run.outcome().is_some() => "finish",
            None => "limit",
        };
        Some(Summary { title: text!("runner.over.{}", ending), rows })
    }

    fn help(&self, scene: &Scene) -> Option<Vec<Text>> {
        let rest = ["lands", "score"].map(|part| text!("runner.adventure.help.{}", part));
        Some([teaching::moves(true, scene), rest.into()].concat())
    }
}
