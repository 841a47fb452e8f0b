use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Tab, english};
use game_api::DialogKind;
use game_api::PointerPhase::{self, Cancel, Down, Move};
use shell::boundary::{Effect, Focus, Gamepad, Input, KeyEvent, PageCommand};

fn playing() -> Tab {
    let mut tab = open("?game=tally");
    tab.count(0);
    tab
}

fn pad(tab: &mut Tab, id: i32, phase: PointerPhase) {
    tab.send(Input::Pad { button: "count".into(), id, phase });
}

fn gamepad(tab: &mut Tab, pressed: &[u8]) {
    tab.send(Input::Gamepad(Gamepad { pressed: pressed.into(), ..Gamepad::default() }));
}

fn is_held(tab: &mut Tab) -> bool {
    tab.state()["detail"]["held"] == true
}

/// Gives the keys that a control shows, as `CODE:LABEL`.
fn keys(tab: &Tab, name: &str) -> Vec<String> {
    tab.control(name)["keys"].members().map(|key| format!("{}:{}", key["code"].text(), key["label"].text())).collect()
}

/// Gives the column of the falling piece in Blocks.
fn column(tab: &mut Tab) -> u32 {
    tab.state()["detail"]["piece"]["cells"][0][0].as_u32().unwrap()
}

#[test]
fn presses_within_one_tick_all_count() {
    let mut tab = playing();
    assert!((0..5).all(|_| tab.press("Space")));
    assert_eq!((tab.number("score"), tab.number("tick")), (5, 0));
}

#[test]
fn a_button_is_held_until_its_last_source_lets_go() {
    let mut tab = playing();
    tab.key("Space", true);
    pad(&mut tab, 1, Down);
    gamepad(&mut tab, &[0]);
    tab.key("Space", false);
    pad(&mut tab, 1, Cancel);
    assert!(is_held(&mut tab));
    gamepad(&mut tab, &[]);
    assert_eq!((is_held(&mut tab), tab.number("score")), (false, 1));
}

#[test]
fn losing_the_focus_pauses_and_releases_everything() {
    let mut tab = playing();
    tab.key("Space", true);
    pad(&mut tab, 1, Down);
    tab.send(Input::Blur);
    assert_eq!((tab.phase().as_str(), is_held(&mut tab)), ("paused", false));
}

#[test]
fn a_tap_starts_the_game_and_a_swipe_does_not() {
    let mut tab = open("?game=tally");
    for phase in [Down, Move, Cancel] {
        tab.touch(1, phase, (0.0, 0.0));
        pad(&mut tab, 2, phase);
    }
    assert_eq!(tab.phase(), "ready");
    tab.tap((0.0, 0.0));
    assert_eq!(tab.phase(), "playing");
}

#[test]
fn a_late_press_does_not_wipe_the_result_away() {
    let mut tab = open("?game=tally&seconds=1");
    tab.count(2);
    tab.wait(1000.0);
    tab.press("Space");
    assert_eq!(tab.phase(), "over");
    tab.wait(600.0);
    tab.press("Space");
    assert_eq!((tab.phase().as_str(), tab.number("score")), ("playing", 0));
}

#[test]
fn a_game_can_be_restarted_at_any_time() {
    let mut tab = open("?game=tally");
    tab.count(3);
    let first = tab.state();
    tab.press("KeyR");
    assert_eq!((tab.phase().as_str(), tab.number("score")), ("playing", 0));
    assert_ne!(first["seed"], tab.state()["seed"]);
}

#[test]
fn a_remapped_key_is_remembered_with_its_label_and_swaps_with_a_clash() {
    let browser = browser();
    let mut tab = browser.open("?game=blocks");
    tab.show(DialogKind::Keys);
    tab.click("key:left");
    tab.send_key(KeyEvent { label: "W".into(), ..tab.key_event("KeyZ", true) });

    let mut tab = browser.open("?game=blocks&mode=sprint");
    tab.show(DialogKind::Keys);
    assert_eq!([keys(&tab, "key:left"), keys(&tab, "key:ccw")], [["KeyZ:W"], ["ArrowLeft:"]]);
    tab.message(PageCommand::Start);
    tab.wait(1000.0);
    let before = column(&mut tab);
    tab.press("KeyZ");
    assert_eq!(column(&mut tab), before - 1);
    tab.show(DialogKind::Keys);
    tab.click("keys:reset");
    tab.click("confirm");
    assert_eq!(keys(&tab, "key:left"), ["ArrowLeft:"]);
}

#[test]
fn game_keys_are_kept_from_the_page_and_others_are_not() {
    let mut tab = playing();
    for (code, used) in [("Space", true), ("ArrowDown", true), ("Tab", false), ("F5", false), ("PageDown", false)] {
        assert_eq!(tab.key(code, true), used, "{code}");
    }
}

