//! Gomoku on screen.

mod aim;
mod command;
mod effects;
mod finger;
mod import;
mod lessons;
mod links;
mod opening;
mod puzzles;
mod record;
mod review;
pub mod sounds;
mod stopwatch;
mod threats;
mod tips;
mod words;

pub use import::IMPORTER;

use super::action::Move;
use super::advice::{Answer, Evaluation, Goal, TOP_LEVEL};
use super::computer::{self, ADVICE_MS};
use super::paint::layout::Layout;
use super::paint::{self, Painter, bands};
use super::point::Point;
use super::reason::Reason;
use super::rules::{Event, Gomoku};
use super::settings::Play;
use aim::{Aim, Choice};
use arcade_core::text::{Text, text};
use arcade_core::{Button, Session};
pub use command::Command;
use effects::Effects;
use game_api::study::{self, Annotator, StudyCommand};
use game_api::{Advice, Animation, Controller, Pointer, Request, Requests, Scene};
use game_api::{GameCommand, Mistakes, Opaque};
use picture::Picture;
use review::ReviewView;
use stopwatch::Stopwatch;

/// The top level thinks on the player's time, in this many searches of so many milliseconds. They are short because
/// its own search has to wait for the one under way.
const PONDERINGS: u32 = 50;
const PONDERING_MS: u32 = 150;

enum OpenSheet {
    Record,
    Puzzles,
    Lessons,
    Side,
}

/// This is help that the player has asked for.
struct Hint {
    /// The whole line is wanted, rather than its first move.
    is_solution: bool,
    /// The line is empty until the engine has answered.
    line: Vec<Point>,
    /// The engine has yet to give the line, or the reason for an author's move.
    is_pending: bool,
    reason: Option<Reason>,
}

#[derive(Default)]
pub struct GomokuView {
    effects: Effects,
    aim: Aim,
    review: ReviewView,
    annotator: Annotator,
    hint: Option<Hint>,
    /// This is the computer's last move, and what it made of the position.
    outlook: Option<(Point, Evaluation)>,
    /// These are the searches that it has made since the position last changed.
    pondered: u32,
    stopwatch: Stopwatch,
    sheet: Option<OpenSheet>,
    has_begun: bool,
}

fn state<'a>(scene: &Scene<'a>) -> &'a Gomoku {
    scene.session.state()
}

fn may_move(scene: &Scene) -> bool {
    let is_seated = !scene.settings.mode.is_remote() || scene.phase == game_api::Phase::Playing;
    let has_turn = is_seated && scene.session.rules().to_move().is_some_and(|seat| scene.seating.is_local(seat));
    state(scene).review.as_ref().map_or(has_turn, |review| !review.position().is_decided())
}

fn place(point: Point, scene: &Scene) -> Result<Request, Text> {
    state(scene).check(point)?;
    if may_move(scene) && opening::awaits_button(state(scene)) {
        return Err(text!("gomoku.opening.choose_first"));
    }
    if may_move(scene) { Ok(Request::Act(state(scene).placing(point).action())) } else { Err(text!("seat.wait")) }
}

impl GomokuView {
    /// Gives what a press on `point` asks for: an author's mark, or else a stone.
    fn press(&self, point: Point, scene: &Scene) -> Result<Request, Text> {
        self.annotator.mark((point.column, point.row)).map_or_else(|| place(point, scene), Ok)
    }

    /// Asks for a step of this device's player, with the time that it took.
    fn take_step(&self, step: Request, scene: &Scene, out: &mut Requests) {
        self.stopwatch.report(scene, out);
        out.extend(tips::note_move(scene));
        out.push(step);
    }

    /// An author's line shows at once, without waiting for the engine.
    fn ask_for_help(&mut self, is_solution: bool, scene: &Scene, out: &mut Requests) {
        let line = state(scene).authors_line();
        self.hint = Some(Hint { is_solution, is_pending: line.is_empty() || !is_solution, line, reason: None });
        out.extend([Request::Hinted, Request::Command(game_api::Command::RetryEngine)]);
        puzzles::count_attempt(false, scene, out);
        Mistakes::note(false, scene, out);
    }

