//! Export and import.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Browser, english};
use game_api::{DialogKind, Storage};
use serde_json::{Value, json};
use shell::boundary::{MAX_IMPORT_BYTES, PageCommand};
use shell::library::backup::{self, MAX_ENTRIES};

fn file(version: u32, entries: Value) -> String {
    json!({ "format": "pocket-arcade-data", "version": version, "entries": entries }).text()
}

/// Gives what the player is told.
fn import(browser: &Browser, text: &str) -> String {
    let mut tab = browser.open("");
    tab.show(DialogKind::Data);
    tab.fill("Open a file", text);
    tab.notice()
}

fn best(browser: &Browser, link: &str) -> String {
    let mut tab = browser.open(link);
    tab.show(DialogKind::More);
    tab.click("record:best");
    tab.fill("replay:seek", "99999");
    english(&tab.card()["figure"])
}

#[test]
fn an_export_brings_everything_to_another_browser_and_loses_nothing_there() {
    let (here, there) = (browser(), browser());
    there.open("?game=tally").finish(5);
    there.leave_paused("?game=tally", 1);
    here.pass(60_000.0);
    here.open("?game=tally").finish(3);
    here.open("?game=tally&seconds=5").finish(7);
    let saved = here.leave_paused("?game=tally", 2);
    let mut tab = here.open("?game=tally");
    tab.set("setting:ink", "teal");
    let mut expected = [here.records(), there.records()].concat();

    let file = format!("\u{feff}{:#}\r\n", crate::json::parse(&here.export()));
    assert_eq!(import(&there, &file), "Imported. Games: 3. Better bests: 1. Settings and other data: 1.");
    assert_eq!(there.open("?game=tally").state(), saved, "the game that was played later has the address");
    assert_eq!([best(&there, "?game=tally"), best(&there, "?game=tally&seconds=5")], ["5", "7"]);
    assert_eq!(there.storage.get("settings:tally"), here.storage.get("settings:tally"));
    let mut records = there.records();
    records.sort();
    expected.sort();
    assert_eq!(records, expected);
    assert_eq!(import(&there, &file), "Everything in that file is here already.");
}

#[test]
fn of_two_copies_of_a_game_the_further_is_kept_and_both_if_they_have_parted() {
    let (here, there) = (browser(), browser());
    here.leave_paused("?game=tally", 1);
    let early = here.export();
    import(&there, &early);
    let further = here.leave_paused("?game=tally", 2)["record"].text();
    assert_eq!(import(&here, &early), "Everything in that file is here already.");
    import(&there, &here.export());
    assert_eq!([here.records(), there.records()], [[further.clone()], [further]]);

    here.pass(60_000.0);
    here.leave_paused("?game=tally", 9);
    // Its log is the start of ours, but it went on for a while with no press.
    let mut tab = there.open("?game=tally");
    tab.count(0);
    tab.wait(1500.0);
    let theirs = tab.message(PageCommand::Pause)["record"].text();
    for _ in 0..3 {
        let ours = here.leave_paused("?game=tally", 2)["record"].text();
        here.pass(60_000.0);
        import(&here, &there.export());
        import(&there, &here.export());
        assert_eq!([here.records(), there.records()], [[ours.as_str(), &theirs]; 2]);
    }
}

#[test]
fn an_imported_best_is_the_run_itself_and_not_a_game_that_went_on_from_it() {
    let (here, there) = (browser(), browser());
    here.leave_paused("?game=tally", 2);
    import(&there, &here.export());
    here.leave_paused("?game=tally", 3);
    there.open("?game=tally").message(PageCommand::Restart);
    import(&here, &there.export());
    assert_eq!((best(&here, "?game=tally").as_str(), here.open("?game=tally").number("score")), ("2", 5));
}

#[test]
fn a_running_game_and_an_imported_one_both_survive() {
    let elsewhere = browser();
    elsewhere.pass(60_000.0);
    let imported = elsewhere.leave_paused("?game=tally", 5)["record"].text();
    let mut tab = open("?game=tally");
    tab.count(0);
    tab.press("Space");
    tab.import(&elsewhere.export());
    assert_eq!((tab.phase().as_str(), tab.number("score")), ("paused", 1));
    let ours = tab.finish(1)["record"].text();
    assert_eq!(tab.browser.records(), [imported, ours]);
}

#[test]
fn the_game_on_screen_goes_on_from_a_further_copy_of_itself() {
    let (here, there) = (browser(), browser());
    here.leave_paused("?game=tally", 1);
    import(&there, &here.export());
    let further = there.leave_paused("?game=tally", 3);
    let mut tab = here.open("?game=tally");
    tab.import(&there.export());
    assert_eq!((tab.state(), here.records().len()), (further, 1));
}

