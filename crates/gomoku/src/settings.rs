//! Gomoku's modes, settings and buttons, and the opening position that settings describe.

use super::board::{Rule, SIZES, Stone};
use super::notation::{Kifu, MAX_SGF_BYTES, Transcript, mend, plain};
use super::position::Position;
use super::puzzle::Puzzle;
use crate::notation::NotationError;
use arcade_core::AttachmentError;
use arcade_core::SettingError;
use arcade_core::study::{Study, StudyError};
use arcade_core::text::{Message, text};
use arcade_core::{Button, DAILY_SEEDS, Holder, Kind, Mode, Pace, Random, Ranking, Scope, Setting, Settings};

/// The settings describe no game that can be played. A fault of the notation is held as its words.
#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum SetupError {
    #[message(transparent)]
    Setting(SettingError),
    #[message(transparent)]
    Study(StudyError),
    #[message(transparent)]
    Notation(NotationError),
    #[message(transparent)]
    Data(AttachmentError),
    #[message("gomoku.fault.setting")]
    Points { setting: &'static str, fault: NotationError },
    #[message("gomoku.fault.sgf")]
    Sgf(NotationError),
    #[message("gomoku.fault.puzzle_setting")]
    NotForNumberedPuzzle { setting: String },
    #[message("gomoku.opening.needs_renju")]
    NeedsRenju,
}

/// These are in the order of [`MODES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Computer,
    Local,
    Lessons,
    Puzzle,
    Review,
    Online,
}

impl Play {
    pub fn of(settings: &Settings) -> Self {
        let index = MODES.iter().position(|mode| mode.name == settings.mode.name).unwrap_or_default();
        [Self::Computer, Self::Local, Self::Lessons, Self::Puzzle, Self::Review, Self::Online][index]
    }

    pub fn mode(self) -> &'static Mode {
        &MODES[self as usize]
    }
}

const fn mode(name: &'static str, opponent: Holder) -> Mode {
    Mode { name, pace: Pace::Patient, ranking: Ranking::Unranked, seeded: false, opponent: Some(opponent) }
}

pub static MODES: [Mode; 6] = [
    // The seed decides how the computer varies, and the best game is the shortest win.
    Mode { ranking: Ranking::FewestMoves, seeded: true, ..mode("computer", Holder::Engine) },
    mode("local", Holder::Device),
    mode("lessons", Holder::Engine),
    Mode { seeded: true, ..mode("puzzle", Holder::Engine) },
    mode("review", Holder::Device),
    mode("online", Holder::Peer),
];

type Names = &'static [&'static str];

const ALL: Names = &[];
const MATCHES: Names = &["computer", "local", "online"];
const OFFLINE: Names = &["computer", "local", "puzzle", "review"];
/// A lesson has its own rule and size.
const FREE: Names = &["computer", "local", "puzzle", "review", "online"];
const LEVELS: Kind = Kind::Choice(&["1", "2", "3", "4", "5"]);
/// This is the room for a full board of numbered moves.
const POINTS: Kind = Kind::Text { longest: 4000 };

const fn rule(name: &'static str, kind: Kind, default: &'static str, modes: Names) -> Setting {
    Setting { name, kind, default, scope: Scope::Rules, modes }
}

const fn look(name: &'static str, kind: Kind, default: &'static str) -> Setting {
    Setting { name, kind, default, scope: Scope::Look, modes: ALL }
}

pub static SETTINGS: &[Setting] = &[
    rule("level", LEVELS, "2", &["computer"]),
    rule("side", Kind::Choice(&["black", "white"]), "black", &["computer", "online"]),
    rule("rule", Kind::Choice(&["freestyle", "standard", "renju"]), "freestyle", FREE),
    rule("size", Kind::Number { min: *SIZES.start() as i32, max: *SIZES.end() as i32, decimals: 0 }, "15", FREE),
    rule("opening", Kind::Choice(&["free", "swap1", "swap2", "taraguchi10"]), "free", MATCHES),
    rule("clock", Kind::Number { min: 0, max: 7200, decimals: 0 }, "0", MATCHES),
    rule("increment", Kind::Number { min: 0, max: 600, decimals: 0 }, "0", MATCHES),
    rule("moves", POINTS, "", OFFLINE),
    rule("setup_black", POINTS, "", OFFLINE),
    rule("setup_white", POINTS, "", OFFLINE),
    rule("first", Kind::Text { longest: 5 }, "black", OFFLINE),
    rule("sgf", Kind::File { longest: MAX_SGF_BYTES, mend: Some(mend) }, "", &["review", "puzzle"]),
    rule("accept", Kind::Text { longest: 5 }, "lines", &["puzzle"]),
    rule("puzzle", Kind::Text { longest: 4 }, "", &["puzzle"]),
    rule("lesson", Kind::Text { longest: 40 }, "", &["lessons"]),
    // A review only hands the level on to Play on, so another level is not another study.
    Setting { modes: &["review"], ..look("level", LEVELS, "2") },
    Setting { modes: &["review"], ..look("engine", Kind::Switch, "1") },
    look("coordinates", Kind::Switch, "1"),
    look("numbers", Kind::Switch, "0"),
    look("threats", Kind::Switch, "0"),
    look("black", Kind::Colour, "#26233a"),
    look("white", Kind::Colour, "#fbf7ee"),
    look("board", Kind::Colour, "#e9bd77"),
    look("hit_radius", Kind::Number { min: 10, max: 75, decimals: 2 }, "0.65"),
];

