//! Such a game on screen. Its words are the game's own, under `NAME.turns`.

use crate::line::seat_name;
use crate::notation;
use crate::rules::{self, Match, TAKE_BACK};
use crate::table::{Ending, Move, Tabletop};
use arcade_core::address::Address;
use arcade_core::text::{Text, key, text};
use arcade_core::{Button, Goal, Rules, Scope, Seat, Session, Step, link};
use game_api::study::{self, Annotator, move_list, review_steppers};
use game_api::*;
use picture::Picture;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

sounds! {
    MOVE = [Note::new(Wave::Triangle, 440, 70, 45).glide(330)];
}
pub use ALL as SOUNDS;

/// Paints a state at rest, for `Game::paint`.
pub fn paint<T: Tabletop>(subject: &Subject, picture: &mut Picture) {
    let game: &Match<T> = subject.session.state();
    game.line.paint(game.notes(), subject.display, picture);
}

pub fn view<T: Tabletop>() -> Box<dyn View> {
    Box::new(TableView::<T> { annotator: Annotator::default(), lists_moves: false, game: PhantomData })
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Tool {
    Undo,
    Review,
    Moves,
}

impl GameCommand for Tool {}

struct TableView<T> {
    annotator: Annotator,
    lists_moves: bool,
    game: PhantomData<T>,
}

fn words(name: &str, scene: &Scene) -> Text {
    text!("{}.turns.{}", scene.settings.spec.name, name)
}

fn player(seat: Seat, scene: &Scene) -> Text {
    text!("{}.setting.side.{}", scene.settings.spec.name, seat_name(seat))
}

fn solved_key(scene: &Scene) -> String {
    [scene.settings.spec.name, ":solved"].concat()
}

impl<T: Tabletop> TableView<T> {
    fn state<'a>(scene: &Scene<'a>) -> &'a Match<T> {
        scene.session.state()
    }

    /// Gives the name of the lesson, unless the address holds one of its own.
    fn lesson(scene: &Scene) -> Option<&'static str> {
        Self::state(scene).lesson.as_ref().filter(|_| scene.settings.text("moves").is_empty())?;
        notation::lesson::<T>(scene.settings.text("lesson")).map(|(name, _)| name)
    }

    /// Gives the parameters that review the moves on the board.
    fn review_of(session: &Session) -> Parameters {
        let mut parameters = session.settings().changed(&[Scope::Rules]);
        parameters.retain(|(name, _)| !["side", "lesson", "moves"].contains(&name.as_str()));
        parameters.insert(0, ("mode".into(), "review".into()));
        parameters.push(("moves".into(), session.state::<Match<T>>().line.names().join(" ")));
        parameters
    }

    fn standing(scene: &Scene) -> Text {
        let game = Self::state(scene);
        match (game.goal(), game.ending()) {
            (Some(Goal::Solved), _) => words("solved", scene),
            (Some(Goal::Failed), _) => words("missed", scene),
            (_, Some(Ending::Won(seat))) => words("wins", scene).with(player(seat, scene)),
            (_, Some(Ending::Drawn)) => words("drawn", scene),
            _ => words("to_move", scene).with(player(game.line.to_move(), scene)),
        }
    }

    fn next_lesson(scene: &Scene) -> Option<Control> {
        let (shown, game) = (Self::lesson(scene)?, scene.settings.spec.name);
        let (next, _) = notation::lessons::<T>().skip_while(|(name, _)| *name != shown).nth(1)?;
        let link = link::to_game(game, &[("mode".into(), "lessons".into()), ("lesson".into(), next.into())]);
        Some(Control::button(Command::Open { link }, words("next", scene)).icon(Icon::Right).primary())
    }
}

impl<T: Tabletop> Animation for TableView<T> {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        paint::<T>(scene, picture);
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        let game = Self::state(scene);
        game.review.iter().for_each(|review| self.annotator.follow(review));
        out.extend(scene.session.events::<Match<T>>().iter().map(|_| Request::Sound(MOVE)));
        out.push(Request::Announce(game.line.table.describe()));
        let solved = scene.storage.get(&solved_key(scene)).unwrap_or_default();
        let is_new = |name: &&str| game.goal() == Some(Goal::Solved) && solved.split(' ').all(|known| known != *name);
        let added = Self::lesson(scene).filter(is_new).map(|name| [&solved, name, " "].concat());
        out.extend(added.map(|value| Request::Store { key: solved_key(scene), value: Some(value) }));
    }
}

