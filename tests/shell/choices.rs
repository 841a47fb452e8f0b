//! The menu, the lists of modes and the first sheet of Settings: what a player chooses from.

use crate::GAMES;
use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use arcade_core::Pace;
use game_api::{Command, DialogKind, PadChange};
use serde_json::{Value, json};

fn phone() -> Browser {
    let mut browser = Browser::default();
    browser.is_touch = true;
    browser
}

fn pad_button(tab: &Tab, name: &str) -> Option<Value> {
    tab.screen()["pad"]["buttons"].members().find(|button| button["name"] == name).cloned()
}

#[test]
fn one_press_on_the_menu_plays_each_game() {
    for game in GAMES {
        let mut tab = phone().open("");
        let tile = tab.screen()["tiles"].members().find(|tile| tile["widget"]["value"]["game"] == game.spec.name);
        tab.operate(&tile.unwrap().clone(), "");
        assert_eq!(tab.phase(), "playing", "{}", game.spec.name);
        // A clock waits until the player has seen the game.
        let has_clock = game.spec.modes[game.spec.featured].pace == Pace::Live;
        tab.wait(300.0);
        assert_eq!(tab.state()["tick"], 0);
        tab.wait(1700.0);
        assert_eq!(tab.state()["tick"] != 0, has_clock, "{}", game.spec.name);
    }
}

#[test]
fn the_menu_starts_a_newcomer_at_the_first_level_and_a_bare_address_does_not() {
    let level = |tab: &mut Tab| {
        tab.show(DialogKind::Settings);
        tab.control("setting:level")["value"].text()
    };
    let mut tab = phone().open("");
    tab.click("Gomoku");
    assert_eq!(level(&mut tab), "1");
    assert_eq!(level(&mut phone().open("?game=gomoku")), "2");

    tab.fill("setting:level", "2");
    let mut later = tab.browser.open("");
    later.click("Gomoku");
    assert_eq!(level(&mut later), "2");
}

#[test]
fn settings_marks_the_buttons_until_another_touch_scheme_is_chosen() {
    let mut tab = phone().open("?game=blocks");
    tab.show(DialogKind::Settings);
    assert_eq!(tab.control("setting:touch")["value"], "buttons");
    tab.fill("setting:touch", "tap");
    assert_eq!(tab.control("setting:touch")["value"], "tap");
}

#[test]
fn every_mode_is_listed_once_with_a_picture_and_a_line() {
    for game in GAMES {
        let mut tab = phone().open("");
        tab.click(&format!("{}:modes", game.spec.name));
        let entries = Vec::from_iter(tab.controls().into_iter().filter(|entry| entry["widget"]["type"] == "button"));
        for entry in &entries {
            assert!(entry["art"]["strokes"].members().count() > 1 && !english(&entry["about"]).is_empty(), "{entry}");
        }
        for mode in game.spec.modes {
            let name = shell::names::mode(&game.spec, mode).to_string();
            assert_eq!(entries.iter().filter(|entry| english(&entry["label"]) == name).count(), 1, "{name}");
        }
    }
}

#[test]
fn no_first_sheet_has_more_than_eight_controls_or_anything_to_type() {
    for browser in [phone(), Browser::default()] {
        for (game, mode) in GAMES.iter().flat_map(|game| game.spec.modes.iter().map(move |mode| (game, mode))) {
            let mut tab = browser.open(&format!("?game={}&mode={}", game.spec.name, mode.name));
            tab.show(DialogKind::Settings);
            let kinds = tab.ui()["sheet"]["controls"].members().map(|control| control["widget"]["type"].text());
            let kinds = Vec::from_iter(kinds.filter(|kind| kind != "paragraph"));
            // The eighth closes the sheet.
            assert!((2..=7).contains(&kinds.len()), "{}: {kinds:?}", mode.name);
            assert!(!kinds.iter().any(|kind| kind == "number" || kind == "text"), "{}: {kinds:?}", mode.name);
        }
    }
}