const fn button(name: &'static str, keys: Names, gamepad: &'static [u8], modes: Names) -> Button {
    Button { name, keys, gamepad, press: None, release: None, slot: None, modes }
}

pub static BUTTONS: &[Button] = &[
    button("left", &["ArrowLeft"], &[14], ALL),
    button("right", &["ArrowRight"], &[15], ALL),
    button("up", &["ArrowUp"], &[12], ALL),
    button("down", &["ArrowDown"], &[13], ALL),
    button("place", &["Enter", "Space"], &[0], ALL),
    button("undo", &["KeyZ"], &[1], &["computer", "local", "lessons", "puzzle"]),
    button("hint", &["KeyH"], &[3], &["computer", "local", "lessons", "puzzle"]),
    button("back", &["KeyZ", "Comma"], &[4], &["review"]),
    button("forward", &["KeyX", "Period"], &[5], &["review"]),
    button("first", &["Home"], &[6], &["review"]),
    button("last", &["End"], &[7], &["review"]),
];

pub fn rule_of(settings: &Settings) -> Rule {
    Rule::parse(settings.text("rule")).unwrap_or_default()
}

pub fn stone_of(settings: &Settings, name: &str) -> Result<Stone, SetupError> {
    let value = settings.text(name);
    Ok(Stone::parse(value)
        .ok_or_else(|| SettingError::new(name, value, text!("accepts.choice").arg("black, white")))?)
}

/// Returns whether a puzzle from a study is also solved by any first move that is no mistake.
pub fn accepts_sound_moves(settings: &Settings) -> Result<bool, SetupError> {
    match settings.text("accept") {
        "lines" => Ok(false),
        "sound" => Ok(true),
        value => Err(SettingError::new("accept", value, text!("accepts.choice").arg("lines, sound")).into()),
    }
}

/// Returns whether the settings set up a position of their own.
pub fn has_stones(settings: &Settings) -> bool {
    crate::puzzle::STONE_SETTINGS.iter().any(|name| !settings.text(name).is_empty())
}

/// Records of daily puzzles depend on this, so it stays as it is when the list grows.
const DAILY_PUZZLES: u32 = 60;

/// Gives the shipped puzzle that the settings ask for. Without a number or a position it is the day's, or else the
/// first.
pub fn puzzle_of(settings: &Settings, seed: u64) -> Result<Option<Puzzle>, SetupError> {
    if has_stones(settings) || Play::of(settings) != Play::Puzzle {
        return Ok(None);
    }
    if let Some((name, _)) = settings.changed(&[Scope::Rules]).iter().find(|(name, _)| name != "puzzle") {
        return Err(SetupError::NotForNumberedPuzzle { setting: name.clone() });
    }
    crate::puzzle::PUZZLES.text()?;
    let written = settings.text("puzzle");
    let number = match written {
        "" if u32::try_from(seed).is_ok_and(|date| DAILY_SEEDS.contains(&date)) => {
            Some(1 + Random::new(seed, 0).below(DAILY_PUZZLES))
        }
        "" => Some(1),
        _ => written.parse().ok(),
    };
    let accepts = || text!("accepts.whole").arg(1).arg(Puzzle::all().count());
    let puzzle = Puzzle::all().find(|puzzle| Some(puzzle.number) == number);
    Ok(puzzle.map(Some).ok_or_else(|| SettingError::new("puzzle", written, accepts()))?)
}

/// Gives what a review opens: the study in `sgf`, or else the opening as a study of one line.
pub fn kifu(settings: &Settings, seed: u64) -> Result<Kifu, SetupError> {
    let read = if Play::of(settings) == Play::Puzzle { Kifu::puzzle_from_sgf } else { Kifu::from_sgf };
    match settings.text("sgf") {
        "" => Ok(Kifu::of(&opening(settings, seed)?)?),
        sgf => read(sgf, rule_of(settings)).map_err(SetupError::Sgf),
    }
}

/// Gives the position that a game starts from.
pub fn opening(settings: &Settings, seed: u64) -> Result<Position, SetupError> {
    if let Some(puzzle) = puzzle_of(settings, seed)? {
        return Ok(puzzle.position()?);
    }
    stones(settings)
}

/// Gives the position that the setup stones and the moves make.
pub fn stones(settings: &Settings) -> Result<Position, SetupError> {
    let refusal = |setting, fault| SetupError::Points { setting, fault };
    let size = settings.number("size") as u8;
    let mut transcript = Transcript { size, first: Some(stone_of(settings, "first")?), ..Transcript::default() };
    let mut game = transcript.play(rule_of(settings));
    // Played after each parameter, so that a fault is laid at the right one.
    for (name, stone) in [("setup_black", Some(Stone::Black)), ("setup_white", Some(Stone::White)), ("moves", None)] {
        let points = plain::points(settings.text(name), size).map_err(|fault| refusal(name, fault))?;
        match stone {
            Some(stone) => transcript.setup.extend(points.iter().map(|&point| (stone, point))),
            None => transcript.study = Study::from_main_line(points)?,
        }
        game = Ok(transcript.play(rule_of(settings)).map_err(|fault| refusal(name, fault))?);
    }
    Ok(game?)
}
