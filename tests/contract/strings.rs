//! Finds strings that a language lacks.

use crate::json::Json;
use crate::sources::read;
use arcade_core::Kind;
use pocket_arcade::GAMES;
use serde_json::Value;
use std::collections::BTreeSet;

/// Each folder of language files: the shared one, the menu's, the explorables' and each game's.
fn folders() -> Vec<String> {
    ["assets/lang".into(), "assets/home/lang".into(), "assets/explorables/lang".into()]
        .into_iter()
        .chain(GAMES.iter().map(|game| format!("assets/{}/lang", game.spec.name)))
        .collect()
}

fn strings(folder: &str, file: &str) -> Value {
    crate::json::parse(&std::fs::read_to_string(format!("{folder}/{file}")).unwrap())
}

fn english() -> BTreeSet<String> {
    folders()
        .iter()
        .flat_map(|folder| strings(folder, "en.json").as_object().unwrap().clone())
        .map(|(key, _)| key)
        .collect()
}

/// Each key with the `{n}` that its string uses.
fn shape(strings: &Value) -> BTreeSet<String> {
    let slots =
        |text: &Value| (0..10).filter(|n| text.as_str().unwrap().contains(&format!("{{{n}}}"))).collect::<Vec<_>>();
    // This string picks its own language out of a file that has them all, so its argument differs on purpose.
    let slots = |key: &str, text| if key == "gomoku.course.column" { vec![slots(text).len()] } else { slots(text) };
    strings.entries().map(|(key, text)| format!("{key} {:?}", slots(key, text))).collect()
}

#[test]
fn every_language_has_every_string_with_the_same_arguments() {
    for (path, _) in read("assets/lang") {
        let file = path.rsplit('/').next().unwrap();
        for folder in folders() {
            let (translated, english) = (strings(&folder, file), strings(&folder, "en.json"));
            let difference: Vec<_> = shape(&translated).symmetric_difference(&shape(&english)).cloned().collect();
            assert!(difference.is_empty(), "{folder}/{file} and English differ in {difference:?}");
            assert!(translated.entries().all(|(_, text)| text != ""), "{folder}/{file} has an empty string");
        }
    }
}

fn keys_that_games_imply() -> Vec<String> {
    let mut keys = Vec::new();
    for spec in GAMES.iter().map(|game| &game.spec) {
        let mut suffixes: Vec<String> = ["name", "tagline", "help"].map(String::from).into();
        suffixes.extend(
            spec.modes.iter().flat_map(|mode| [format!("mode.{}", mode.name), format!("mode.{}.about", mode.name)]),
        );
        suffixes.extend(spec.buttons.iter().map(|button| format!("button.{}", button.role())));
        for setting in spec.settings.iter().filter(|setting| !setting.kind.is_free_text()) {
            suffixes.push(format!("setting.{}", setting.name));
            if let Kind::Choice(options) = setting.kind {
                suffixes.extend(options.iter().map(|option| format!("setting.{}.{option}", setting.name)));
            }
        }
        keys.extend(suffixes.iter().map(|key| format!("{}.{key}", spec.name)));
    }
    keys
}

/// The compiler checks the keys that Rust spells out.
#[test]
fn every_key_of_the_host_and_of_a_games_tables_has_a_string() {
    let english = english();
    let sections: BTreeSet<&str> = english.iter().filter_map(|key| key.split('.').next()).collect();
    let is_key = |literal: &&str| {
        let is_file = ["wasm", "ts", "js", "css", "json", "txt", "html", "sgf", "psq"]
            .iter()
            .any(|end| literal.ends_with(&format!(".{end}")));
        let is_dotted =
            literal.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c)) && !literal.ends_with('.');
        is_dotted && !is_file && literal.split_once('.').is_some_and(|(section, _)| sections.contains(section))
    };
    let files = read("web");
    let literals = files.iter().flat_map(|(_, text)| text.split('"').filter(is_key)).map(String::from);
    let used = literals.chain(keys_that_games_imply());
    let missing: BTreeSet<String> = used.filter(|key| !english.contains(key)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
