//! This view puts Runner on screen.

mod cues;
mod needs;

use super::{Event, Runner, paint};
use crate::adventure::view::earned::Earned;
use crate::finger::Finger;
use crate::teaching::{self, Pupil, Skill};
use arcade_core::text::{Text, text};
use arcade_core::{Goal, Rules};
use cues::Cues;
use game_api::{Advice, Animation, Controller, Ladder, Panel, Phase, Pointer, Requests, Scene, Storage, Summary, Tip};
use picture::Picture;

#[derive(Default)]
pub struct RunnerView {
    cues: Cues,
    finger: Finger,
    pupil: Pupil,
}

impl Animation for RunnerView {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        paint::paint(scene, self.cues.motion(scene), picture);
    }

    /// A run repaints in every frame, so that a fast display shows the motion between ticks.
    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let motion = self.cues.motion(scene);
        (scene.phase == Phase::Playing || motion.crash.or(motion.near_miss).is_some()).then_some(0.0)
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        self.cues.observe(scene, out);
        let player = scene.session.state::<Runner>().player;
        let shown = scene.session.events::<Runner>().iter().find_map(|event| match event {
            Event::Jumped => Some(Skill::Jump),
            Event::Ducked => Some(if player.is_airborne() { Skill::Dive } else { Skill::Duck }),
            _ => None,
        });
        self.pupil.observe(shown, player.holds_jump, scene, out);
    }
}

impl Controller for RunnerView {
    fn pointer(&mut self, pointer: Pointer, _scene: &Scene, out: &mut Requests) {
        self.finger.follow(pointer, out);
    }
}

impl Advice for RunnerView {}

impl Panel for RunnerView {
    fn is_wide(&self) -> bool {
        true
    }

    /// The status is the task, for the start card. During the run the score's panel has it.
    fn status(&self, scene: &Scene) -> Option<Text> {
        let target = scene.session.state::<Runner>().target.filter(|_| scene.phase == Phase::Ready);
        target.map(|score| text!("runner.task").arg(score))
    }

    fn tip(&self, scene: &Scene) -> Option<Tip> {
        needs::next(scene.session.state())?.tip(scene)
    }

    fn help(&self, scene: &Scene) -> Option<Vec<Text>> {
        let moves = teaching::moves(scene.session.state::<Runner>().tuning.endless, scene);
        Some([moves, vec![text!("runner.help")]].concat())
    }

    fn ladders(&self, storage: &dyn Storage) -> Vec<Ladder> {
        Earned::read(storage).ladders()
    }

    fn summary(&self, scene: &Scene) -> Option<Summary> {
        let run: &Runner = scene.session.state();
        let passed = run.course.dealt - run.ahead().count() as u32;
        let rows = vec![
            (text!("runner.time"), Text::time(run.ticks, 1)),
            (text!("runner.passed"), Text::plain(passed)),
            (text!("runner.jumps"), Text::plain(run.player.jumps)),
        ];
        let title = match run.ahead().next().filter(|_| run.crashed) {
            _ if run.goal() == Some(Goal::Solved) => text!("runner.over.solved"),
            Some(_) if !run.skin.is_stock() => text!("runner.over.skin"),
            Some(obstacle) => text!("runner.over.{}", obstacle.kind.name()),
            None => text!("runner.over.limit"),
        };
        Some(Summary { title, rows })
    }
}
