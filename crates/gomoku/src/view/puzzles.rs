//! The list of puzzles, the marks on the solved ones, the rating, and how an attempt is going.

use super::state;
use crate::action::Move;
use crate::advice::Evaluation;
use crate::puzzle::{FIRST_EASY, Puzzle, Theme};
use crate::rating::Attempts;
use arcade_core::text::{Text, key, text};
use arcade_core::{DAILY_SEEDS, Goal};
use game_api::{Arrangement, Command, Control, Icon, Mistakes, Request, Requests, Scene, Sheet, Storage};

/// The value holds numbers, parted by spaces, among the names of the solved lessons.
const SOLVED_KEY: &str = "gomoku:solved";
/// [`Attempts`] reads the value.
const ATTEMPTS_KEY: &str = "gomoku:attempts";
/// A defender that expects more thousandths of a point than this has escaped. With fewer, it may only have failed to
/// see the end of a long win.
const ESCAPED: u16 = 150;
/// Ratings that differ by less are equally good to try next.
const NEAR: u32 = 50;

/// Gives `None` for a puzzle that a link sets up itself.
fn current(scene: &Scene) -> Option<Puzzle> {
    state(scene).puzzle()
}

fn solved(scene: &Scene) -> Vec<u32> {
    scene.storage.get(SOLVED_KEY).unwrap_or_default().split(' ').filter_map(|number| number.parse().ok()).collect()
}

fn attempts(scene: &Scene) -> Attempts {
    let mut attempts = Attempts::parse(&scene.storage.get(ATTEMPTS_KEY).unwrap_or_default());
    // Whoever solved puzzles before attempts were counted is no newcomer either.
    attempts.began_at_first_grade |= solved(scene).iter().any(|&number| !attempts.has(number));
    attempts
}

fn append(key: &str, word: &str, scene: &Scene) -> Request {
    Request::Store { key: key.into(), value: Some(scene.storage.get(key).unwrap_or_default() + word) }
}

/// Only the first attempt at a puzzle counts, and asking for help loses it.
pub fn count_attempt(is_solved: bool, scene: &Scene, out: &mut Requests) {
    let is_new = |puzzle: &Puzzle| !attempts(scene).has(puzzle.number) && !solved(scene).contains(&puzzle.number);
    out.extend(
        current(scene).filter(is_new).map(|puzzle| append(ATTEMPTS_KEY, &Attempts::word(puzzle, is_solved), scene)),
    );
}

pub fn mark_outcome(scene: &Scene, out: &mut Requests) {
    Mistakes::note_goal(scene, out);
    let Some((Puzzle { number, .. }, goal)) = current(scene).zip(scene.session.rules().goal()) else { return };
    if goal != Goal::Open {
        count_attempt(goal == Goal::Solved, scene, out);
    }
    if goal == Goal::Solved && !solved(scene).contains(&number) {
        out.push(append(SOLVED_KEY, &format!("{number} "), scene));
    }
}

fn rating_words(scene: &Scene) -> Text {
    text!("shell.named").with(text!("gomoku.puzzle.rating")).arg(attempts(scene).rating())
}

/// Only numbered puzzles are rated.
pub fn rating(scene: &Scene) -> Option<Text> {
    current(scene).map(|_| rating_words(scene))
}

/// Someone who comes back without naming a puzzle wants the list, not the first one again.
pub fn opens_with_list(scene: &Scene) -> bool {
    let is_fresh = scene.session.log().actions() == 0 && scene.settings.text("puzzle").is_empty();
    let is_daily = u32::try_from(scene.session.seed()).is_ok_and(|date| DAILY_SEEDS.contains(&date));
    let is_past = |puzzle: Puzzle| {
        solved(scene).iter().any(|&number| number == puzzle.number || (number >= FIRST_EASY && !is_daily))
    };
    is_fresh && current(scene).is_some_and(is_past)
}

fn link(number: u32) -> String {
    format!("?game=gomoku&mode=puzzle&puzzle={number}")
}

