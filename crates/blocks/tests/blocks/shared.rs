//! A match for two at one device.

use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use blocks::paint::layout::Layout;
use game_api::Command;
use game_api::PointerPhase::{Down, Move, Up};
use picture::Display;
use shell::boundary::{Colours, Gamepad, Input, PageCommand};

fn open() -> Tab {
    let mut tab = Browser::default().open("?game=blocks&mode=local&seed=5");
    tab.message(PageCommand::Start);
    tab.wait(2000.0);
    tab
}

fn touched(scheme: &str) -> Tab {
    let mut tab = Browser::default().open(&format!("?game=blocks&mode=local&seed=5&touch={scheme}"));
    tab.send(Input::Display {
        width: 760.0,
        height: 1000.0,
        ratio: 1.0,
        colours: Colours::default(),
        reduced_motion: false,
    });
    tab.tap((10.0, 10.0));
    tab.wait(2000.0);
    tab
}

/// Gives a field of the first player and of the second.
fn both(tab: &mut Tab, field: &str) -> [String; 2] {
    let detail = &tab.state()["detail"];
    [&detail[field], &detail["opponent"][field]].map(|value| value.to_string())
}

/// Gives the leftmost and the rightmost filled column of each board's floor.
fn floors(tab: &mut Tab) -> [(usize, usize); 2] {
    let detail = &tab.state()["detail"];
    [&detail["board"], &detail["opponent"]["board"]].map(|board| {
        let rows = Vec::from_iter(board.as_array().unwrap().iter().map(|row| row.text()));
        let filled = || rows.iter().flat_map(|row| row.match_indices(|cell| cell != '.')).map(|(column, _)| column);
        (filled().min().unwrap(), filled().max().unwrap())
    })
}

fn assert_at_own_left_and_right_walls(tab: &mut Tab) {
    let [(first, _), (_, second)] = floors(tab);
    assert_eq!((first, second), (0, 9));
}

#[test]
fn each_has_keys_of_their_own_and_both_repeat_at_once() {
    let mut tab = open();
    for key in ["KeyA", "ArrowRight"] {
        tab.key(key, true);
    }
    tab.wait(600.0);
    tab.press("Space");
    assert_eq!(both(&mut tab, "pieces"), ["1", "0"]);
    tab.press("Enter");
    assert_at_own_left_and_right_walls(&mut tab);
    // R lies beside the first player's keys.
    tab.press("KeyR");
    tab.reload();
    assert_eq!(both(&mut tab, "pieces"), ["1", "1"]);
}

#[test]
fn either_player_can_win_and_the_card_names_them() {
    for (key, wins, winner, title) in
        [("Space", ["0", "3"], "opponent", "Player 2 wins 3–0"), ("Enter", ["3", "0"], "you", "Player 1 wins 3–0")]
    {
        let mut tab = open();
        while tab.phase() != "over" {
            tab.press(key);
            tab.wait(100.0);
        }
        assert_eq!(
            (both(&mut tab, "wins"), tab.state()["detail"]["winner"].text()),
            (wins.map(String::from), winner.into())
        );
        assert_eq!(english(&tab.card()["title"]), title);
        tab.wait(1000.0);
        tab.press(key);
        assert_eq!(both(&mut tab, "wins"), ["0", "0"]);
    }
}

#[test]
fn two_gamepads_have_a_board_each_and_a_single_one_has_the_second() {
    let mut tab = open();
    let push = |tab: &mut Tab, place, connected, pressed: &[u8]| {
        tab.send(Input::Gamepad(Gamepad { place, connected, pressed: pressed.into(), ..Gamepad::default() }));
    };
    push(&mut tab, 0, 2, &[14]);
    push(&mut tab, 1, 2, &[15]);
    tab.wait(600.0);
    push(&mut tab, 0, 2, &[3]);
    push(&mut tab, 1, 2, &[3]);
    assert_at_own_left_and_right_walls(&mut tab);
    push(&mut tab, 0, 1, &[7]);
    assert_eq!(both(&mut tab, "pieces"), ["1", "2"]);
}

#[test]
fn face_to_face_the_far_half_is_turned_round_and_both_fingers_count() {
    let mut tab = touched("gestures");
    let labels = &tab.app.frame().0.labels;
    assert!(
        labels.iter().any(|label| label.is_turned) && labels.iter().all(|label| label.is_turned == (label.y < 500.0))
    );
    // Both slide to the left of the screen, and flick towards their own edge.
    for (phase, x, out) in [(Down, 600.0, 0.0), (Move, 300.0, 0.0), (Move, 300.0, 100.0), (Up, 300.0, 100.0)] {
        tab.touch(1, phase, (x, 700.0 + out));
        tab.touch(2, phase, (x, 300.0 - out));
        tab.wait(20.0);
    }
    assert_at_own_left_and_right_walls(&mut tab);
}

#[test]
fn both_can_place_by_tap_at_once() {
    let mut tab = touched("tap");
    // The first touches the left wall of the near well, and the second what is for them the right wall of theirs.
    let grid = Layout::half(&Display { width: 760.0, height: 500.0, ..Display::default() }).grid;
    for phase in [Down, Up] {
        tab.touch(1, phase, (grid.x + 5.0, 900.0));
        tab.touch(2, phase, (760.0 - grid.x - grid.w + 5.0, 100.0));
        tab.wait(50.0);
    }
    assert_at_own_left_and_right_walls(&mut tab);
    tab.reload();
    assert_eq!(both(&mut tab, "pieces"), ["1", "1"]);
}

#[test]
fn the_keys_of_two_players_leave_those_of_one_alone() {
    let mut tab = open();
    tab.command(Command::Show(game_api::DialogKind::Keys));
    tab.command(Command::BindKey { button: "p1-drop".into() });
    tab.press("KeyC");
    tab.command(Command::Close);
    tab.message(PageCommand::Start);
    tab.press("KeyC");
    assert_eq!(both(&mut tab, "pieces"), ["1", "0"]);
    let mut alone = tab.browser.open("?game=blocks&mode=practice&queue=t");
    alone.press("KeyC");
    assert!(alone.state()["detail"]["hold"].is_string());
}