#[test]
fn mute_is_remembered() {
    let browser = browser();
    let sounds = |tab: &Tab| tab.effects.iter().filter(|effect| matches!(effect, Effect::Sound(_))).count();
    let mut tab = browser.open("?game=tally");
    tab.finish(1);
    assert_eq!(sounds(&tab), 1);
    tab.click("preference:sound");
    let mut tab = browser.open("?game=tally");
    tab.finish(1);
    assert_eq!(sounds(&tab), 0);
}

fn bind(tab: &mut Tab, button: &str, code: &str) {
    tab.show(DialogKind::Keys);
    tab.click(&format!("key:{button}"));
    tab.press(code);
    tab.press("Escape");
}

/// Tells how to play, as each label with its keys.
fn legend(tab: &mut Tab) -> Vec<String> {
    tab.show(DialogKind::Help);
    let labels = tab.controls().into_iter().filter(|control| control["widget"]["type"] == "legend");
    let labels = labels.map(|control| english(&control["label"]));
    labels.map(|label| format!("{label} {}", keys(tab, &label).join(" "))).collect()
}

#[test]
fn r_does_not_restart_while_a_button_has_the_focus() {
    let mut tab = playing();
    tab.count(2);
    let left = tab.message(PageCommand::Pause);
    tab.focus = Focus::Button;
    assert!(!tab.press("KeyR"));
    assert_eq!(tab.state(), left);
}

#[test]
fn restart_can_have_another_key() {
    let mut tab = open("?game=tally");
    bind(&mut tab, "restart", "F2");
    tab.reload();
    tab.count(2);
    tab.press("KeyR");
    assert_eq!(tab.number("score"), 2);
    tab.press("F2");
    assert_eq!(tab.number("score"), 0);
}

#[test]
fn the_help_follows_p_and_r_wherever_they_go_and_so_does_a_reload() {
    for (button, code, expected) in [
        ("count", "KeyP", &["tally.button.count KeyP:P", "Restart :R"][..]),
        ("count", "KeyR", &["tally.button.count KeyR:R", "Pause :P"]),
        ("restart", "KeyP", &["tally.button.count Space: ArrowUp:", "Restart KeyP:P"]),
        ("pause", "Space", &["tally.button.count ArrowUp:", "Pause Space:", "Restart :R"]),
    ] {
        let mut tab = open("?game=tally");
        bind(&mut tab, button, code);
        assert_eq!(legend(&mut tab), expected);
        tab.reload();
        assert_eq!(legend(&mut tab), expected);
    }
}

#[test]
fn a_modifier_that_is_a_button_lets_other_keys_through_and_any_other_makes_a_shortcut() {
    for (hold_key, moves) in [("ControlLeft", true), ("KeyV", false)] {
        let mut tab = open("?game=blocks");
        bind(&mut tab, "hold", hold_key);
        tab.message(PageCommand::Start);
        tab.send_key(KeyEvent { control: true, ..tab.key_event("ControlLeft", true) });
        assert_eq!(tab.state()["detail"]["hold"].is_null(), !moves);
        let before = column(&mut tab);
        assert_eq!(tab.send_key(KeyEvent { control: true, ..tab.key_event("ArrowLeft", true) }), moves);
        assert_eq!(column(&mut tab), before - u32::from(moves));
    }
}

#[test]
fn no_key_sticks_after_meta_which_hides_releases() {
    let mut tab = playing();
    tab.key("Space", true);
    tab.send_key(KeyEvent { meta: true, ..tab.key_event("MetaLeft", true) });
    assert!(!tab.send_key(KeyEvent { meta: true, ..tab.key_event("ArrowUp", true) }));
    tab.key("MetaLeft", false);
    assert_eq!((is_held(&mut tab), tab.number("score")), (false, 1));
}

#[test]
fn a_late_tap_finds_the_end_cards_buttons_disabled() {
    let mut tab = open("?game=tally&seconds=1");
    tab.count(2);
    tab.wait(900.0);
    let disabled =
        |tab: &Tab| tab.card()["buttons"].members().map(|control| control["disabled"] == true).collect::<Vec<_>>();
    assert_eq!(disabled(&tab), [true; 3]);
    tab.tap((0.0, 0.0));
    tab.wait(600.0);
    assert_eq!((disabled(&tab), tab.phase().as_str()), (vec![false; 3], "over"));
}

#[test]
fn the_second_half_of_a_double_tap_on_start_or_resume_turns_no_piece() {
    let mut tab = open("?game=blocks&seed=2");
    for label in ["Start", "Resume"] {
        tab.click(label);
        let mut turns_after = |milliseconds| {
            tab.wait(milliseconds);
            let before = tab.record();
            tab.tap((400.0, 300.0));
            tab.record() != before
        };
        assert_eq!([turns_after(150.0), turns_after(200.0)], [false, true], "{label}");
        tab.click("Pause");
    }
}