#[test]
fn a_preset_sets_all_its_values_and_is_marked_only_while_they_stand() {
    let mut tab = phone().open("?game=gomoku");
    tab.show(DialogKind::Settings);
    tab.fill("preset:clock", "10");
    assert!(tab.link().contains("clock=600") && tab.link().contains("increment=5"), "{}", tab.link());
    assert_eq!(tab.control("preset:clock")["value"], "10");
    tab.click("show:advanced");
    tab.fill("setting:increment", "7");
    tab.show(DialogKind::Settings);
    assert_eq!(tab.control("preset:clock")["value"], "");
}

#[test]
fn handling_is_set_over_a_live_board_which_leads_back_to_the_game() {
    let mut tab = Browser::default().open("?game=blocks&mode=sprint");
    tab.show(DialogKind::Settings);
    tab.click("try_handling");
    tab.fill("preset:handling", "instant");
    assert_eq!(tab.control("setting:repeat")["value"], "0");
    tab.key("ArrowLeft", true);
    tab.wait(150.0);
    assert!(tab.state()["detail"]["piece"]["cells"].members().any(|cell| cell[0] == 0));
    tab.key("ArrowLeft", false);
    tab.click("end_trial");
    assert!(tab.link().contains("mode=sprint"), "{}", tab.link());
    tab.show(DialogKind::Settings);
    assert_eq!(tab.control("preset:handling")["value"], "instant");
}

#[test]
fn an_authors_tuning_is_in_embed_and_a_player_sees_it_only_to_undo_it() {
    let is_offered = |link: &str| {
        let mut tab = Browser::default().open(link);
        tab.show(DialogKind::Advanced);
        tab.find("setting:min_speed").is_some()
    };
    assert!(!is_offered("?game=runner") && is_offered("?game=runner&min_speed=9"));
    let mut tab = Browser::default().open("?game=runner");
    tab.show(DialogKind::Embed);
    tab.click("embed:hexo");
    tab.click("embed:options");
    assert!(tab.controls().iter().any(|control| control["name"].text().ends_with(":min_speed")));
}

#[test]
fn the_touch_buttons_stay_as_they_were_arranged_until_they_are_reset() {
    let link = "?game=blocks&touch=buttons";
    let mut tab = phone().open(link);
    assert!(pad_button(&tab, "flip").is_none());
    tab.show(DialogKind::Pad);
    tab.click("pad:spare");
    tab.click("pad:mirror");
    tab.fill("pad:size", "130");
    tab.command(Command::Pad(PadChange::Move { button: "drop".into(), is_sideways: false, to: (500, 1200) }));

    let mut later = tab.browser.open(link);
    assert!(pad_button(&later, "flip").is_some());
    assert_eq!([&later.screen()["pad"]["size"], &later.screen()["pad"]["isMirrored"]], [&json!(130), &json!(true)]);
    assert_eq!(pad_button(&later, "drop").unwrap()["places"], json!([[500, 960], null]));
    later.show(DialogKind::Pad);
    later.click("pad:reset");
    assert_eq!(later.screen()["pad"]["size"], 100);
    assert_eq!(pad_button(&later, "drop").unwrap()["places"], json!([null, null]));
}

#[test]
fn help_shows_the_controls_of_the_device_in_hand() {
    let legend = |browser: Browser| {
        let mut tab = browser.open("?game=blocks&touch=buttons");
        tab.show(DialogKind::Help);
        (tab.control("Hold")["keys"].members().count() > 0, tab.find("show:keys").is_some())
    };
    assert_eq!([legend(phone()), legend(Browser::default())], [(false, false), (true, true)]);
}

#[test]
fn an_ending_has_three_buttons_and_more_has_the_rest() {
    let mut tab = Browser::default().open("?game=gomoku&mode=local&moves=h8a1i8a2j8a3k8a4");
    for key in ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"] {
        tab.press(key);
    }
    assert_eq!((tab.card()["buttons"].len(), tab.screen()["tools"].len()), (3, 0));
    tab.click("show:more");
    assert!(tab.find("Moves").is_some() && tab.find("Review").is_none());
    tab.click("Undo");
    assert!(tab.ui()["sheet"].is_null() && tab.phase() != "over");
}
