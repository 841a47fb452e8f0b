//! The themed puzzles, and the rating.

use crate::gomoku::point;
use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use gomoku::advice::{Budget, Evaluation, Goal, Request};
use gomoku::board::{Rule, Stone};
use gomoku::notation::Kifu;
use gomoku::point::Point;
use gomoku::position::{Position as Game, names};
use gomoku::puzzle::{Puzzle, Theme};
use gomoku::rating::Attempts;
use gomoku::renju;
use gomoku_engine::Engine;
use gomoku_engine::cells::Cell;
use gomoku_engine::position::Position;
use gomoku_engine::solver::{Solver, only_defence};
use std::collections::BTreeSet;

const NODES: u32 = 200_000;

fn of_theme(theme: Theme) -> impl Iterator<Item = (Puzzle, Position, i32)> {
    Puzzle::all().filter(move |puzzle| puzzle.theme == theme).map(|puzzle| {
        let game = puzzle.position().unwrap();
        (puzzle, Position::new(game.rule(), game.board(), game.to_move()), 2 * puzzle.length as i32 - 1)
    })
}

#[test]
fn every_rule_has_every_theme_and_no_position_comes_twice() {
    for (theme, rule) in Theme::ALL[1..].iter().flat_map(|&theme| Rule::ALL.map(|rule| (theme, rule))) {
        let count = of_theme(theme).filter(|(puzzle, ..)| puzzle.rule == rule).count();
        assert!(count >= 30 || (theme == Theme::Foul && rule != Rule::Renju), "{theme:?} {rule:?}");
    }
    let positions: Vec<String> = Puzzle::all().map(|puzzle| names(puzzle.position().unwrap().moves(), "")).collect();
    assert_eq!(BTreeSet::from_iter(&positions).len(), positions.len());
    assert_eq!(
        arcade_core::checksum(positions[..395].join(" ").as_bytes()),
        0x890c_e151,
        "records name a puzzle by its line"
    );
    assert_eq!(arcade_core::checksum(positions[395..467].join(" ").as_bytes()), 0x7e53_269d, "and so the easy ones");
}

/// Returns whether a move leaves a five that no reply stops, by the referee's rules alone and with nothing of the
/// solver's.
fn is_won_in_two(game: &Game) -> bool {
    let after = |game: &Game, point| {
        let mut next = game.clone();
        next.play(point).is_ok().then_some(next)
    };
    let can_finish =
        |game: &Game| game.board().points().filter_map(|point| after(game, point)).any(|end| end.is_decided());
    game.board().points().filter_map(|point| after(game, point)).any(|attacked| {
        let mut passed = attacked.clone();
        let mut replies = game.board().points().filter_map(|point| after(&attacked, point));
        passed.play_recorded(Point::PASS).is_ok() && can_finish(&passed) && replies.all(|next| can_finish(&next))
    })
}

#[test]
fn the_referee_agrees_on_which_fouls_are_won_in_two() {
    for (puzzle, ..) in of_theme(Theme::Foul) {
        assert_eq!(is_won_in_two(&puzzle.position().unwrap()), puzzle.length == 2, "{puzzle:?}");
    }
}

/// The solver tries only threats, and the engine tries quiet moves too.
#[test]
fn every_puzzle_states_the_length_of_its_quickest_win() {
    let mut engine = Engine::new(|| 0.0);
    for (puzzle, mut position, plies) in Theme::ALL.into_iter().flat_map(of_theme) {
        if puzzle.theme == Theme::Defence {
            position.pass();
        }
        let (rule, board, to_move) = (puzzle.rule, position.board().clone(), position.to_move());
        let (budget, goal) = (Budget::nodes(20_000), Goal::Rank(1));
        let answer = engine.answer(&Request { rule, board, to_move, seed: 0, budget, goal, among: Vec::new() });
        let found = if let Evaluation::Win(plies) = answer.evaluation { Some(i32::from(plies)) } else { None };
        let proved = Solver::new(position, 10 * NODES).shortest_win(plies).unwrap();
        assert_eq!(proved.into_iter().chain(found).min(), Some(plies), "{puzzle:?}");
    }
}