    fn use_tool(&mut self, command: Command, value: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let state = state(scene);
        match command {
            Command::Export => out.push(record::export(value, state)?),
            Command::Pose => out.push(Request::open(links::puzzle(state)?)),
            Command::Retry => state.review.iter().for_each(|review| self.review.retry(value, review, scene, out)),
            Command::TurningPoint => self.study(StudyCommand::Seek, value, scene, out),
            Command::PlayOn => self.sheet = Some(OpenSheet::Side),
            _ => self.review.look_deeper(command, &state.position),
        }
        self.sheet.take_if(|_| matches!(command, Command::TurningPoint | Command::Fours | Command::Threats));
        Ok(())
    }

    fn study(&mut self, command: StudyCommand, value: &str, scene: &Scene, out: &mut Requests) {
        out.extend(state(scene).review.as_ref().and_then(|review| self.annotator.command(command, value, review)));
        self.sheet.take_if(|_| matches!(command, StudyCommand::Go | StudyCommand::Prune | StudyCommand::Annotate));
    }

    /// Takes a press on the board. Only a free point is worth a complaint: any other refusal is plain to see.
    fn choose(&mut self, point: Point, scene: &Scene, out: &mut Requests) {
        // The second half of a double press must not sweep the answer away.
        if let Some(onward) = lessons::onward(scene) {
            return out.extend((!self.effects.is_moving(scene)).then_some(onward));
        }
        match self.press(point, scene) {
            Ok(request) => self.take_step(request, scene, out),
            // A touch starts a game that the computer opens, as Start does.
            Err(_) if scene.phase == game_api::Phase::Ready && !may_move(scene) && !scene.settings.mode.is_remote() => {
                out.push(Request::Command(game_api::Command::Start));
            }
            Err(reason) if may_move(scene) && state(scene).position.board().is_free(point) => self.refused(reason, out),
            Err(reason) => out.push(Request::Announce(reason)),
        }
    }

    fn take(&mut self, choice: Option<Choice>, scene: &Scene, out: &mut Requests) {
        match choice {
            Some(Choice::Magnified(point)) => {
                out.extend([Request::Vibrate(4), Request::Announce(words::describe(point, &state(scene).position))]);
            }
            // A mark is as easily taken away, so it needs no second tap.
            Some(Choice::Previewed(point)) if !self.annotator.has_pen() && place(point, scene).is_ok() => {
                out.extend([Request::Sound(sounds::PREVIEW), Request::Announce(Text::plain(point))]);
            }
            Some(Choice::Previewed(point) | Choice::Chosen(point)) => self.choose(point, scene, out),
            None => {}
        }
    }

    fn obey(&mut self, command: Command, value: &str, scene: &Scene, out: &mut Requests) -> Result<(), Text> {
        let state = state(scene);
        match command {
            Command::Moves => self.sheet = Some(OpenSheet::Record),
            Command::Puzzles => self.sheet = Some(OpenSheet::Puzzles),
            Command::Lessons => self.sheet = Some(OpenSheet::Lessons),
            Command::Next => out.push(Request::Act(Move::Next.action())),
            Command::Move => self.take_step(self.press(record::typed_point(value)?, scene)?, scene, out),
            Command::TakeBlack | Command::TakeWhite | Command::Extend | Command::Pass => {
                self.sheet = None;
                self.take_step(Request::Act(opening::move_of(command).unwrap_or(Move::Pass).action()), scene, out);
            }
            Command::Claim if self.stopwatch.may_claim(scene) => out.push(Request::Act(Move::Claim.action())),
            Command::Review => {
                // A game that is reviewed again has its notes, even if its link has to hold it as a file.
                let edits = Request::Command(game_api::Command::ShowEdits);
                out.extend([Request::open(links::review(&state.position, scene)), edits]);
            }
            Command::Undo => out.push(Request::Act(Move::Undo.action())),
            Command::Resign => out.push(Request::Act(Move::Resign(state.resigner()).action())),
            Command::Hint if may_move(scene) && state.open_procedure().is_none() => {
                self.ask_for_help(false, scene, out)
            }
            // It goes back a move at a time, and asks again.
            Command::Solution if scene.session.allows(Move::Undo.action()) && state.play == Play::Puzzle => {
                out.extend([Request::Act(Move::Undo.action()), Request::Command(command.sent())]);
            }
            Command::Solution if may_move(scene) => self.ask_for_help(true, scene, out),
            _ => self.use_tool(command, value, scene, out)?,
        }
        Ok(())
    }

