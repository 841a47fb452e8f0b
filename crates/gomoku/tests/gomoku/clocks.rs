//! Clocks on one board and against the computer. Those of an online game are in `tests/net`.

use crate::GAMES;
use crate::json::Json;
use crate::rules::{detail, played};
use crate::tab::{Tab, english};
use crate::view::open;
use arcade_core::Session;
use game_api::Game;
use gomoku::advice::Request;
use shell::boundary::Input;
use shell::boundary::PageCommand;

/// Each word is an input, or a number of seconds to wait.
fn timed(query: &str, words: &str) -> Session {
    let mut game = played(&format!("mode=local&{query}"), "");
    for word in words.split(' ') {
        match word.parse::<u32>() {
            Ok(seconds) => (0..60 * seconds).for_each(|_| _ = game.step()),
            Err(_) => game.act(game.rules().action_named(word).unwrap()).unwrap(),
        }
    }
    game
}

/// Gives Black's and White's seconds, to the nearest.
fn seconds(tab: &mut Tab) -> [u32; 2] {
    ["black", "white"].map(|side| (tab.state()["detail"]["clocks"][side].as_u32().unwrap() + 500) / 1000)
}

#[test]
fn the_side_to_move_is_charged_and_gains_the_increment() {
    let game = timed("clock=60&increment=2", "h8 10 i9 3 j9 1");
    assert_eq!(detail(&game, "clocks"), "{black:61000,white:51000}");
    assert_eq!(Game::open_record(GAMES, &game.record().encode()).unwrap().1.to_json(), game.to_json());
    assert_eq!(detail(&timed("increment=2", "h8 10"), "clocks"), "null");
}

#[test]
fn a_clock_follows_its_player_through_a_swap_and_gains_once_in_a_turn() {
    let game = timed("opening=swap2&clock=60&increment=5", "h8 10 i9 10 j9 1 black");
    assert_eq!(detail(&game, "clocks"), "{black:64000,white:45000}");
}

#[test]
fn a_flag_loses_for_good() {
    let mut game = timed("clock=5", "h8 6");
    assert_eq!([detail(&game, "winner"), detail(&game, "clocks")], ["black", "{black:5000,white:0}"]);
    for word in ["i9", "undo"] {
        assert!(game.act(game.rules().action_named(word).unwrap()).is_err(), "{word}");
    }
    let mut tab = open("mode=local&clock=5");
    tab.play("h8");
    tab.wait(5100.0);
    assert_eq!(english(&tab.card()["title"]), "Black wins on time");
}

#[test]
fn no_time_passes_before_the_first_move_out_of_sight_or_in_a_reload() {
    let mut tab = open("mode=local&clock=60");
    tab.wait(20_000.0);
    tab.play("h8");
    tab.wait(10_000.0);
    assert_eq!(seconds(&mut tab), [60, 50]);
    tab.send(Input::Blur);
    tab.wait(100_000.0);
    tab.reload();
    tab.wait(100_000.0);
    assert_eq!((seconds(&mut tab), tab.moves()), ([60, 50], "h8".into()));
    tab.play("i9");
    tab.wait(5000.0);
    assert_eq!(seconds(&mut tab), [55, 50]);
}

#[test]
fn the_computer_thinks_for_less_when_its_time_is_short() {
    let thinking = |query: &str| {
        let mut tab = open(query);
        tab.play("h8");
        tab.wait(20.0);
        Request::parse(&tab.question.unwrap().1).unwrap().budget.milliseconds
    };
    assert_eq!([thinking("level=5"), thinking("level=5&clock=600"), thinking("level=5&clock=5")], [900, 900, 200]);
}

#[test]
fn only_the_top_level_thinks_on_the_players_time_and_never_out_of_sight() {
    for level in [4, 5] {
        let mut tab = open(&format!("level={level}"));
        tab.play("h8");
        tab.wait(20.0);
        tab.question = None;
        tab.send(Input::EngineAnswer("i9 chance 400 1 1 i9".into()));
        tab.wait(1000.0);
        assert_eq!((tab.moves().as_str(), tab.question.take().is_some()), ("h8 i9", level == 5));
        tab.send(Input::Blur);
        tab.send(Input::EngineAnswer("j9 chance 600 1 1 j9".into()));
        tab.wait(1000.0);
        assert_eq!((tab.moves().as_str(), &tab.question), ("h8 i9", &None));
    }
}

#[test]
fn start_alone_starts_no_clock_and_none_runs_on_an_empty_board() {
    let mut tab = open("clock=4");
    tab.click("start");
    tab.wait(10_000.0);
    assert_eq!((seconds(&mut tab), tab.phase()), ([4, 4], "playing".into()));
    tab.play("h8");
    tab.click("undo");
    tab.wait(10_000.0);
    assert_eq!((seconds(&mut tab), tab.phase()), ([4, 4], "playing".into()));

    let mut tab = open("mode=local&clock=4&moves=h8i9");
    tab.message(PageCommand::Start);
    tab.wait(10_000.0);
    tab.play("j8");
    tab.wait(1000.0);
    assert_eq!(seconds(&mut tab), [4, 3]);
}
