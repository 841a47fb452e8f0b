//! A first game shows each move as it is first needed, and Help tells of the device in hand.

use super::{GAME, Table, start, table};
use arcade_core::Playback;
use game_api::{Device, MemoryStorage, Scene};

fn tip(table: &mut Table) -> Option<String> {
    table.ask(|view, scene, _| view.tip(scene)).map(|tip| format!("{} ({})", tip.words, tip.button.unwrap()))
}

#[test]
fn each_move_is_shown_before_what_needs_it_and_not_once_it_has_been_made() {
    for (course, words, button) in [
        ("...s/9X/./.", "Jump (jump)", "jump"),
        ("3X2.9X/./.", "Jump (jump)", "jump"),
        ("...t/9X/./.", "Hold for a long jump (jump)", "jump"),
        ("3X5.9X/./.", "Hold for a long jump (jump)", "jump"),
        ("...f/./9X/./.", "Hold to duck (duck)", "duck"),
        ("3X5i9X/./3.5X", "Jump, then dive through ice (duck)", "duck"),
    ] {
        let query = format!("mode=levels&course={course}");
        let mut first = start(&query);
        assert_eq!(tip(&mut first).as_deref(), Some(words), "{course}");
        if words.contains("dive") {
            first.hold("jump", 5);
            assert!(tip(&mut first).is_some());
        }
        first.hold(button, 20);
        let mut second = Table::with_storage(&GAME, table::session(&GAME, &query, 7), first.storage.clone());
        assert_eq!([tip(&mut first), tip(&mut second)], [None, None], "{course}");
    }
    assert_eq!(tip(&mut start("mode=levels&course=40X/./.")), None);
}

#[test]
fn a_hop_is_no_long_jump() {
    let mut table = start("mode=levels&course=9.t/20X/./.");
    table.hold("jump", 3);
    table.wait(40);
    assert_eq!(tip(&mut table).as_deref(), Some("Hold for a long jump (jump)"));
}

#[test]
fn level_ground_teaches_only_the_moves_of_its_mode() {
    for (query, count) in [("mode=classic", 1), ("mode=endless&min_speed=10", 3)] {
        let mut playback = Playback::new(&GAME.spec, super::survivor(query, 3600).record()).unwrap();
        let mut tips = std::collections::BTreeSet::new();
        while playback.advance() {
            tips.extend(tip(&mut Table::with_storage(&GAME, playback.session().clone(), MemoryStorage::default())));
        }
        assert_eq!(tips.len(), count, "{tips:?}");
    }
}

#[test]
fn the_words_suit_the_device_in_hand() {
    let words = |query: &str, device: Device| {
        start(query).ask(|view, scene, _| {
            let scene = Scene { device, ..*scene };
            let help = view.help(&scene).unwrap().iter().map(ToString::to_string).collect::<String>();
            (view.tip(&scene).unwrap().words.to_string(), help)
        })
    };
    for query in ["mode=classic", "mode=endless", "mode=levels&course=...s/9X/./."] {
        let [(touch_tip, touch), (keys_tip, keys), (_, gamepad)] =
            [Device::Touch, Device::Keys, Device::Gamepad].map(|device| words(query, device));
        assert_eq!([touch_tip, keys_tip], ["Tap to jump", "Jump"]);
        assert!(touch.contains("Tap") && keys.contains("click") && !keys.contains("Tap") && !gamepad.contains("click"));
        assert_eq!(touch.contains("Duck"), query != "mode=classic");
    }
}