impl<T: Tabletop> Controller for TableView<T> {
    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        match button.press {
            _ if !down => {}
            Some(action) => out.push(Request::Act(action)),
            None => self.command(&Opaque::of(&button.name), "", scene, out),
        }
    }

    fn pointer(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) {
        let table = &Self::state(scene).line.table;
        let pressed = table.points(scene.display).into_iter().find(|(_, area)| area.contains(pointer.x, pointer.y));
        if let Some((point, _)) = pressed.filter(|_| pointer.phase == PointerPhase::Up) {
            out.extend(
                self.annotator.mark(point).or_else(|| table.move_at(point).map(rules::action).map(Request::Act)),
            );
        }
    }

    fn command(&mut self, command: &Opaque, value: &str, scene: &Scene, out: &mut Requests) {
        self.lists_moves &= command.read() == Some(study::StudyCommand::Seek);
        match command.read() {
            Some(Tool::Undo) => out.push(Request::Act(TAKE_BACK)),
            Some(Tool::Review) => {
                let link = Address::of_game(scene.settings.spec, Self::review_of(scene.session)).link();
                out.extend([Request::open(link), Request::Command(Command::ShowEdits)]);
            }
            Some(Tool::Moves) => self.lists_moves = true,
            None => {
                let asked = command.read().zip(Self::state(scene).review.as_ref());
                out.extend(asked.and_then(|(command, review)| self.annotator.command(command, value, review)));
            }
        }
    }

    fn seek(&mut self, to: u32, scene: &Scene, out: &mut Requests) {
        out.extend(Self::state(scene).review.as_ref().and_then(|review| study::along(to, review)));
    }

    fn refused(&mut self, reason: Text, out: &mut Requests) {
        out.push(Request::Notify(reason));
    }
}

impl<T: Tabletop> Panel for TableView<T> {
    fn status(&self, scene: &Scene) -> Option<Text> {
        let place = Self::state(scene).review.as_ref().map(study::place);
        self.annotator.status().or_else(|| place.into_iter().chain([Self::standing(scene)]).reduce(Text::and))
    }

    fn step(&self, scene: &Scene) -> Option<Step> {
        Some(Self::state(scene).review.as_ref()?.step())
    }

    fn comment(&self, scene: &Scene) -> Option<Text> {
        let game = Self::state(scene);
        let has_comments = game.lesson.is_some() || game.review.as_ref()?.study().has_comments();
        let task = Self::lesson(scene).map(|name| text!("{}.lesson.{}", scene.settings.spec.name, name));
        task.or(has_comments.then(|| Text::plain(game.comment())))
    }

    fn tools(&self, scene: &Scene) -> Vec<Control> {
        let game = Self::state(scene);
        let tool = |tool: Tool, name, icon| Control::button(tool.sent(), words(name, scene)).icon(icon);
        if let Some(review) = &game.review {
            let reading =
                [review_steppers(review), [Annotator::start_button(), tool(Tool::Moves, "moves", Icon::List)]];
            return self.annotator.tools(review).unwrap_or(reading.concat());
        }
        let is_remote = scene.settings.mode.is_remote();
        let undo = tool(Tool::Undo, "undo", Icon::Undo).enabled(game.take_back_to().is_some());
        let review = tool(Tool::Review, "review", Icon::First).enabled(!game.line.moves.is_empty());
        let next = Self::next_lesson(scene).filter(|_| game.goal() == Some(Goal::Solved));
        [(!is_remote).then_some(undo), (!is_remote || scene.session.is_over()).then_some(review), next]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A failed lesson leads back a move, and any other end to its review. An online game's card has all the tools.
    fn card_buttons(&self, scene: &Scene) -> Vec<Control> {
        let wanted = if Self::state(scene).goal() == Some(Goal::Failed) { Tool::Undo } else { Tool::Review };
        let mut tools = self.tools(scene);
        tools.retain(|tool| tool.0.command == Some(wanted.sent()) && !scene.settings.mode.is_remote());
        tools
    }

    fn sheet(&self, scene: &Scene) -> Option<Sheet> {
        let review = Self::state(scene).review.as_ref()?;
        let moves = || {
            let list =
                move_list(review, review.step().last, |&made: &Move| T::name(made), |node| review.is_readers(node));
            let delete = study::delete_button(key!("study.prune"), review);
            let controls = study::slider(review).into_iter().chain(list).chain([delete]).collect();
            Sheet { title: words("moves", scene), controls }
        };
        self.annotator.sheet(review).or_else(|| self.lists_moves.then(moves))
    }

    fn close_sheet(&mut self) {
        self.lists_moves = false;
        self.annotator.close_sheet();
    }

    fn summary(&self, scene: &Scene) -> Option<Summary> {
        Self::state(scene).review.is_none().then(|| Summary { title: Self::standing(scene), rows: Vec::new() })
    }

    /// A study that has edits is embedded as its record, which holds them.
    fn position(&self, scene: &Scene) -> Option<Parameters> {
        match scene.session.rules().review() {
            Some(review) => (review.revision() == 0).then(|| scene.settings.parameters(&[Scope::Rules])),
            None => Some(Self::review_of(scene.session)),
        }
    }
}

impl<T> Advice for TableView<T> {}