#[test]
fn the_figures_of_the_four_three_article_have_no_quicker_win_than_the_one_it_teaches() {
    let article = include_str!("../../../../web/articles/article-four-three.md");
    let figures = article.split("```").filter(|block| block.contains("Black to play and win."));
    let solutions = figures.map(|block| {
        let start = Kifu::from_sgf(block.split_once('\n').unwrap().1, Rule::Freestyle).unwrap().start;
        let mut solver = Solver::new(Position::new(start.rule(), start.board(), start.to_move()), NODES);
        assert_eq!(solver.shortest_win(7), Ok(Some(7)));
        names(&Vec::from_iter(solver.winning_moves(7).unwrap().into_iter().map(Point::from)), " ")
    });
    assert_eq!(solutions.collect::<Vec<_>>(), ["i8 i9", "g6 f7"]);
}

#[test]
fn each_win_by_fours_takes_exactly_its_moves() {
    for (puzzle, position, plies) in of_theme(Theme::Fours) {
        assert_eq!(Solver::by_fours(position, NODES).shortest_win(plies), Ok(Some(plies)), "{puzzle:?}");
    }
}

#[test]
fn each_win_by_threats_needs_more_than_fours() {
    for (puzzle, position, plies) in of_theme(Theme::Threats) {
        // The quickest win of this one has a quiet move, which saves a move on the unbroken threats.
        let plies = if puzzle.number == 266 { plies + 2 } else { plies };
        assert_eq!(Solver::new(position.clone(), NODES).shortest_win(plies), Ok(Some(plies)), "{puzzle:?}");
        assert_eq!(Solver::by_fours(position, NODES).shortest_win(25), Ok(None), "{puzzle:?}");
    }
}

#[test]
fn each_defence_is_the_only_move_that_does_not_lose_by_force() {
    for (puzzle, position, _) in of_theme(Theme::Defence) {
        assert_eq!(only_defence(position, 13, NODES), Ok(puzzle.defence.map(Into::into)), "{puzzle:?}");
    }
}

/// Returns whether White has a four whose block the referee forbids.
fn is_foul_forced(game: &Game) -> bool {
    let (board, mut passed) = (game.board(), game.clone());
    let mut fouls = board.points().filter(|&point| board.is_free(point) && renju::forbidden(board, point).is_some());
    let makes_five = |passed: &Game, foul| {
        let mut after = passed.clone();
        after.play(foul).is_ok() && after.ending().is_some()
    };
    game.ending().is_none() && passed.play_recorded(Point::PASS).is_ok() && fouls.any(|foul| makes_five(&passed, foul))
}

/// Returns whether a win within `plies` forces a foul against one of Black's defences. The longest may avoid it.
fn wins_through_foul(game: &Game, plies: i32) -> bool {
    let position = |game: &Game| Position::new(game.rule(), game.board(), game.to_move());
    let after = |game: &Game, cell: Cell| {
        let mut next = game.clone();
        next.play(cell.into()).unwrap();
        next
    };
    Solver::new(position(game), NODES).winning_moves(plies).unwrap().into_iter().any(|attack| {
        let attacked = after(game, attack);
        let goes_on = |defence| wins_through_foul(&after(&attacked, defence), plies - 2);
        is_foul_forced(&attacked)
            || (plies > 3 && !attacked.is_decided() && position(&attacked).candidates().iter().any(goes_on))
    })
}

#[test]
fn each_foul_is_won_through_a_four_that_the_referee_forbids_black_to_block() {
    for (puzzle, position, plies) in of_theme(Theme::Foul) {
        let (mut solver, game) = (Solver::new(position, NODES), puzzle.position().unwrap());
        assert_eq!((game.to_move(), solver.shortest_win(plies)), (Stone::White, Ok(Some(plies))), "{puzzle:?}");
        assert!(wins_through_foul(&game, plies), "{puzzle:?}");
    }
}

#[test]
fn the_task_names_the_theme_and_any_rule_but_freestyle() {
    let task = |number: usize| attempt(&Browser::default(), Puzzle::all().nth(number - 1).unwrap()).status();
    assert!(task(76).ends_with("to win in 3, by fours alone"), "{}", task(76));
    assert_eq!(task(364), "White to win in 2, by forcing a foul · Renju");
}

fn attempt(browser: &Browser, puzzle: Puzzle) -> Tab {
    browser.open(&format!("?game=gomoku&mode=puzzle&puzzle={}", puzzle.number))
}

fn rating(browser: &Browser) -> u32 {
    Attempts::parse(&browser.stored().remove("gomoku:attempts").unwrap_or_default()).rating()
}

