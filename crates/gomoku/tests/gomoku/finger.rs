//! Gomoku on a phone: the loupe, the tips, and the board's room in a small frame.

use crate::gomoku::point;
use crate::tab::{Browser, Tab, english};
use crate::view::{open, resize};
use game_api::PointerPhase::{Cancel, Down, Move, Up};
use game_api::{Command, DialogKind};
use gomoku::board::Board;
use gomoku::paint::layout::{Beside, Layout};
use gomoku::paint::loupe;
use picture::Display;

fn phone(query: &str, size: u8) -> (Tab, Layout) {
    let mut tab = open(&format!("mode=local&size={size}&{query}"));
    resize(&mut tab, 390.0, 690.0);
    tab.wait(50.0);
    let layout = Layout::new(tab.app.frame().1, size, true, Beside::Players);
    (tab, layout)
}

fn has_loupe(tab: &Tab, finger: (f32, f32)) -> bool {
    let (picture, display) = tab.app.frame();
    picture.shapes.iter().any(|shape| shape.area == loupe::area(finger, display))
}

#[test]
fn a_finger_that_rests_gets_the_loupe_and_places_as_it_lifts() {
    let (mut tab, layout) = phone("", 15);
    let at = layout.at(point("h8"));
    tab.touch(1, Down, at);
    tab.wait(150.0);
    assert!(!has_loupe(&tab, at));
    tab.wait(100.0);
    assert!(has_loupe(&tab, at) && tab.is_asleep());
    assert_eq!([tab.moves(), tab.status()], ["", "Lift to place the stone on h8"]);
    // A finger rolls as it lifts.
    tab.touch(1, Up, (at.0, at.1 - 15.0));
    tab.wait(50.0);
    assert!(tab.moves() == "h8" && !has_loupe(&tab, at));
}

#[test]
fn a_slide_places_where_it_ends_unless_it_is_called_off() {
    let (mut tab, layout) = phone("", 15);
    let (from, to, outside) = (layout.at(point("h8")), layout.at(point("o9")), (200.0, layout.board.y - 30.0));
    for steps in
        [[(1, Move, outside), (1, Up, outside)], [(1, Cancel, to), (1, Up, to)], [(2, Down, from), (1, Up, to)]]
    {
        tab.touch(1, Down, from);
        tab.touch(1, Move, to);
        steps.into_iter().for_each(|(id, phase, at)| tab.touch(id, phase, at));
        tab.touch(2, Up, from);
        assert_eq!([tab.moves(), tab.status()], ["", "Black to move"], "{steps:?}");
    }
    for (phase, at) in [(Down, from), (Move, outside), (Move, to), (Up, to)] {
        tab.touch(1, phase, at);
    }
    assert_eq!(tab.moves(), "o9");
}

#[test]
fn where_lines_are_close_the_aim_moves_less_than_the_finger() {
    let (mut tab, layout) = phone("", 20);
    let (x, y) = layout.at(point("h8"));
    tab.touch(1, Down, (x, y));
    for (slide, aimed) in [(0.56, "h8"), (0.8, "i8")] {
        tab.touch(1, Move, (x + slide * layout.spacing, y));
        assert!(tab.status().ends_with(aimed), "{}", tab.status());
    }
}

#[test]
fn the_loupe_is_whole_and_clear_of_the_finger_at_every_crossing() {
    for (width, height) in [(390.0, 690.0), (358.0, 306.0), (420.0, 320.0), (300.0, 200.0)] {
        let display = Display { width, height, ..Display::default() };
        let layout = Layout::new(&display, 15, true, Beside::Players);
        for (x, y) in Board::new(15).unwrap().points().map(|point| layout.at(point)) {
            let area = loupe::area((x, y), &display);
            assert!(area.within(display.area()) == area && !area.inset(-35.0).contains(x, y), "{x} {y} {area:?}");
        }
    }
}

