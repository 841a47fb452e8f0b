//! What the settings say about how a game starts: its board and pieces, its study and its task.

use super::board::Board;
use super::dealer;
use super::drill::{self, DRILL, Drill};
use super::fumen::{self, Fumen, MAX_CHARACTERS, Quiz};
use super::lesson::Lesson;
use super::piece::Kind;
use super::task::Task;
use super::tuning::LONGEST_QUEUE;
use arcade_core::text::{Text, key, text};
use arcade_core::{Kind as SettingKind, Scope, Setting, SettingError, Settings, StartError};

const fn practice(name: &'static str, kind: SettingKind) -> Setting {
    Setting { name, kind, default: "", scope: Scope::Rules, modes: &["practice"] }
}

pub const BOARD: Setting = practice("board", SettingKind::Text { longest: 400 });
pub const QUEUE: Setting = practice("queue", SettingKind::Text { longest: LONGEST_QUEUE });
/// This is a piece's letter, or `NO_HOLD`.
pub const HOLD: Setting = practice("hold", SettingKind::Text { longest: 10 });
pub const NO_HOLD: &str = "off";
pub const FUMEN: Setting = practice("fumen", SettingKind::File { longest: MAX_CHARACTERS, mend: None });
pub const GOAL: Setting = practice("goal", SettingKind::Text { longest: 20 });
/// This is the name of a lesson. With none, the course starts from the first.
pub const LESSON: Setting = Setting { modes: &["lessons"], ..practice("lesson", SettingKind::Text { longest: 40 }) };

#[derive(Clone)]
pub struct Setup {
    /// This is the opening as the settings give it. A study takes the place of its board.
    pub(super) given: Opening,
    pub has_hold: bool,
    pub study: Option<Fumen>,
    pub task: Option<Task>,
    pub lesson: Option<Lesson>,
    /// This is one of `drill::NAMES`.
    pub drill: Option<&'static str>,
}

/// This is a position to play from.
#[derive(Clone)]
pub struct Opening {
    pub board: Board,
    pub hold: Option<Kind>,
    pub queue: Vec<Kind>,
    /// The author gave the queue. Otherwise it is the pieces that the study's pages go on to place.
    pub is_queue_stated: bool,
}

impl Setup {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, StartError> {
        let refusal = |name, accepts| SettingError::new(name, settings.text(name), Text::key(accepts));
        let [board, queue, hold, code, goal] =
            [BOARD, QUEUE, HOLD, FUMEN, GOAL].map(|setting| settings.text(setting.name));
        let queue = dealer::parse_queue(queue).ok_or_else(|| refusal(QUEUE.name, key!("blocks.accepts.queue")))?;
        let board = match settings.mode.name {
            "classic" => Board::new(settings.number("cols") as i8, settings.number("rows") as i8),
            _ => Board::parse(board).ok_or_else(|| refusal(BOARD.name, key!("blocks.accepts.board")))?,
        };
        let has_hold = hold != NO_HOLD;
        let hold = match dealer::parse_queue(hold).as_deref() {
            Some(kinds @ ([] | [_])) => kinds.first().copied(),
            _ if !has_hold => None,
            _ => return Err(refusal(HOLD.name, key!("blocks.accepts.hold")).into()),
        };
        let lesson = match settings.mode.name {
            "lessons" => Some(
                crate::lesson::COURSE.text().map(|_| Lesson::named(settings.text(LESSON.name)))?.ok_or_else(|| {
                    let names: Vec<&str> = Lesson::all().map(|lesson| lesson.name).collect();
                    SettingError::new(
                        LESSON.name,
                        settings.text(LESSON.name),
                        text!("accepts.choice").arg(names.join(", ")),
                    )
                })?,
            ),
            _ => None,
        };
        let (code, goal) = lesson.map_or((code, goal), |lesson| (lesson.fumen, lesson.goal));
        let study = if code.is_empty() { None } else { Some(fumen::read(code).map_err(Text::from)?) };
        let mut task = Task::parse(goal, study.as_ref())?;
        let mut given = Opening { board, hold, is_queue_stated: !queue.is_empty(), queue };
        let drill = drill::NAMES
            .iter()
            .copied()
            .find(|name| settings.mode.name == "drill" && *name == settings.text(DRILL.name));
        if let Some(name) = drill.filter(|name| *name != drill::FINESSE) {
            let (dealt, board, queue) = Drill::deal(name, seed)?.ok_or_else(|| text!("blocks.drill.damaged"))?;
            (task, given) = (Some(Task::Drill(dealt)), Opening { board, hold: None, queue, is_queue_stated: true });
        }
        Ok(Self { given, has_hold, study, task, lesson, drill })
    }

    /// Tells how many pages the player may turn to. With a task, the later ones are its solution.
    pub fn pages(&self) -> usize {
        self.study.as_ref().filter(|_| self.task.is_none()).map_or(1, Fumen::count)
    }

    /// Gives the first page of a task's solution whose piece the queue and the hold do not give in time, with that
    /// piece.
    pub fn unplayable_page(&self) -> Option<(usize, Kind)> {
        let (study, Opening { hold, queue, .. }) =
            (self.study.as_ref().filter(|_| !matches!(self.task, None | Some(Task::Choose(_))))?, self.opening(0));
        let mut pieces = Quiz { hold, queue, rest: String::new() };
        let placed =
            study.pages_from(0).enumerate().filter_map(|(index, page)| Some((index, page.locked_piece()?.kind)));
        placed.take(LONGEST_QUEUE).find(|&(_, kind)| {
            let swapped = pieces.hold.or(pieces.queue.get(1).copied()).filter(|_| self.has_hold);
            let is_at_hand = [pieces.queue.first().copied(), swapped].contains(&Some(kind));
            pieces.play(kind);
            !is_at_hand
        })
    }

    /// On the first page, the `queue` and `hold` settings outrank a quiz.
    pub fn opening(&self, page: usize) -> Opening {
        let Some(study) = &self.study else { return self.given.clone() };
        let mut opening = Opening::of_page(study, page);
        if page == 0 {
            opening.hold = self.given.hold.or(opening.hold);
            if self.given.is_queue_stated {
                (opening.queue, opening.is_queue_stated) = (self.given.queue.clone(), true);
            }
        }
        opening.hold = opening.hold.filter(|_| self.has_hold);
        opening
    }
}

impl Opening {
    fn of_page(study: &Fumen, index: usize) -> Self {
        let (page, (mut hold, queue)) = (study.page(index), study.quiz_pieces(index));
        let mut queue = queue.to_vec();
        if queue.is_empty() {
            queue.extend(hold.take());
        }
        let is_queue_stated = !queue.is_empty();
        if !is_queue_stated {
            let pages = study.pages_from(index).take(LONGEST_QUEUE);
            queue.extend(pages.filter_map(|page| page.locked_piece()).map(|piece| piece.kind));
        }
        if queue.is_empty() {
            queue.extend(page.piece.map(|piece| piece.kind));
        }
        Self { board: page.board.clone(), hold, queue, is_queue_stated }
    }
}
