//! What the view says and offers around the board.

use super::links::{self, parameters};
use super::puzzles::has_failed;
use super::{Command, GomokuView, Hint, OpenSheet, lessons, may_move, opening, puzzles, record, state, tips};
use crate::board::{Rule, Stone};
use crate::opening::names as named;
use crate::paint::layout::Layout;
use crate::point::Point;
use crate::position::{Ending, Position, names};
use crate::reason;
use crate::review::{Review, kifu};
use crate::rules::Gomoku;
use crate::settings::Play;
use arcade_core::text::{Text, key, text};
use arcade_core::{Goal, Mode, Scope, Session, Step};
use game_api::{
    Control, DialogKind, GameCommand, Icon, Ladder, Mistakes, Panel, Phase, Scene, Sheet, Storage, Summary, Tip,
};

/// The status names a Renju opening for this many moves.
const NAMED_MOVES: usize = 7;

/// Gives a point and what is on it, for a screen reader.
pub fn describe(point: Point, game: &Position) -> Text {
    match (game.board().get(point), game.check(point)) {
        (Some(stone), _) => text!("gomoku.point.stone").arg(point).with(stone.text()),
        (None, Err(reason)) if game.ending().is_none() => reason.into(),
        _ => text!("gomoku.point.empty").arg(point),
    }
}

pub(super) fn advise(hint: &Hint) -> Text {
    match hint.line.first() {
        None => text!("seat.thinking"),
        Some(_) if hint.is_solution => text!("gomoku.puzzle.solution_is").arg(names(&hint.line, " ")),
        Some(&point) => text!("gomoku.try").with(reason::named(point, hint.reason.as_ref())),
    }
}

fn solution() -> Control {
    Command::Solution.tool(key!("gomoku.puzzle.solution"), Icon::Hint)
}

fn puzzle_list() -> Control {
    Command::Puzzles.tool(key!("gomoku.mode.puzzle"), Icon::Star)
}

/// Asks which side the player takes for Play on. The side to move is the usual answer.
fn sides(scene: &Scene) -> Vec<Control> {
    let game = &state(scene).position;
    let side = |(side, key, icon)| {
        let button = Control::tool(game_api::Command::Open { link: links::play_on(game, side, scene) }, key, icon);
        if side == game.to_move() { button.primary() } else { button }
    };
    let sides = [
        (Stone::Black, key!("gomoku.step.take_black"), Icon::Black),
        (Stone::White, key!("gomoku.step.take_white"), Icon::White),
    ];
    vec![
        Control::paragraph(text!("gomoku.review.which_side").with(game.to_move().text())),
        Control::row(sides.map(side).into()),
    ]
}

impl GomokuView {
    fn status_line(&self, scene: &Scene) -> Text {
        let (state, game) = (state(scene), &state(scene).position);
        let plain = game.result().unwrap_or_else(|| match state.open_procedure() {
            Some(_) => text!("gomoku.setting.opening.{}", scene.settings.text("opening")),
            None => text!("gomoku.to_move").with(game.to_move().text()),
        });
        if let Some(review) = state.review.as_ref().filter(|_| !scene.replaying) {
            return self
                .annotator
                .status()
                .unwrap_or_else(|| self.review.status(review, scene.settings.is_on("engine")));
        }
        if let Some(exercise) = state.exercise.as_ref().filter(|_| self.hint.is_none()) {
            return lessons::status(exercise, scene);
        }
        match (&self.hint, state.play) {
            (_, Play::Puzzle) if has_failed(scene) && scene.session.is_over() && game.ending().is_none() => {
                text!("gomoku.puzzle.missed")
            }
            _ if scene.replaying || !may_move(scene) => plain,
            _ if scene.phase == Phase::Paused && state.clocks().is_some() => text!("gomoku.clocks_stopped"),
            _ if state.open_procedure().is_some() => plain,
            (Some(hint), _) => advise(hint),
            (_, Play::Puzzle) => puzzles::status(self.outlook.map(|(_, outlook)| outlook), scene),
            (_, Play::Computer) => text!("seat.your_move").and(game.to_move().text()),
            _ => plain,
        }
    }
}

impl Panel for GomokuView {
    fn status(&self, scene: &Scene) -> Option<Text> {
        let game = &state(scene).position;
        let name = (game.moves().len() <= NAMED_MOVES).then(|| named::name(game)).flatten();
        Some(name.into_iter().fold(self.status_line(scene), Text::and))
    }

    /// Outside a review, the steps are the moves of the address, until play begins.
    fn step(&self, scene: &Scene) -> Option<Step> {
        let (state, at) = (state(scene), scene.session.rules().score());
        let is_set_up = matches!(state.play, Play::Computer | Play::Local) && at > 0 && !scene.session.has_begun();
        state.review.as_ref().map(Review::step).or(is_set_up.then_some(Step { first: 0, at, last: at }))
    }