    fn follow(&mut self, events: &[Event], scene: &Scene, out: &mut Requests) {
        self.effects.follow(events, scene, out);
        out.extend(threats::described(scene).into_iter().map(Request::Announce));
        self.aim.reset();
        (self.hint, self.pondered) = (None, 0);
        self.outlook.take_if(|(point, _)| state(scene).position.moves().last() != Some(point));
        puzzles::mark_outcome(scene, out);
        out.extend(lessons::mark_if_solved(scene));
        out.extend(puzzles::miss(self.outlook.map(|(_, outlook)| outlook), scene));
    }
}

impl Animation for GomokuView {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        let (state, painter) = (state(scene), &mut Painter::new(scene, picture));
        painter.board();
        if threats::are_shown(scene) {
            bands::paint_threats(&state.position, painter);
        }
        let reason = match &state.review {
            Some(review) => self.review.reason_shown(review),
            None => self.hint.as_ref().and_then(|hint| hint.reason.as_ref()),
        };
        reason.into_iter().for_each(|reason| bands::paint_reason(reason, painter));
        self.aim.paint_guides(state, painter);
        opening::paint_limits(state, painter);
        paint::on_board(scene, &self.effects.motion(scene), self.stopwatch.ticks(scene), painter);
        match &self.hint {
            Some(Hint { is_solution: true, line, .. }) => painter.sequence(&state.position, line),
            Some(Hint { line, .. }) if !line.is_empty() => painter.suggestion(line[0], state.position.to_move()),
            _ => {}
        }
        if let Some(review) = &state.review {
            self.review.paint(review, painter);
        }
        self.aim.paint(state, may_move(scene) && !self.annotator.has_pen() && !opening::awaits_button(state), painter);
    }

    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let (motion, finger) = (self.effects.is_moving(scene).then_some(0.0), self.aim.finger());
        let loupe = finger.and_then(|finger| finger.rests_in(scene.now));
        [motion, loupe, self.stopwatch.changes_in(scene)].into_iter().flatten().reduce(f64::min)
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        let events = scene.session.events::<Gomoku>();
        if let Some(review) = &state(scene).review {
            self.review.follow_main_line(review);
            self.annotator.follow(review);
        }
        // With no move to show, the last stone's motion goes on.
        match events {
            [Event::Ticked] => {}
            [Event::Missed] => puzzles::mark_outcome(scene, out),
            _ => self.follow(events, scene, out),
        }
    }

    fn replaced(&mut self, before: &Session, scene: &Scene, out: &mut Requests) {
        let (before, mut events) = (&before.state::<Gomoku>().position, Vec::new());
        // The first state that arrives was played earlier, so it is shown at rest.
        if !before.moves().is_empty() {
            Event::between(before, &state(scene).position, &mut events);
        }
        self.follow(&events, scene, out);
    }
}

