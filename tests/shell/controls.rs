use crate::tab::Tab;
use jzon::{array, object};
use pocket_arcade::stage::MemoryStorage;

fn playing() -> Tab {
    let mut tab = Tab::open("?game=tally");
    tab.count(0);
    tab
}

fn pad(tab: &mut Tab, id: i32, phase: &str) {
    tab.send(object! { type: "pad", button: "count", id: id, phase: phase });
}

#[test]
fn presses_within_one_tick_all_count() {
    let mut tab = playing();
    (0..5).for_each(|_| tab.press("Space"));
    assert_eq!((tab.state()["score"].as_u32(), tab.state()["tick"].as_u32()), (Some(5), Some(0)));
}

#[test]
fn a_button_is_held_until_its_last_source_lets_go() {
    let mut tab = playing();
    tab.key("Space", true);
    pad(&mut tab, 1, "down");
    tab.send(object! { type: "gamepad", index: 0, down: true });
    tab.key("Space", false);
    pad(&mut tab, 1, "cancel");
    assert_eq!(tab.state()["detail"]["held"], true);
    tab.send(object! { type: "gamepad", index: 0, down: false });
    assert_eq!((tab.state()["detail"]["held"].as_bool(), tab.state()["score"].as_u32()), (Some(false), Some(1)));
}

#[test]
fn losing_the_focus_pauses_and_releases_everything() {
    let mut tab = playing();
    tab.key("Space", true);
    pad(&mut tab, 1, "down");
    tab.send(object! { type: "blur" });
    assert_eq!((tab.state()["phase"].as_str(), tab.state()["detail"]["held"].as_bool()), (Some("paused"), Some(false)));
}

#[test]
fn a_tap_starts_the_game_and_a_swipe_does_not() {
    let mut tab = Tab::open("?game=tally");
    for phase in ["down", "move", "cancel"] {
        tab.send(object! { type: "pointer", id: 1, phase: phase, touch: true });
        pad(&mut tab, 2, phase);
    }
    assert_eq!(tab.state()["phase"], "ready");
    for phase in ["down", "up"] {
        tab.send(object! { type: "pointer", id: 1, phase: phase, touch: true });
    }
    assert_eq!(tab.state()["phase"], "playing");
}

#[test]
fn a_late_press_does_not_wipe_the_result_away() {
    let mut tab = Tab::open("?game=tally&seconds=1");
    tab.count(2);
    tab.wait(1000.0);
    tab.press("Space");
    assert_eq!(tab.state()["phase"], "over");
    tab.wait(600.0);
    tab.press("Space");
    assert_eq!((tab.state()["phase"].as_str(), tab.state()["score"].as_u32()), (Some("playing"), Some(0)));
}

#[test]
fn a_game_can_be_restarted_at_any_time() {
    let mut tab = Tab::open("?game=tally");
    tab.count(3);
    let first = tab.state();
    tab.press("KeyR");
    let second = tab.state();
    assert_eq!((second["phase"].as_str(), second["score"].as_u32()), (Some("playing"), Some(0)));
    assert_ne!(first["seed"], second["seed"]);
}

#[test]
fn a_remapped_key_is_remembered_with_its_label_and_swaps_with_a_clash() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::with(&storage, "?game=blocks");
    tab.command("show:keys", "");
    tab.command("key:left", "");
    tab.send(object! { type: "key", code: "KeyZ", label: "W", down: true });

    let mut tab = Tab::with(&storage, "?game=blocks&mode=sprint");
    tab.command("show:keys", "");
    assert_eq!(tab.control("key:left")["keys"], array![["KeyZ", "W"]]);
    assert_eq!(tab.control("key:ccw")["keys"], array![["ArrowLeft", ""]]);
    let column = |tab: &mut Tab| tab.state()["detail"]["piece"]["cells"][0][0].as_u32().unwrap();
    tab.message("start");
    let before = column(&mut tab);
    tab.press("KeyZ");
    assert_eq!(column(&mut tab), before - 1);
    tab.command("show:keys", "");
    tab.command("keys:reset", "");
    assert_eq!(tab.control("key:left")["keys"], array![["ArrowLeft", ""]]);
}

#[test]
fn game_keys_are_kept_from_the_page_and_others_are_not() {
    let mut tab = playing();
    for (code, used) in [("Space", true), ("ArrowDown", true), ("Tab", false), ("F5", false), ("PageDown", false)] {
        tab.key(code, true);
        assert_eq!(tab.last("used"), used, "{code}");
    }
}

#[test]
fn mute_is_remembered() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::with(&storage, "?game=tally");
    tab.finish(1);
    assert!(!tab.all("sound").is_empty());
    tab.command("preference:sound", "0");
    let mut tab = Tab::with(&storage, "?game=tally");
    tab.finish(1);
    assert!(tab.all("sound").is_empty());
}