    fn comment(&self, scene: &Scene) -> Option<Text> {
        let state = state(scene);
        let authors = || state.study()?.0.has_comments().then(|| Text::plain(state.comment()));
        state
            .review
            .as_ref()
            .and_then(|review| self.review.report(review))
            .or_else(|| opening::instruction(scene))
            .or_else(|| Some(lessons::words(state.exercise.as_ref()?.remark(state.position.moves()))))
            .or_else(authors)
    }

    fn choices(&self, scene: &Scene) -> Vec<Control> {
        match self.stopwatch.may_claim(scene) {
            true => vec![
                Command::Claim.tool(key!("gomoku.claim"), Icon::Trophy).primary().asking(key!("gomoku.claim.question")),
            ],
            false => opening::choices(scene),
        }
    }

    fn prompt(&self, scene: &Scene) -> Option<Text> {
        match (self.aim.loupe(), self.aim.preview(state(scene))) {
            (Some(finger), _) if finger.point(&Layout::of(scene)).is_none() => Some(text!("gomoku.lift_to_cancel")),
            (Some(_), point) => {
                point.filter(|_| !self.annotator.has_pen()).map(|point| text!("gomoku.lift").arg(point))
            }
            (None, point) => point.map(|_| text!("gomoku.tap_again")),
        }
    }

    fn tip(&self, scene: &Scene) -> Option<Tip> {
        tips::tip(scene).filter(|_| self.prompt(scene).is_none() && self.aim.loupe().is_none())
    }

    fn card_buttons(&self, scene: &Scene) -> Vec<Control> {
        vec![match state(scene).play {
            Play::Puzzle if has_failed(scene) => solution(),
            Play::Puzzle => puzzle_list(),
            Play::Lessons => lessons::list_button(),
            _ => Command::Review.tool(key!("gomoku.mode.review"), Icon::First),
        }]
    }

    /// There are five tools at most, with those of an online seat, so that they fit under the board in a small iframe.
    fn tools(&self, scene: &Scene) -> Vec<Control> {
        let (state, moves) = (state(scene), Command::Moves.tool(key!("gomoku.record.title"), Icon::List));
        if let Some(review) = &state.review {
            return self
                .annotator
                .tools(review)
                .unwrap_or_else(|| [self.review.tools(review, scene), vec![moves]].concat());
        }
        if let Some(exercise) = &state.exercise {
            return [lessons::tools(exercise, scene), vec![moves]].concat();
        }
        let is_running = matches!(scene.phase, Phase::Playing | Phase::Paused);
        let resign = Command::Resign.tool(key!("gomoku.resign"), Icon::Flag);
        let undo = Command::Undo.tool(key!("gomoku.button.undo"), Icon::Undo).enabled(state.undo_target().is_some());
        let hint = Command::Hint.tool(key!("gomoku.button.hint"), Icon::Hint);
        let hint = hint.enabled(may_move(scene) && state.open_procedure().is_none());
        let again = Control::tool(game_api::Command::Restart, key!("gomoku.puzzle.again"), Icon::Restart);
        let mut tools = match (state.play, scene.phase) {
            (Play::Puzzle, _) if has_failed(scene) => {
                vec![undo, solution(), again, Mistakes::next_button(scene).unwrap_or_else(puzzle_list)]
            }
            // The end card has the buttons, and takes its main one from here.
            (Play::Puzzle, Phase::Over) => {
                return Vec::from_iter(Mistakes::next_button(scene).or_else(|| puzzles::next(scene)));
            }
            (Play::Online, Phase::Over) => return Vec::new(),
            (Play::Online, _) => Vec::new(),
            (_, Phase::Over) => vec![undo],
            (Play::Puzzle, _) => vec![undo, hint, again.enabled(is_running), puzzle_list()],
            _ if !opening::choices(scene).is_empty() => vec![resign.enabled(is_running), undo],
            // These modes have no start card, so level, colour and rule are on offer until the first stone.
            (_, Phase::Ready) => {
                let start = Control::tool(game_api::Command::Start, key!("gomoku.start"), Icon::Play);
                let settings = game_api::Command::Show(DialogKind::Settings);
                let settings = Control::tool(settings, key!("shell.settings"), Icon::Settings);
                match (may_move(scene), state.position.moves().is_empty()) {
                    (false, _) => vec![start.primary(), settings],
                    (true, true) => vec![start, settings],
                    // A link's position is a game under way, which the next stone takes up.
                    (true, false) => vec![hint, settings],
                }
            }
            _ => vec![undo, hint, resign],
        };
        tools.push(moves);
        tools
    }

