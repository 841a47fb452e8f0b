//! The volume and the tune.

use crate::player::{browser, open};
use game_api::DialogKind;
use shell::boundary::{Input, PageCommand};

#[test]
fn the_tune_plays_only_while_the_game_does() {
    let mut tab = open("?game=runner");
    assert!(tab.ui()["tune"].is_null());
    tab.message(PageCommand::Start);
    assert_eq!(tab.ui()["tune"], "runner");
    tab.send(Input::Blur);
    assert!(tab.ui()["tune"].is_null());
}

#[test]
fn an_iframe_has_no_music_until_it_is_asked_for_and_muting_stops_it() {
    let mut tab = browser().embed("?game=blocks");
    let mut tune_after = |choice: Option<(&str, &str)>| {
        choice.into_iter().for_each(|(name, value)| tab.set(name, value));
        tab.message(PageCommand::Start);
        tab.ui()["tune"].as_str().map(String::from)
    };
    let tunes = [None, Some(("Music", "1")), Some(("Sound", "0"))].map(&mut tune_after);
    assert_eq!(tunes, [None, Some("blocks".into()), None]);
}

#[test]
fn the_volume_is_remembered() {
    let mut tab = open("");
    assert_eq!(tab.ui()["volume"], 80);
    tab.show(DialogKind::Settings);
    tab.fill("Volume", "35");
    tab.reload();
    assert_eq!(tab.ui()["volume"], 35);
}
