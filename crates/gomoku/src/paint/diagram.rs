//! A position, a study or a record as a book prints it: cropped, with numbered moves and the author's marks.

use super::crop::Crop;
use super::{Motion, Painter, bands, marks, stones};
use crate::SPEC;
use crate::board::Stone;
use crate::notation::{self, Kifu};
use crate::point::Point;
use crate::position::{Position, names};
use crate::rules::Gomoku;
use crate::settings::{self, Play};
use arcade_core::study::{Line, Mark, Notes, Path, Symbol};
use arcade_core::text::{Text, key, text};
use arcade_core::{DAILY_SEEDS, Rules, Settings, Spec, Step};
use game_api::study::Sidelines;
use game_api::{Diagram, Illustrator, Opened, Parameters, Sideline};
use picture::{Display, Picture};
use serde_json::Value;

pub static ILLUSTRATOR: Illustrator = Illustrator {
    spec: Spec { buttons: &[], ..SPEC },
    parameters: &["moves", "setup_black", "setup_white", "sgf", "puzzle"],
    position,
    record: |timeline, settings| Box::new(Figure::new(timeline.whole().state::<Gomoku>().clone(), settings, false)),
    read,
};

/// This is the distance between lines in an article, in CSS pixels, and the width at which they move closer.
const SPACING: f32 = 36.0;
const WIDEST: f32 = 520.0;

fn read(text: &str) -> Option<Result<Parameters, Text>> {
    notation::recognise(text).map(|kifu| Ok(parameters(&kifu?)?))
}

/// A study that is more than a link holds gives up its variations, and then its notes.
fn parameters(kifu: &Kifu) -> Result<Parameters, notation::NotationError> {
    kifu.parameters()
        .or_else(|_| kifu.without_variations()?.parameters())
        .or_else(|_| Kifu::of(&kifu.game()?)?.parameters())
}

fn position(settings: &Settings, seed: u64) -> Opened {
    let is_puzzle = Play::of(settings) == Play::Puzzle;
    let is_daily = is_puzzle && u32::try_from(seed).is_ok_and(|date| DAILY_SEEDS.contains(&date));
    if !settings::has_stones(settings) && settings.text("puzzle").is_empty() && !is_daily {
        return Ok(None);
    }
    Ok(Some(Box::new(Figure::new(Gomoku::new(settings, seed)?, settings.clone(), is_puzzle))))
}

struct Figure {
    /// The game stands at the last step.
    game: Gomoku,
    settings: Settings,
    /// This is the study's node after each number of moves, as far as the game follows it.
    line: Vec<Path>,
    /// This is a puzzle that is yet to be solved. It has one step, and nothing of the solution goes into its crop.
    is_posed: bool,
    sidelines: Option<Sidelines<Position>>,
    crop: Crop,
    shown: Position,
}

impl Figure {
    fn new(game: Gomoku, settings: Settings, is_posed: bool) -> Self {
        let (shown, board) = (game.position.clone(), game.position.board());
        let mut points: Vec<Point> = board.points().filter(|&point| board.get(point).is_some()).collect();
        let (mut line, mut all_notes) = (Vec::new(), Vec::new());
        if let Some((study, end)) = game.study() {
            line.push(Path::ROOT);
            line.extend(study.trail(end).into_iter().map(|(node, _)| node));
            all_notes.extend(line.iter().map(|&node| study.notes(node)));
        }
        let sidelines = game.review.as_ref().map(Sidelines::new);
        for (point, notes) in sidelines.iter().flat_map(Sidelines::steps) {
            points.push(point);
            all_notes.push(notes);
        }
        for notes in all_notes {
            points.extend(marks::shown(&notes.marks).iter().map(marks::point));
            points.extend(marks::shown(&notes.lines).iter().flat_map(marks::ends));
        }
        // A solver needs to see the room that there is to play in.
        let crop = Crop::around(&points, if is_posed { 3 } else { 1 }, board.size());
        Self { game, settings, line, is_posed, sidelines, crop, shown }
    }

    fn notes(&self) -> Option<&Notes> {
        let main = || Some(self.game.study()?.0.notes(*self.line.get(self.shown.moves().len())?));
        self.sidelines.as_ref().and_then(Sidelines::notes).or_else(main)
    }

    fn marks(&self) -> &[Mark] {
        self.notes().map_or(&[], |notes| marks::shown(&notes.marks))
    }

    fn lines(&self) -> &[Line] {
        self.notes().map_or(&[], |notes| &notes.lines)
    }

