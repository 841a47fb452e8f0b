//! Keys of strings that are put together as the page runs, which no search of the source finds.

use crate::json::Json;
use crate::tab::{Browser, Tab};
use game_api::{Command, DialogKind::*};
use pocket_arcade::GAMES;
use serde_json::Value;
use std::collections::BTreeSet;

/// A message is an array that starts with its key. The only other arrays that start with a string are options.
fn collect_keys(part: &Value, keys: &mut BTreeSet<String>) {
    keys.extend(part[0].as_str().filter(|first| first.contains('.')).map(String::from));
    part.members().chain(part.entries().map(|(_, value)| value)).for_each(|inner| collect_keys(inner, keys));
}

fn visit_dialogs(tab: &mut Tab, keys: &mut BTreeSet<String>) {
    for dialog in [More, Modes, Help, Settings, Keys, Data, Embed, Games] {
        collect_keys(tab.ui(), keys);
        tab.show(dialog);
    }
    collect_keys(tab.ui(), keys);
    tab.command(Command::Close);
}

#[test]
fn every_word_of_every_screen_has_a_string() {
    let (browser, mut keys) = (Browser::default(), BTreeSet::new());
    for spec in GAMES.iter().map(|game| &game.spec) {
        for mode in spec.modes {
            let mut tab = browser.open(&format!("?game={}&mode={}&seed=daily", spec.name, mode.name));
            visit_dialogs(&mut tab, &mut keys);
            tab.command(Command::Start);
            for _ in 0..30 {
                tab.press("Space");
                tab.wait(200.0);
                collect_keys(tab.ui(), &mut keys);
            }
            visit_dialogs(&mut tab, &mut keys);
            tab.command(Command::Watch);
            visit_dialogs(&mut tab, &mut keys);
        }
    }
    visit_dialogs(&mut browser.open(""), &mut keys);
    assert!(keys.len() > 150, "{}", keys.len());
    keys.retain(|key| arcade_core::text::Text::unchecked(key).to_string() == *key);
    assert_eq!(keys, BTreeSet::new());
}
