//! Every legal move of every lesson is played through the rules, and its verdict is compared with the solver's. None of
//! the generator's judging is used.

use arcade_core::{Rules, Settings};
use gomoku::action::Move;
use gomoku::course::Lesson;
use gomoku::point::Point;
use gomoku::position::Position as Game;
use gomoku::rules::Gomoku;
use gomoku_engine::position::Position;
use gomoku_engine::solver::Solver;
use training::gomoku::course::{HORIZON, lessons};

fn position(game: &Game) -> Position {
    Position::new(game.rule(), game.board(), game.to_move())
}

fn win(position: Position, plies: i32) -> Option<i32> {
    Solver::new(position, u32::MAX).shortest_win(plies).unwrap()
}

/// Gives the plies in which the side that has just moved would win if the other passed.
fn threat(game: &Game, plies: i32) -> Option<i32> {
    let mut passed = position(game);
    passed.pass();
    win(passed, plies)
}

/// Returns whether the side that has just moved wins after every reply. `likely` is tried first, to save time.
fn wins_against_all(game: &Game, likely: Option<Point>) -> bool {
    let before = position(game);
    let mut replies = likely.into_iter().chain(game.board().points()).filter(|&reply| game.check(reply).is_ok());
    replies.all(|reply| {
        let (mut next, mut refereed) = (before.clone(), game.clone());
        next.play(reply.into());
        refereed.play(reply).unwrap();
        refereed.ending().is_none() && win(next, HORIZON - 2).is_some()
    })
}

/// `game` stands just after the player's move.
fn works(task: &str, game: &Game, reply: Option<Point>) -> bool {
    let is_safe = || win(position(game), HORIZON).is_none();
    match task {
        _ if game.ending().is_some() => true,
        "task.defend" => is_safe(),
        "task.four" => threat(game, 1).is_some() && is_safe(),
        "task.three" => threat(game, 3) == Some(3) && is_safe(),
        "task.prepare" => threat(game, HORIZON).is_some_and(|plies| plies > 3) && is_safe(),
        _ => wins_against_all(game, reply),
    }
}

fn act(state: &mut Gomoku, made: Move) {
    state.act(made.action(), &mut Vec::new()).unwrap();
}

/// Checks every move from the player's turn on, and gives a state in which the position is solved.
fn prove(turn: &Gomoku) -> Gomoku {
    let (exercise, mut solved) = (turn.exercise.as_ref().unwrap(), None);
    for point in turn.position.board().points().filter(|&point| turn.check(point).is_ok()) {
        let mut state = turn.clone();
        act(&mut state, Move::Place(point));
        let (game, word) = (state.position.clone(), exercise.remark(state.position.moves()));
        let place = || format!("{} {}: {}", exercise.lesson.name, exercise.number, gomoku::advice::Run(game.moves()));
        let is_right = state.mistake().is_none();
        assert_eq!(is_right, works(exercise.task, &game, state.authors_line().first().copied()), "{}", place());
        while state.to_move() == Some(state.own_seat().other()) {
            let reply = state.authors_line()[0];
            act(&mut state, Move::Place(reply));
        }
        if is_right {
            let end = if state.is_exercise_solved() { state } else { prove(&state) };
            solved.get_or_insert(end);
            continue;
        }
        let answer = state.position.moves().len() - game.moves().len();
        let is_lost = state.position.ending().is_some_and(|ending| ending.winner() == Some(game.to_move()));
        assert!(answer > 0 && is_lost == word.starts_with("lost."), "{} is answered by {word}", place());
        assert!(!is_lost || win(position(&game), HORIZON).is_some(), "{} loses by force", place());
        act(&mut state, Move::Undo);
        assert_eq!(state.position, turn.position);
    }
    solved.expect("a move that works")
}

fn prove_lesson(name: &str) {
    let given = [("mode", "lessons"), ("lesson", name)].map(|(name, value)| (name.into(), value.into()));
    let mut state = Gomoku::new(&Settings::parse(&gomoku::SPEC, &given).unwrap(), 0).unwrap();
    loop {
        if let Some(moves) = state.exercise.as_ref().unwrap().task.strip_prefix("task.win") {
            assert_eq!(win(position(&state.position), HORIZON), Some(2 * moves.parse::<i32>().unwrap() - 1), "{name}");
        }
        state = prove(&state);
        if state.outcome().is_some() {
            break;
        }
        act(&mut state, Move::Next);
    }
}

#[test]
fn the_solver_agrees_with_a_lesson_of_each_kind_on_every_move() {
    ["five", "block-three", "four", "open-three", "four-three", "trap"].into_iter().for_each(prove_lesson);
}

#[test]
#[ignore = "release suite"]
fn release_the_solver_agrees_with_every_lesson_on_every_move() {
    Lesson::all().iter().for_each(|lesson| prove_lesson(lesson.name));
}

#[test]
fn the_generator_makes_a_named_lesson_and_refuses_an_unknown_one() {
    let lines = lessons(&["block-four".into()], 7, |_| {}).unwrap();
    assert_eq!(lines[0], "#blocking,block-four,freestyle");
    assert_eq!(lines.iter().filter(|line| line.ends_with(",right.held_four")).count(), 3, "{lines:?}");
    assert_eq!(lessons(&["cheese".into()], 7, |_| {}), Err("no lesson is called cheese".into()));
}
