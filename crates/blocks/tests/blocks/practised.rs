//! What practised players expect: finesse, rates, splits, handling in milliseconds, a count-in and a quick restart.

use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::table::{refusal, settings};
use crate::{GAME, player, practice, start};
use game_api::{Command, DialogKind};
use shell::boundary::PageCommand;

#[test]
fn a_finesse_fault_is_a_press_more_than_the_place_needs() {
    let faults = |piece: &str, script: &str| {
        let mut table = practice("", piece);
        table.tap(script);
        table.game().position.tally.faults
    };
    assert_eq!(["drop", "left left drop", "ccw drop", "cw cw drop"].map(|script| faults("t", script)), [0; 4]);
    assert_eq!(["left right drop", "left*3 drop", "cw*3 drop"].map(|script| faults("t", script)), [1; 3]);
    assert_eq!(faults("o", "cw drop"), 1);
    assert_eq!(faults("t", "down left right drop"), 0, "a tuck or a spin is not judged");
    let mut table = practice("", "t");
    table.hold("left", 30);
    table.tap("drop");
    assert_eq!(table.game().position.tally.faults, 0);
}

#[test]
fn pieces_a_second_show_during_play() {
    let mut table = start("mode=sprint");
    player::play(&mut table, 10, false);
    let labels = table.labels();
    assert!(labels.contains(&"2.00".into()), "{labels:?}");
}

#[test]
fn a_sprint_is_split_against_the_best_one() {
    let mut sprint = start("mode=sprint");
    while !sprint.session.is_over() {
        player::play(&mut sprint, 1, false);
    }
    let browser = Browser::default();
    let run = |start_late: f64| {
        let mut tab = browser.open("?game=blocks&mode=sprint&seed=7");
        tab.message(PageCommand::Start);
        while !tab.screen()["count"].is_null() {
            tab.wait(1.0);
        }
        let (began, record) = (tab.now, sprint.session.record());
        for (tick, action) in record.log.iter() {
            tab.wait((began + start_late + (f64::from(tick) + 0.5) * 1000.0 / 60.0 - tab.now).max(0.0));
            let button = GAME.spec.buttons.iter().find(|button| button.press == Some(action)).unwrap();
            tab.press(button.keys[0]);
        }
        let rows = tab.card()["table"]["widget"]["value"]["rows"].members();
        Vec::from_iter(rows.filter(|row| english(&row[0]).ends_with("0 lines")).map(|row| english(&row[1])))
    };
    let (first, later) = (run(0.0), run(500.0));
    assert!(first.len() >= 3 && first.iter().all(|split| !split.contains('+')), "{first:?}");
    assert!(later.len() == first.len() && later.iter().all(|split| split.ends_with("+0.50")), "{later:?}");
}

#[test]
fn handling_is_given_and_shown_in_milliseconds_and_kept_in_ticks() {
    assert_eq!(
        ["7", "117ms", "110ms", "116.7 ms"].map(|typed| settings(&GAME, &format!("delay={typed}")).number("delay")),
        [7; 4]
    );
    assert!(refusal(&GAME, "delay=2000ms").contains("1000"));
    let mut tab = Browser::default().open("?game=blocks&mode=sprint");
    tab.command(Command::Show(DialogKind::Settings));
    tab.click("try_handling");
    assert_eq!(english(&tab.control("setting:delay")["about"]), "167 ms");
    tab.fill("setting:delay", "6");
    tab.fill("setting:repeat", "0");
    tab.key("ArrowLeft", true);
    tab.wait(125.0);
    assert!(tab.state()["detail"]["piece"]["cells"].members().any(|cell| cell[0] == 0), "{}", tab.state()["detail"]);
}

#[test]
fn a_race_starts_after_ready_and_go_and_restarts_with_one_key() {
    let mut tab = Browser::default().open("?game=blocks&mode=sprint");
    tab.press("Space");
    for word in ["Ready", "Go!"] {
        tab.wait(100.0);
        assert_eq!((english(&tab.screen()["count"]), tab.state()["tick"].as_u32()), (word.into(), Some(0)));
        tab.wait(300.0);
    }
    tab.wait(500.0);
    tab.press("Space");
    assert!(tab.state()["tick"].as_u32() > Some(20) && tab.state()["detail"]["pieces"] == 1);
    tab.press("KeyR");
    assert_eq!((tab.phase(), tab.state()["detail"]["pieces"].as_u32()), ("playing".into(), Some(0)));
}

/// Lets the count-in run out, and then less time than a direction's delay.
fn leftmost_column_after_go(tab: &mut Tab) -> Option<u8> {
    while !tab.screen()["count"].is_null() {
        assert_eq!(tab.state()["tick"], 0);
        tab.wait(10.0);
    }
    tab.wait(140.0);
    tab.state()["detail"]["piece"]["cells"]
        .members()
        .filter_map(|cell| cell[0].as_u32().map(|number| number as u8))
        .min()
}

#[test]
fn a_direction_held_in_the_count_in_charges_and_does_not_start_the_clock() {
    for mode in ["sprint", "ultra", "dig", "versus"] {
        let mut tab = Browser::default().open(&format!("?game=blocks&mode={mode}"));
        tab.press("Space");
        tab.wait(100.0);
        tab.key("ArrowLeft", true);
        assert_eq!(english(&tab.screen()["count"]), "Ready");
        assert_eq!(leftmost_column_after_go(&mut tab), Some(0), "{mode}");
        let mut replay = Browser::default().open(&format!("?at=end#r={}", tab.state()["record"].text()));
        assert_eq!(replay.state()["digest"], tab.state()["digest"]);

        tab.press("KeyR");
        assert_eq!(leftmost_column_after_go(&mut tab), Some(0), "it is still held after a restart of {mode}");
        tab.press("KeyR");
        tab.key("ArrowLeft", false);
        tab.press("ArrowRight");
        assert!(matches!(leftmost_column_after_go(&mut tab), Some(3 | 4)), "nothing is held in {mode}");
    }
}

#[test]
fn the_direction_that_starts_a_game_charges_only_where_there_is_a_count_in() {
    for (mode, charges) in [("sprint", true), ("marathon", false)] {
        let mut tab = Browser::default().open(&format!("?game=blocks&mode={mode}"));
        tab.key("ArrowLeft", true);
        assert_eq!(leftmost_column_after_go(&mut tab) == Some(0), charges, "{mode}");
    }
}
