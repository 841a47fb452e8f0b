//! The words and buttons around the board.

use super::editor::Drawing;
use super::review::Review;
use super::solution::Solution;
use super::{BlocksView, Command, course, drills, words};
use crate::versus::Match;
use crate::{Blocks, Variant};
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Goal, Rules, Scope, Step};
use game_api::study::steppers;
use game_api::{Control, GameCommand, Icon, Ladder, Mistakes, Panel, Parameters, Scene, Sheet, Storage, Summary, Tip};

/// Gives the number of a page, where there are several.
pub fn page_number(key: Key, step: Step) -> Option<Text> {
    (step.last > 1).then(|| Text::key(key).arg(step.at).arg(step.last))
}

fn retry() -> Control {
    Control::tool(game_api::Command::Restart, key!("blocks.retry"), Icon::Restart)
}

fn undo(game: &Blocks) -> Control {
    Command::Undo.tool(key!("blocks.button.undo"), Icon::Undo).enabled(game.step_back().is_some())
}

impl Panel for BlocksView {
    fn status(&self, scene: &Scene) -> Option<Text> {
        let game = Blocks::of(scene.session);
        if let Some(advice) =
            self.review.as_ref().map(Review::status).or(self.hint.as_ref().map(|hint| hint.words(game)))
        {
            return Some(advice);
        }
        if let Some(drill) = &self.drill {
            return Some(drill.status(scene));
        }
        let words = match (self.editor.as_ref(), &self.solution, &game.setup.task) {
            (Some(editor), ..) => return page_number(key!("blocks.page"), editor.drawing.step()),
            (.., None) => return page_number(key!("blocks.page"), game.step()),
            (_, Some(Ok(solution)), _) => {
                page_number(key!("blocks.solution.page"), solution.step()).unwrap_or(text!("blocks.solution"))
            }
            (_, Some(Err(reason)), _) => Solution::lack(reason),
            (.., Some(task)) => match game.goal() {
                Some(Goal::Solved) => text!("blocks.solved"),
                Some(Goal::Failed) => text!("blocks.missed"),
                _ => task.words(),
            },
        };
        Some(match game.setup.lesson {
            Some(lesson) => text!("blocks.course.status").with(course::title(lesson)).with(words),
            None => words,
        })
    }

    fn comment(&self, scene: &Scene) -> Option<Text> {
        let game = match (self.editor.as_ref(), &self.solution) {
            (Some(editor), _) => return editor.comment(),
            _ if self.review.is_some() => return self.review.as_ref().map(Review::comment),
            _ if self.drill.is_some() => return self.drill.as_ref().map(|drill| drill.comment(scene)),
            (_, Some(Ok(solution))) => &solution.game,
            _ => Blocks::of(scene.session),
        };
        let remark = || game.setup.study.as_ref()?.has_remarks().then(|| Text::plain(game.comment()));
        game.setup.lesson.map(course::hint).or_else(remark)
    }

    fn step(&self, scene: &Scene) -> Option<Step> {
        let game = Blocks::of(scene.session);
        match (self.editor.as_ref(), &self.solution) {
            (Some(editor), _) => Some(editor.drawing.step()),
            (_, Some(Ok(solution))) => Some(solution.step()),
            _ if self.review.is_some() => self.review.as_ref()?.step(),
            _ => game.setup.study.as_ref().map(|_| game.step()),
        }
    }