    /// Gives the task, or the move that was just played and what it led to.
    fn situation(&self) -> Text {
        let (game, moves) = (&self.shown, self.shown.moves());
        let standing = game.result().unwrap_or_else(|| text!("gomoku.to_move").with(game.to_move().text()));
        match moves.last() {
            _ if self.is_posed => self.game.task(),
            None => standing,
            Some(point) => {
                let glyph = self.notes().and_then(|notes| notes.annotation).map_or("", |annotation| annotation.glyph());
                let played = text!("gomoku.figure.move").arg(moves.len()).with(game.to_move().other().text());
                played.arg(format!("{point}{glyph}")).with(standing)
            }
        }
    }
}

fn describe(mark: &Mark) -> Text {
    let name = match &mark.symbol {
        Symbol::Label(label) => Text::quote(label),
        Symbol::Triangle => text!("gomoku.mark.triangle"),
        Symbol::Square => text!("gomoku.mark.square"),
        Symbol::Circle => text!("gomoku.mark.circle"),
        Symbol::Cross => text!("gomoku.mark.cross"),
    };
    text!("gomoku.figure.mark").with(name).arg(marks::point(mark))
}

fn describe_line(line: &Line) -> Text {
    let [from, to] = marks::ends(line);
    Text::key(if line.is_arrow { key!("gomoku.figure.arrow") } else { key!("gomoku.figure.line") }).arg(from).arg(to)
}

impl Diagram for Figure {
    fn step(&self) -> Step {
        let (at, last) = (self.shown.moves().len() as u32, self.game.score());
        let main = Step { first: if self.is_posed { last } else { 0 }, at, last };
        self.sidelines.as_ref().and_then(Sidelines::step).unwrap_or(main)
    }

    fn seek(&mut self, to: u32) {
        let end = &self.game.position;
        self.shown = match self.sidelines.as_mut().and_then(|sidelines| sidelines.seek(to)) {
            Some(position) => position.clone(),
            None if to < self.game.score() => end.after(to as usize),
            None => end.clone(),
        };
    }

    fn sidelines(&self) -> Vec<Sideline> {
        self.sidelines.as_ref().map(|sidelines| sidelines.list(|point| point.to_string())).unwrap_or_default()
    }

    fn enter(&mut self, variation: u32) -> bool {
        self.sidelines.as_mut().map_or(variation == 0, |sidelines| sidelines.enter(variation))
    }

    fn size(&self) -> (f32, f32) {
        let (width, height) = self.crop.extent(self.settings.is_on("coordinates"));
        let spacing = SPACING.min(WIDEST / width);
        ((width * spacing).round(), (height * spacing).round())
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        let layout = self.crop.layout(display, self.settings.is_on("coordinates"));
        let painter = &mut Painter { settings: &self.settings, display, layout, picture };
        let wood = painter.wood();
        painter.picture.plate(layout.board, wood, display.palette.edge(), display.fit(layout.spacing / 18.0));
        painter.grid();
        if self.settings.is_on("threats") && self.game.puzzle().is_none() {
            bands::paint_threats(&self.shown, painter);
        }
        let mut motion = Motion::at_rest(&self.shown);
        motion.forbidden.retain(|&point| layout.shows(point));
        stones::paint(&self.shown, self.marks(), !self.is_posed, &motion, painter);
        marks::paint_lines(self.lines(), painter);
    }

    fn comment(&self) -> String {
        self.notes().map(|notes| notes.comment.clone()).unwrap_or_default()
    }

    fn description(&self) -> Text {
        /// More would take minutes to hear.
        const MARKS_NAMED: usize = 26;
        let (game, board) = (&self.shown, self.shown.board());
        let stones = |stone: Stone| (stone.text(), board.stones(stone).collect());
        let lists = [
            stones(Stone::Black),
            stones(Stone::White),
            (text!("gomoku.record.forbidden"), game.forbidden()),
            (text!("gomoku.record.line"), game.winning_line().to_vec()),
        ];
        let lists = lists.into_iter().filter(|(_, points)| !points.is_empty());
        let lists = lists.map(|(name, points)| text!("gomoku.record.list").with(name).arg(names(&points, " ")));
        let rule = text!("gomoku.setting.rule.{}", game.rule().name());
        let sentences = [text!("gomoku.figure.board").arg(board.size()).with(rule)].into_iter().chain(lists);
        let marks = self.marks().iter().map(describe).chain(self.lines().iter().map(describe_line));
        let sentences = sentences.chain(marks.take(MARKS_NAMED));
        sentences.fold(self.situation(), |all, next| text!("gomoku.figure.then").with(all).with(next))
    }

    fn detail(&self) -> Value {
        let mut detail = self.game.detail_at(&self.shown, self.comment());
        if self.is_posed {
            detail["goal"] = "open".into();
        }
        detail
    }
}