#[test]
fn in_an_article_a_swipe_scrolls_until_the_finger_has_rested() {
    let mut tab = Browser::default().embed("?game=gomoku&mode=local");
    resize(&mut tab, 358.0, 335.0);
    tab.touch(1, Down, (150.0, 150.0));
    tab.touch(1, Move, (150.0, 120.0));
    assert_eq!(tab.screen()["keepsSwipes"], false);
    tab.touch(1, Cancel, (150.0, 120.0));
    tab.touch(1, Down, (150.0, 150.0));
    tab.wait(250.0);
    assert_eq!(tab.screen()["keepsSwipes"], true);
}

#[test]
fn the_first_stone_is_taught_once_for_each_device_and_help_follows_the_device() {
    let (mut tab, layout) = phone("", 15);
    let taught = |tab: &mut Tab| {
        let tip = Some(&tab.screen()["tip"]).filter(|tip| !tip.is_null()).map(|tip| english(&tip["words"]));
        tab.command(Command::Show(DialogKind::Help));
        let has_loupe = tab.controls().iter().any(|control| english(&control["label"]).contains("loupe"));
        tab.command(Command::Close);
        (tip.unwrap_or_default(), has_loupe)
    };
    assert_eq!(taught(&mut tab), ("Click a crossing, or aim with the arrows and place the stone".into(), false));
    tab.press("Enter");
    assert_eq!(taught(&mut tab), (String::new(), false));
    tab.tap((5.0, 5.0));
    assert_eq!(taught(&mut tab), ("Hold to aim and lift, or tap twice".into(), true));
    (0..2).for_each(|_| tab.tap(layout.at(point("a1"))));
    assert_eq!(taught(&mut tab), (String::new(), true));
    assert_eq!(tab.browser.stored()["gomoku:taught"], "keys,loupe");
}

#[test]
fn start_goes_with_the_first_stone_and_an_ending_has_three_buttons() {
    let (mut tab, _) = phone("", 15);
    assert!(tab.find("start").is_some());
    tab.play("h8");
    assert!(tab.find("start").is_none());
    tab.play("a1 i8 a2 j8 a3 k8 a4 l8");
    let buttons =
        Vec::from_iter(tab.card()["buttons"].as_array().unwrap().iter().map(|button| english(&button["label"])));
    assert_eq!(buttons, ["Play again", "Review", "Share"]);
}

#[test]
fn a_links_position_has_start_only_where_the_computer_is_to_move() {
    for (side, has_start) in [("black", false), ("white", true)] {
        let tab = Browser::default().open(&format!("?game=gomoku&side={side}&moves=h8i9"));
        assert_eq!(tab.find("start").is_some(), has_start);
    }
}

#[test]
fn a_small_frame_has_a_board_of_300_pixels_whatever_is_beside_it() {
    for (height, ratio, size) in (306..=400).flat_map(|height| [(height, 1.0, 15), (height, 3.0, 9), (height, 1.0, 20)])
    {
        let display = Display { width: 358.0, height: height as f32, ratio, ..Display::default() };
        for beside in [Beside::Players, Beside::Seats, Beside::Graph, Beside::Nothing] {
            let Layout { board, panel, .. } = Layout::new(&display, size, true, beside);
            assert!(board.w >= 300.0, "{height}: {board:?}");
            assert!(panel.is_some() || !(beside == Beside::Seats || beside == Beside::Graph && height >= 335));
            assert!(panel.into_iter().chain([board]).all(|area| area.within(display.area()) == area));
        }
    }
}

#[test]
fn the_players_stay_in_sight_through_an_opening() {
    for (width, height) in [(358.0, 306.0), (390.0, 420.0), (420.0, 320.0), (700.0, 400.0)] {
        let mut tab = open("mode=local&opening=swap2");
        resize(&mut tab, width, height);
        tab.play("h8 i9");
        tab.wait(50.0);
        let labels = Vec::from_iter(tab.app.frame().0.labels.iter().map(|label| label.text.to_string()));
        assert!(["Player 1", "Player 2"].iter().all(|name| labels.iter().any(|label| label == name)), "{width}");
    }
}