    fn tools(&self, scene: &Scene) -> Vec<Control> {
        let game = Blocks::of(scene.session);
        if let Some(editor) = self.editor.as_ref() {
            return editor.tools();
        }
        let (mut tools, step) = (Vec::new(), self.step(scene).filter(|step| step.last > 1));
        tools.extend(step.into_iter().flat_map(steppers));
        if let Some(review) = self.review.as_ref() {
            tools.extend(review.tools(scene.session));
            return tools;
        }
        let undo = undo(game);
        if let Some(drill) = &self.drill {
            return drill.tools(game, undo);
        }
        match (game.goal(), &self.solution) {
            _ if game.variant != Variant::Practice => return tools,
            (_, Some(Ok(_))) => tools.push(retry().primary()),
            (Some(Goal::Failed), sought) => {
                let show = Command::Solution.tool(key!("blocks.solution"), Icon::Hint).enabled(sought.is_none());
                tools.extend([undo, retry().primary(), show]);
            }
            (Some(Goal::Solved), _) => tools.extend([retry()].into_iter().chain(course::next(scene))),
            _ if scene.session.is_over() => tools.push(undo),
            _ => tools.extend([undo, Command::Hint.tool(key!("blocks.button.hint"), Icon::Hint)]),
        }
        tools.extend(game.goal().is_none().then(|| Command::Perfect.tool(key!("blocks.perfect.title"), Icon::Star)));
        let is_lesson = game.setup.lesson.is_some();
        if let Some(next) = Mistakes::next_button(scene) {
            tools.iter_mut().for_each(|tool| tool.0.primary = false);
            tools.push(next);
            return tools;
        }
        tools.push(if is_lesson { course::list_button() } else { Command::Edit.tool(key!("blocks.edit"), Icon::Edit) });
        tools
    }

    fn tip(&self, scene: &Scene) -> Option<Tip> {
        self.tips.tip(scene).filter(|_| self.editor.is_none() && !self.is_showing())
    }

    fn card_buttons(&self, scene: &Scene) -> Vec<Control> {
        let game = Blocks::of(scene.session);
        if !scene.session.is_over() || game.is_classic() {
            return Vec::new();
        }
        let undo = game.step_back().map(|_| undo(game).primary());
        undo.into_iter().chain([Command::Review.tool(key!("blocks.review"), Icon::Hint)]).collect()
    }

    fn sheet(&self, scene: &Scene) -> Option<Sheet> {
        match (&self.perfect_rate, &self.drill) {
            (Some(rate), _) => Some(rate.sheet()),
            (_, Some(drill)) => drill.sheet(scene.storage),
            _ if self.lists_lessons => Some(course::sheet(scene)),
            _ => self.editor.as_ref()?.sheet(),
        }
    }

    fn close_sheet(&mut self) {
        if self.perfect_rate.take().is_some() {
            return;
        }
        self.lists_lessons = false;
        self.drill.iter_mut().for_each(|drill| drill.shows_list = false);
        if let Some(editor) = self.editor.as_mut() {
            editor.close_sheet();
        }
    }

    /// The status line tells how a task went, and a page too high to play from is still one to read.
    fn summary(&self, scene: &Scene) -> Option<Summary> {
        let game = Blocks::of(scene.session);
        let is_unplayed_page = game.setup.study.is_some() && game.step_back().is_none();
        let has_card = self.editor.is_none() && self.review.is_none() && game.goal().is_none() && !is_unplayed_page;
        has_card.then(|| match Match::of(scene.session) {
            Some(game) => words::match_summary(game),
            None => words::summary(game, scene.session.is_tapped(), self.splits.rows(game)),
        })
    }

    fn ladders(&self, storage: &dyn Storage) -> Vec<Ladder> {
        vec![course::ladder(storage), drills::ladder(storage)]
    }

    fn help(&self, scene: &Scene) -> Option<Vec<Text>> {
        Some(if self.editor.is_some() { vec![text!("blocks.editor.help")] } else { words::help(scene) })
    }

    fn draft_link(&self, _scene: &Scene) -> Option<String> {
        self.editor.as_ref().map(|editor| editor.drawing.link())
    }

    fn position(&self, scene: &Scene) -> Option<Parameters> {
        let game = Blocks::of(scene.session);
        let is_untouched = game.position.tally.pieces == 0 && game.position.can_hold == game.setup.has_hold;
        match (self.editor.as_ref(), &self.solution) {
            (Some(editor), _) => Some(editor.drawing.parameters()),
            (_, Some(Ok(solution))) => Some(Drawing::of_study(solution.game.setup.study.as_ref()?).parameters()),
            _ if game.is_as_set() && is_untouched => Some(scene.session.settings().parameters(&[Scope::Rules])),
            // A task has no end card, so its last board is still what the screen shows.
            _ if game.is_classic() || (game.piece().is_none() && game.setup.task.is_none()) => None,
            _ => Some(Drawing::of_moment(game).parameters()),
        }
    }
}