    fn sheet(&self, scene: &Scene) -> Option<Sheet> {
        if let Some(sheet) = state(scene).review.as_ref().and_then(|review| self.annotator.sheet(review)) {
            return Some(sheet);
        }
        let (title, controls) = match self.sheet.as_ref()? {
            OpenSheet::Puzzles => return Some(puzzles::sheet(scene)),
            OpenSheet::Lessons => {
                return Some(lessons::course(scene.storage).sheet(state(scene).exercise.as_ref()?.lesson.name));
            }
            OpenSheet::Side => (key!("gomoku.review.play_on"), sides(scene)),
            OpenSheet::Record => {
                let standing = match &state(scene).review {
                    Some(review) => self.review.controls(review),
                    None => vec![Control::paragraph(self.status_line(scene))],
                };
                (
                    key!("gomoku.record.title"),
                    [vec![record::facts(state(scene))], standing, record::controls(scene)]
                        .into_iter()
                        .flatten()
                        .collect(),
                )
            }
        };
        Some(Sheet { title: Text::key(title), controls })
    }

    fn close_sheet(&mut self) {
        self.sheet = None;
        self.annotator.close_sheet();
    }

    fn summary(&self, scene: &Scene) -> Option<Summary> {
        let state = state(scene);
        let title = match (state.position.ending(), scene.seating.own().map(|seat| state.colour(seat))) {
            _ if state.play == Play::Review => return None,
            _ if state.play == Play::Lessons => lessons::words("task.complete"),
            // An author's line has ended. A miss needs no card, which would take room from their reasons.
            (ending, _)
                if scene.session.rules().goal() == Some(Goal::Solved)
                    && (ending.is_none() || state.puzzle().is_some()) =>
            {
                text!("gomoku.puzzle.solved_line")
            }
            (Some(Ending::Five(winner, _)), Some(players)) => {
                let won =
                    if state.play == Play::Puzzle { key!("gomoku.puzzle.solved") } else { key!("gomoku.you_win") };
                Text::key(if *winner == players { won } else { key!("gomoku.you_lose") }).with(winner.text())
            }
            _ => state.position.result()?,
        };
        Some(Summary { title: puzzles::rating(scene).into_iter().fold(title, Text::and), rows: Vec::new() })
    }

    fn help(&self, scene: &Scene) -> Option<Vec<Text>> {
        let first = match state(scene).procedure() {
            Some(_) => text!("gomoku.opening.help.{}", scene.settings.text("opening")),
            None if state(scene).play == Play::Puzzle => state(scene).task(),
            None => text!("gomoku.mode.{}.about", scene.settings.mode.name),
        };
        let renju = (state(scene).position.rule() == Rule::Renju).then(|| text!("gomoku.help.renju"));
        Some([first, text!("gomoku.help")].into_iter().chain(renju).chain([tips::help(scene)]).collect())
    }

    fn ladders(&self, storage: &dyn Storage) -> Vec<Ladder> {
        vec![lessons::course(storage).ladder()]
    }

    fn entrance(&self, mode: &Mode, storage: &dyn Storage) -> Option<String> {
        puzzles::entrance(storage).filter(|_| mode == Play::Puzzle.mode())
    }

    fn fixed_rules(&self, session: &Session) -> Option<Text> {
        if !session.settings().text("sgf").is_empty() {
            return Some(text!("gomoku.review.fixed"));
        }
        session.state::<Gomoku>().puzzle().map(|_| text!("gomoku.puzzle.fixed"))
    }

    /// A study is shared as its file, in which the reader's lines become their own as an author.
    fn draft_link(&self, scene: &Scene) -> Option<String> {
        let review = state(scene).review.as_ref()?;
        let kifu = Some(kifu(review)).filter(|kifu| !kifu.is_empty())?;
        links::study_at(&kifu, review.shared_steps()).ok().map(links::with_study)
    }

    fn position(&self, scene: &Scene) -> Option<Vec<(String, String)>> {
        let state = state(scene);
        let game = &state.position;
        let mut parameters = match state.play {
            Play::Review => return links::study_as_shown(state.review.as_ref()?).ok(),
            Play::Lessons => return None,
            Play::Puzzle => return links::puzzle_as_shown(scene).ok(),
            _ if game.ending().is_some() => parameters(Play::Review, game),
            Play::Online => parameters(Play::Local, game),
            play => parameters(play, game),
        };
        if state.play == Play::Computer && game.ending().is_none() {
            let changed = scene.settings.changed(&[Scope::Rules]);
            parameters.extend(changed.into_iter().filter(|(name, _)| name == "level"));
            parameters.extend((state.player() == Some(Stone::White)).then(|| ("side".into(), "white".into())));
        }
        Some(parameters)
    }
}