#[test]
fn solved_puzzles_seats_and_settings_are_merged() {
    let (seat, terms) = ("tally:seat:table:host", "1.10.first.guest.");
    for (their_moves, kept_moves) in [("", "AB"), ("ABab", "ABab"), ("ACab", "AB")] {
        let browser = browser();
        browser.store("gomoku:solved", "1 2 3 4 5 6 7 8 9 10 ");
        browser.store("settings:blocks", "delay=7&patterns=1");
        browser.store("tally:seats", seat);
        browser.store(seat, &format!("{terms}AB"));
        let mut entries = json!({ "gomoku:solved": "2 11 ", "settings:blocks": "delay=5", "tally:seats": "other" });
        entries[seat] = format!("{terms}{their_moves}").into();
        import(&browser, &file(1, entries));
        let stored = browser.stored();
        assert_eq!(stored["gomoku:solved"], "11 1 2 3 4 5 6 7 8 9 10 ");
        assert_eq!(
            [&stored["settings:blocks"], &stored["tally:seats"]],
            ["delay=5&patterns=1", &format!("other {seat}")]
        );
        assert_eq!(stored[seat], format!("{terms}{kept_moves}"));
        assert!(their_moves.is_empty() || stored.values().any(|value| value.ends_with(their_moves)));
    }
}

#[test]
fn what_was_taught_and_medals_are_merged_as_sets_and_the_touch_buttons_name_by_name() {
    for (key, ours, theirs, merged) in [
        ("tally:taught", "keys.move,keys.turn", "tap.place,keys.move", "tap.place,keys.move,keys.turn"),
        ("today:medals", "a,b", "b,a", "a,b"),
        ("pad:tally", "mirror=1&size=2", "size=3", "mirror=1&size=3"),
    ] {
        let browser = browser();
        browser.store(key, ours);
        import(&browser, &file(1, json!({ key: theirs })));
        assert_eq!(browser.stored()[key], merged);
    }
}

#[test]
fn keys_are_merged_button_by_button_and_no_key_presses_two() {
    for (theirs, kept) in [
        ("jump=KeyW%3AW", "duck=KeyS%3AS&jump=KeyW%3AW"),
        ("duck=KeyD%3AD", "duck=KeyD%3AD"),
        ("jump=KeyS%3AS", "jump=KeyS%3AS"),
    ] {
        let browser = browser();
        browser.store("keys:runner", "duck=KeyS%3AS");
        import(&browser, &file(2, json!({ "keys:runner": theirs })));
        assert_eq!(browser.stored()["keys:runner"], kept);
    }
}

#[test]
fn a_library_too_large_for_one_file_comes_back_whole_from_its_parts_in_any_order() {
    let source = browser();
    source.open("?game=tally").finish(5);
    source.leave_paused("?game=tally", 1);
    source.stock_games(40);
    let mut library = source.library();
    source.local().iter().for_each(|(key, value)| _ = library.set(key, value));
    let mut parts = backup::export(&library, false, 1000);
    assert!(parts.len() > 5);
    for _ in 0..2 {
        parts.reverse();
        let browser = browser();
        parts.iter().for_each(|part| _ = import(&browser, part));
        assert_eq!(browser.stored(), source.stored());
    }
}

#[test]
fn an_export_of_20_000_games_is_imported_whole_and_only_once() {
    let (source, browser) = (browser(), browser());
    source.stock_games(20_000);
    let file = source.export();
    assert!(import(&browser, &file).starts_with("Imported. Games: 20000."));
    assert_eq!(import(&browser, &file), "Everything in that file is here already.");
    assert!(browser.stored() == source.stored());
}

#[test]
fn a_tab_that_plays_on_does_not_write_over_what_another_has_imported() {
    let (here, there) = (browser(), browser());
    let mut stale = here.open("?game=tally&mode=local");
    stale.press("Digit1");
    import(&there, &here.export());
    let mut further = there.open("?game=tally&mode=local");
    further.press("Digit1");
    import(&here, &there.export());
    stale.wait(100.0);
    stale.press("Digit2");
    assert_eq!(here.records(), [stale.record(), further.record()]);
}

#[test]
fn a_damaged_game_or_best_in_a_file_takes_nothings_place_and_is_named() {
    let browser = browser();
    browser.open("?game=tally").finish(4);
    let left = browser.leave_paused("?game=tally", 2);
    let mut entries = crate::json::parse(&browser.export())["entries"].take();
    for (_, value) in entries
        .as_object_mut()
        .unwrap()
        .iter_mut()
        .filter(|(key, _)| key.starts_with("record:") || key.starts_with("best:"))
    {
        *value = format!("{}x", value.text()).into();
    }
    entries["save:?game=tally&mode=dash"] = "AS0GZ29tb2t1AQIEbW9k".into();
    let told = import(&browser, &file(2, entries));
    assert!(told.starts_with("Imported. Games: 0. Better bests: 0.") && told.ends_with("set aside: 4."), "{told}");
    assert_eq!((browser.open("?game=tally").state(), browser.records().len()), (left, 2));
    assert_eq!(best(&browser, "?game=tally"), "4");
}