impl Controller for GomokuView {
    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        let direction = match button.name {
            _ if !down => return,
            "left" => (-1, 0),
            "right" => (1, 0),
            "up" => (0, 1),
            "down" => (0, -1),
            "place" => (0, 0),
            name => return self.command(&Opaque::of(&name), "", scene, out),
        };
        let game = &state(scene).position;
        let point = self.aim.steer(direction, game.board().size());
        if direction == (0, 0) {
            self.choose(point, scene, out);
        } else {
            out.push(Request::Announce(words::describe(point, game)));
        }
    }

    /// A finger that sets off at once may be scrolling an article.
    fn holds_finger(&self) -> bool {
        self.aim.finger().is_some_and(|finger| finger.has_rested())
    }

    fn pointer(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) {
        let (state, layout) = (state(scene), Layout::of(scene));
        let graph = layout.panel.zip(state.review.as_ref());
        if graph.is_some_and(|(panel, review)| self.review.pointer(pointer, panel, review, out)) {
            return;
        }
        let choice = self.aim.point(pointer, may_move(scene) || self.annotator.has_pen(), scene);
        self.take(choice, scene, out);
        if (!may_move(scene) || self.annotator.has_pen()) && self.aim.loupe().is_none() {
            self.aim.forget_preview();
        }
    }

    fn command(&mut self, command: &Opaque, value: &str, scene: &Scene, out: &mut Requests) {
        if let Some(command) = command.read() {
            self.study(command, value, scene, out);
        } else if let Some(Err(reason)) = command.read().map(|command| self.obey(command, value, scene, out)) {
            self.refused(reason, out);
        }
    }

    fn seek(&mut self, to: u32, scene: &Scene, out: &mut Requests) {
        let (state, to) = (state(scene), to as usize);
        match &state.review {
            Some(review) => out.extend(study::along(to as u32, review)),
            None if to < state.position.moves().len() => out.push(Request::open(links::earlier(to, scene))),
            None => {}
        }
    }

    fn refused(&mut self, reason: Text, out: &mut Requests) {
        out.extend([Request::Sound(sounds::REFUSAL), Request::Notify(reason)]);
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        self.effects.prepare(scene);
        let choice = self.aim.follow_finger(scene);
        self.take(choice, scene, out);
        self.stopwatch.update(scene, out);
        threats::count_as_help(scene, out);
        out.extend(state(scene).review.as_ref().and_then(|review| self.review.news(review)).map(Request::Announce));
        out.extend(
            (!self.has_begun && state(scene).play == Play::Puzzle).then_some(Request::Fetch(&crate::puzzle::PUZZLES)),
        );
        if !self.has_begun && lessons::opens_with_list(scene) {
            self.sheet = Some(OpenSheet::Lessons);
        }
        if !std::mem::replace(&mut self.has_begun, true) && puzzles::opens_with_list(scene) {
            self.sheet = Some(OpenSheet::Puzzles);
        }
    }
}

impl Advice for GomokuView {
    fn question(&mut self, scene: &Scene) -> Option<String> {
        let state = state(scene);
        if let Some(review) = &state.review {
            return self.review.question(review, scene);
        }
        let is_top_level = state.play == Play::Computer && scene.settings.number("level") == i32::from(TOP_LEVEL);
        let ponders = is_top_level && scene.phase == game_api::Phase::Playing && may_move(scene);
        let (goal, milliseconds, among) = match &self.hint {
            Some(Hint { is_pending: true, line, .. }) if line.is_empty() => (Goal::Advise, ADVICE_MS, None),
            Some(Hint { is_pending: true, line, .. }) => (Goal::Explain, ADVICE_MS, line.first()),
            _ if ponders && self.pondered < PONDERINGS && state.open_procedure().is_none() => {
                (Goal::Analyse, PONDERING_MS, None)
            }
            _ => return None,
        };
        let mut request = computer::request(&state.position, goal, milliseconds, scene.session);
        request.among.extend(among);
        Some(request.to_string())
    }

    fn answer(&mut self, answer: &str, scene: &Scene, out: &mut Requests) -> bool {
        let state = state(scene);
        if let Some(review) = &state.review {
            let is_understood = self.review.hear(answer, review);
            self.review.queue_mistakes(review, scene, out);
            return is_understood;
        }
        let Some(answer) = computer::checked_answer(answer, &state.position) else { return false };
        let Some(hint) = self.hint.as_mut().filter(|hint| hint.is_pending) else {
            // What pondering finds stays in the engine's table. Once the end is proved there is no more to find.
            self.pondered += if matches!(answer.evaluation, Evaluation::Chance(_)) { 1 } else { PONDERINGS };
            return true;
        };
        hint.is_pending = false;
        hint.reason = answer.point.and_then(|point| answer.reason(point)).filter(|_| !hint.is_solution).cloned();
        hint.line =
            if answer.line.first() == answer.point.as_ref() { answer.line } else { answer.point.into_iter().collect() };
        out.extend([Request::Sound(sounds::CHIME), Request::Announce(words::advise(hint))]);
        true
    }

    fn overhear(&mut self, answer: &str) {
        self.outlook = Answer::parse(answer).and_then(|answer| Some((answer.point?, answer.evaluation)));
    }
}