#[test]
fn only_the_first_attempt_at_a_puzzle_moves_the_rating() {
    let browser = Browser::default();
    let [first, second, third] = [0, 1, 2].map(|index| of_theme(Theme::Defence).nth(index).unwrap().0);
    let solve = |puzzle: Puzzle| {
        let mut tab = attempt(&browser, puzzle);
        assert!(tab.status().ends_with("to play: find the only defence"), "{}", tab.status());
        tab.play(&puzzle.defence.unwrap().to_string());
        assert_eq!(tab.detail("goal"), "solved");
        tab
    };
    let tab = solve(first);
    let raised = rating(&browser);
    assert!(raised > 590 && tab.card().text().contains(&raised.to_string()), "{}", tab.card());

    let mut tab = attempt(&browser, second);
    assert!(second.position().unwrap().board().is_free(point("a1")));
    tab.play("a1");
    let lowered = rating(&browser);
    assert!(tab.detail("goal") == "failed" && lowered < raised);
    tab.click("restart");
    solve(second);
    assert_eq!(rating(&browser), lowered);

    let mut tab = attempt(&browser, third);
    tab.click("hint");
    assert_eq!(english(&tab.screen()["status"]), format!("Try {}", third.defence.unwrap()));
    assert!(rating(&browser) < lowered, "a hint loses the attempt");
}

#[test]
fn the_next_puzzle_is_near_the_rating_of_a_weak_solver_and_of_a_strong_one() {
    for skill in [900, 1700] {
        let browser = Browser::default();
        for _ in 0..30 {
            let mut tab = attempt(&browser, Puzzle::all().next().unwrap());
            tab.click("puzzles");
            let link = tab.control("Next")["command"].text();
            let number: String =
                link.split("puzzle=").nth(1).unwrap().chars().take_while(char::is_ascii_digit).collect();
            let puzzle = Puzzle::all().nth(number.parse::<usize>().unwrap() - 1).unwrap();
            let before = browser.stored().remove("gomoku:attempts").unwrap_or_default();
            browser.store("gomoku:attempts", &(before + &Attempts::word(puzzle, puzzle.rating <= skill)));
        }
        assert!(rating(&browser).abs_diff(skill) <= 100, "{skill}: {}", rating(&browser));
    }
}

#[test]
fn a_newcomer_starts_among_sixty_easy_puzzles_or_more() {
    let easy = Vec::from_iter(Puzzle::all().filter(|puzzle| puzzle.grade() == 0));
    assert!(easy.len() >= 60 && easy.iter().all(|puzzle| puzzle.number > 395 && puzzle.length <= 2));
    let mut tab = attempt(&Browser::default(), Puzzle::all().next().unwrap());
    tab.click("puzzles");
    tab.control(&format!("0 of {} solved · Your rating 500", Puzzle::all().count()));
    tab.click("Next");
    assert!(easy.iter().any(|puzzle| tab.link().ends_with(&format!("puzzle={}", puzzle.number))), "{}", tab.link());

    tab.browser.store("gomoku:solved", "396 ");
    let opens_list = |query| !tab.browser.open(&format!("?game=gomoku&mode=puzzle{query}")).ui()["sheet"].is_null();
    assert_eq!(["", "&seed=daily"].map(opens_list), [true, false]);
}

#[test]
fn a_rating_from_an_earlier_release_stays_as_it_was() {
    let released = [
        (include_str!("../../../../tests/data/v1/storage.json"), 900),
        (include_str!("../../../../tests/data/v2/storage.json"), 985),
    ];
    for (storage, rating) in released {
        let (browser, storage) = (Browser::default(), crate::json::parse(storage));
        for key in ["gomoku:solved", "gomoku:attempts"] {
            storage[key].as_str().into_iter().for_each(|value| browser.store(key, value));
        }
        let mut tab = attempt(&browser, Puzzle::all().nth(9).unwrap());
        tab.click("puzzles");
        let lines = Vec::from_iter(tab.controls().iter().map(|control| english(&control["label"])));
        assert!(lines.iter().any(|line| line.ends_with(&format!("Your rating {rating}"))), "{:?}", &lines[..2]);
    }
    // A merge puts either browser's attempts first.
    for merged in ["268+ +396", "+396 268+"] {
        assert!(Attempts::parse(merged).rating() > 950, "{merged}");
    }
}

#[test]
fn the_menu_leads_to_the_easiest_puzzle_until_one_is_solved() {
    let browser = Browser::default();
    for (solved, query) in [("five ", "&puzzle=396"), ("five 396 ", "")] {
        browser.store("gomoku:solved", solved);
        let mut tab = browser.open("");
        tab.click("gomoku:learn");
        tab.click("Puzzles");
        assert_eq!(tab.link(), format!("?game=gomoku&mode=puzzle{query}"));
    }
}