#[test]
fn an_import_that_finds_no_room_says_so_each_time_and_is_kept_once_there_is_some() {
    let elsewhere = browser();
    let record = elsewhere.leave_paused("?game=tally&id=other", 2)["record"].text();
    let mut tab = open("?game=tally");
    tab.browser.fill_up();
    for _ in 0..2 {
        tab.import(&elsewhere.export());
        assert!(tab.notice().contains("will not outlast this page"), "{}", tab.notice());
    }
    tab.browser.make_room();
    tab.finish(1);
    assert!(tab.ui()["note"].is_null() && tab.browser.records().contains(&record));
}

#[test]
fn an_export_is_read_within_a_message_and_after_another_program_has_written_it_again() {
    let source = browser();
    source.leave_paused("?game=tally", 1);
    let file = source.export();
    for text in [format!("Here you go:\n```json\n{file}\n```\n"), file.replace(r#""version":4"#, r#""version": 4.0"#)] {
        let browser = browser();
        assert_ne!(text, file);
        import(&browser, &text);
        assert_eq!(browser.stored(), source.stored());
    }
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let whole = file(1, json!({ "a": "1", "b": "2" }));
    for (text, cause) in [
        (file(5, json!({ "a": "1" })), "newer version"),
        (file(1, json!({ "a": "1", "b": 2 })), "damaged or cut short"),
        (whole[..50].into(), "damaged or cut short"),
        ("{}".into(), "not Pocket Arcade’s saved data"),
        (format!("{{\"a\":{}", "[".repeat(100_000)), "damaged or cut short"),
        (format!("{{\"a\":[{}0]}}", "0,".repeat(2 * MAX_ENTRIES + 1)), "limit is 1000000 entries"),
        (format!("{{{}}}", " ".repeat(backup::MAX_BYTES)), "limit is 100 MB"),
        ("x".repeat(MAX_IMPORT_BYTES + 1), "limit is 12 MB"),
    ] {
        let browser = browser();
        let told = import(&browser, &text);
        assert!(told.contains(cause), "{told}");
        assert_eq!(browser.storage.keys(""), ["version"]);
    }
}

#[test]
fn the_limit_on_entries_is_exact_however_the_file_is_spaced() {
    for colon in [":", " :", "\n:\t"] {
        let file = |count: usize| {
            let entries = vec![format!(r#""k:1"{colon}"\":,\\""#); count];
            format!(r#"{{"format":"pocket-arcade-data","version":1,"entries":{{{}}}}}"#, entries.join(","))
        };
        assert!(import(&browser(), &file(MAX_ENTRIES)).ends_with("other data: 1."));
        assert!(import(&browser(), &file(MAX_ENTRIES + 1)).contains("limit is 1000000 entries"));
    }
}

#[test]
fn a_file_of_another_kind_is_refused_and_the_screen_stays() {
    let png = String::from_utf8_lossy(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0\\r\xa8f");
    for link in ["", "?game=tally", "?game=gomoku&mode=local"] {
        for text in [&*png, "A note to self", "Agenda\n", ""] {
            let mut tab = open(link);
            let before = tab.state();
            tab.import(text);
            assert!(!tab.notice().is_empty() && !tab.notice().contains("cut short"), "{link} {text}: {}", tab.notice());
            assert_eq!((tab.state(), tab.link()), (before, link));
        }
    }
}

#[test]
fn a_pasted_link_opens_as_what_it_is() {
    let record = open("?game=tally").finish(3)["record"].text();
    for (pasted, link) in [
        (format!("Try https://example.org/?game=tally#challenge={record}!"), format!("?game=tally#challenge={record}")),
        (format!("https://example.org/%23challenge%3D{record}"), format!("?game=tally#challenge={record}")),
        (format!("https://example.org/?challenge=no#r={record}"), format!("?game=tally#r={record}")),
        ("Have a go (https://example.org/?game=tally&seconds=3).".into(), "?game=tally&seconds=3".into()),
    ] {
        let mut tab = open("?game=gomoku");
        tab.import(&pasted);
        assert_eq!((tab.link(), tab.screen()["game"].as_str()), (link.as_str(), Some("tally")));
    }
}

#[test]
fn a_link_to_a_record_within_a_games_own_file_is_only_a_remark() {
    let record = open("?game=tally").finish(3)["record"].text();
    let mut tab = open("?game=gomoku");
    tab.import(&format!("(;GM[4]C[See https://example.org/?game=tally#r={record} too];B[hh])"));
    assert_eq!([&tab.state()["game"], &tab.state()["mode"]], ["gomoku", "review"]);
}

#[test]
fn an_import_after_a_failed_read_does_not_write_over_a_game_of_the_same_id() {
    let here = browser();
    let left = here.leave_paused("?game=tally", 3);
    let other = browser().leave_paused("?game=tally&seconds=20", 2)["record"].text();
    let file = here.export().replace(&left["record"].text(), &other);
    here.archive.is_blocked.set(true);
    let mut tab = here.open("");
    tab.import(&file);
    here.archive.is_blocked.set(false);
    tab.command(game_api::Command::Menu);
    let records = Vec::from_iter(here.stored().into_values());
    assert!(records.contains(&other) && records.contains(&left["record"].text()));
}
