//! A study, a lesson or a record as a figure.

use crate::line::Line;
use crate::rules::Match;
use crate::table::Tabletop;
use arcade_core::study::{Notes, Path};
use arcade_core::text::Text;
use arcade_core::{Spec, Step};
use game_api::study::Sidelines;
use game_api::{Diagram, Illustrator, Sideline};
use picture::{Display, Picture};
use serde_json::Value;

pub const fn illustrator<T: Tabletop>(spec: Spec) -> Illustrator {
    Illustrator {
        spec: Spec { buttons: &[], ..spec },
        parameters: &["moves", "lesson"],
        position: |settings, _| {
            let game = settings.has_position().then(|| Match::<T>::new(settings)).transpose()?;
            Ok(game.map(|game| Figure::boxed(&game, game.lesson.is_some())))
        },
        record: |timeline, _| Figure::boxed(timeline.whole().state::<Match<T>>(), false),
        read: |_| None,
    }
}

struct Figure<T: Tabletop> {
    game: Match<T>,
    /// These are the notes after each number of the moves that a study has.
    notes: Vec<Notes>,
    sidelines: Option<Sidelines<Line<T>>>,
    /// This is the place in the main line.
    step: Step,
    shown: Line<T>,
}

impl<T: Tabletop> Figure<T> {
    /// A lesson that `is_posed` has one step, so that it gives nothing away.
    fn boxed(game: &Match<T>, is_posed: bool) -> Box<dyn Diagram> {
        let (moves, last) = (&game.line.moves, game.line.moves.len() as u32);
        let reviewed = game.review.as_ref().map(|review| (review.study(), review.cursor));
        let study = reviewed.or(game.lesson.as_ref().map(|lesson| (&*lesson.study, lesson.study.follow(moves))));
        let notes = study.into_iter().flat_map(|(study, end)| {
            let nodes = [Path::ROOT].into_iter().chain(study.trail(end).into_iter().map(|(node, _)| node));
            nodes.map(|node| study.notes(node).clone())
        });
        let step = Step { first: if is_posed { last } else { 0 }, at: last, last };
        let sidelines = game.review.as_ref().map(Sidelines::new);
        Box::new(Self { notes: notes.collect(), sidelines, step, shown: game.line.clone(), game: game.clone() })
    }

    fn notes(&self) -> Option<&Notes> {
        self.sidelines.as_ref().and_then(Sidelines::notes).or(self.notes.get(self.step.at as usize))
    }
}

impl<T: Tabletop> Diagram for Figure<T> {
    fn step(&self) -> Step {
        self.sidelines.as_ref().and_then(Sidelines::step).unwrap_or(self.step)
    }

    fn sidelines(&self) -> Vec<Sideline> {
        self.sidelines.as_ref().map(|sidelines| sidelines.list(T::name)).unwrap_or_default()
    }

    fn enter(&mut self, variation: u32) -> bool {
        self.sidelines.as_mut().map_or(variation == 0, |sidelines| sidelines.enter(variation))
    }

    fn seek(&mut self, to: u32) {
        if let Some(shown) = self.sidelines.as_mut().and_then(|sidelines| sidelines.seek(to)) {
            self.shown = shown.clone();
        } else if let Ok(shown) = self.game.start.after(&self.game.line.moves[..to as usize]) {
            (self.shown, self.step.at) = (shown, to);
        }
    }

    fn size(&self) -> (f32, f32) {
        T::FIGURE_SIZE
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        self.shown.paint(self.notes(), display, picture);
    }

    fn comment(&self) -> String {
        self.notes().map(|notes| notes.comment.clone()).unwrap_or_default()
    }

    fn description(&self) -> Text {
        self.shown.table.describe()
    }

    fn detail(&self) -> Value {
        let is_games_end = self.shown.moves == self.game.line.moves;
        self.shown.detail(if is_games_end { self.game.ending() } else { self.shown.table.ending() }, &self.comment())
    }
}
