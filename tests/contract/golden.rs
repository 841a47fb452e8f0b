//! Records that every later release must open with the same result. Add to them; never regenerate one.

use game_api::Game;
use pocket_arcade::GAMES;
use serde_json::Value;

/// A game may keep records of its own in its crate.
fn golden() -> impl Iterator<Item = Value> {
    let paths = GAMES.iter().map(|game| format!("crates/{}/tests/golden.jsonl", game.spec.name));
    let texts = paths.filter_map(|path| std::fs::read_to_string(path).ok());
    let texts = texts.chain([include_str!("../data/golden.jsonl").into()]);
    texts.flat_map(|text| Vec::from_iter(text.lines().map(crate::json::parse)))
}

#[test]
fn every_golden_record_reaches_its_result() {
    for expected in golden() {
        let state = Game::open_record(GAMES, expected["record"].as_str().unwrap()).unwrap().1.to_json();
        for field in ["game", "mode", "phase", "tick", "score", "digest"] {
            assert_eq!(state[field], expected[field], "{field} of {expected}");
        }
    }
}

#[test]
fn every_mode_has_a_golden_record() {
    for spec in GAMES.iter().map(|game| &game.spec) {
        // An editor plays nothing, and so makes no record.
        for mode in spec.modes.iter().filter(|mode| mode.name != "editor") {
            assert!(
                golden().any(|golden| golden["game"] == spec.name && golden["mode"] == mode.name),
                "{} {}",
                spec.name,
                mode.name
            );
        }
    }
}