/// The mode's bare address is puzzle 1, a win in three, so whoever has solved none starts at the easiest.
pub fn entrance(storage: &dyn Storage) -> Option<String> {
    let has_solved = storage.get(SOLVED_KEY).unwrap_or_default().bytes().any(|byte| byte.is_ascii_digit());
    (!has_solved).then(|| link(FIRST_EASY))
}

fn opener(puzzle: Puzzle, label: Text) -> Control {
    Control::button(Command::Open { link: link(puzzle.number) }, label)
}

/// The button to the unsolved puzzle that is nearest to the player's rating. Those that were missed come last.
pub fn next(scene: &Scene) -> Option<Control> {
    let (solved, here, attempts) = (solved(scene), current(scene), attempts(scene));
    let (rating, open) =
        (attempts.rating(), Puzzle::all().filter(|&puzzle| !solved.contains(&puzzle.number) && Some(puzzle) != here));
    // Among those that are near enough, another theme than the last makes a change.
    let repeats = |puzzle: &Puzzle| here.is_some_and(|here| here.theme == puzzle.theme);
    let next = open
        .min_by_key(|puzzle| (attempts.has(puzzle.number), puzzle.rating.abs_diff(rating) / NEAR, repeats(puzzle)))?;
    Some(opener(next, text!("gomoku.puzzle.next")).icon(Icon::Right).primary())
}

fn heading(puzzle: &Puzzle) -> Text {
    let theme = text!("gomoku.theme.{}", puzzle.theme.name());
    if puzzle.theme == Theme::Win || puzzle.grade() == 0 {
        puzzle.grade_text()
    } else {
        theme.and(text!("gomoku.setting.rule.{}", puzzle.rule.name()))
    }
}

pub fn sheet(scene: &Scene) -> Sheet {
    let (solved, here) = (solved(scene), current(scene));
    // The easy puzzles have the last numbers, and come first.
    let mut all: Vec<Puzzle> = Puzzle::all().collect();
    let hard = all.len().min(FIRST_EASY as usize - 1);
    all = [&all[hard..], &all[..hard]].concat();
    let mut controls = vec![Control::paragraph(
        text!("gomoku.puzzle.count").arg(solved.len()).arg(all.len()).and(rating_words(scene)),
    )];
    controls.extend(next(scene));
    for group in all.chunk_by(|one, other| heading(one) == heading(other)) {
        let entry = |&puzzle: &Puzzle| {
            let key =
                if solved.contains(&puzzle.number) { key!("gomoku.puzzle.done") } else { key!("gomoku.puzzle.open") };
            opener(puzzle, Text::key(key).arg(puzzle.number)).current(Some(puzzle) == here)
        };
        let cells = Control::group(Arrangement::Cells, group.iter().map(entry).collect());
        controls.extend([Control::heading(heading(&group[0])), cells]);
    }
    Sheet { title: text!("gomoku.mode.puzzle"), controls }
}

pub fn has_failed(scene: &Scene) -> bool {
    scene.session.rules().goal() == Some(Goal::Failed)
}

/// Records a miss if `outlook`, the defender's from its last move, shows that the win is gone.
pub fn miss(outlook: Option<Evaluation>, scene: &Scene) -> Option<Request> {
    let has_escaped = outlook?.chance() > ESCAPED && scene.session.rules().goal() == Some(Goal::Open);
    has_escaped.then(|| Request::Act(Move::Miss.action()))
}

/// Gives the status line on the solver's turn.
pub fn status(outlook: Option<Evaluation>, scene: &Scene) -> Text {
    let state = state(scene);
    match outlook {
        Some(Evaluation::Loss(plies)) => text!("gomoku.puzzle.right").arg(plies.div_ceil(2)),
        _ if has_failed(scene) => text!("gomoku.puzzle.missed"),
        Some(_) => text!("gomoku.puzzle.doubt"),
        None if state.position == state.opening => state.task(),
        // After an undo or a reload nothing is known of the moves so far, which may have spoiled the win.
        None => text!("gomoku.to_move").with(state.position.to_move().text()),
    }
}
