//! The Settings screen.

use crate::json::Json;
use crate::player::open;
use crate::tab::{Tab, english};
use arcade_core::Record;
use shell::boundary::PageCommand;

fn shown(tab: &mut Tab, name: &str) -> String {
    tab.setting(name)["value"].text()
}

#[test]
fn the_players_change_outranks_the_address_from_then_on() {
    let mut tab = open("?game=blocks&delay=5&repeat=1&theme=dark");
    assert_eq!(shown(&mut tab, "setting:delay"), "5");
    tab.set("setting:delay", "20");
    tab.set("preference:theme", "light");
    let steps: [fn(&mut Tab); 3] = [
        |tab| drop(tab.message(PageCommand::Restart)),
        |tab| tab.import(&tab.browser.export()),
        |tab| tab.set("setting:level", "3"),
    ];
    for step in steps {
        step(&mut tab);
        let values = ["setting:delay", "setting:repeat", "preference:theme"].map(|name| shown(&mut tab, name));
        assert_eq!(values, ["20", "1", "light"]);
        assert!(Record::decode(&tab.record()).unwrap().settings.contains(&("delay".into(), "20".into())));
    }
}

#[test]
fn an_address_outranks_what_the_player_chose_before_even_with_a_default() {
    let mut tab = open("?game=blocks");
    tab.set("setting:delay", "20");
    let mut other = tab.browser.open("?game=blocks&delay=10");
    assert_eq!(shown(&mut other, "setting:delay"), "10");
    other.set("setting:level", "3");
    assert_eq!(shown(&mut other, "setting:delay"), "10");
}

#[test]
fn a_refusal_names_the_field_by_its_label_and_changes_nothing() {
    for value in ["99", "14"] {
        let mut tab = open("?game=runner&min_speed=7");
        tab.set("setting:min_speed", value);
        let (label, told) = (english(&tab.control("setting:min_speed")["label"]), tab.notice());
        assert!(told.contains(&label) && !told.contains("_speed"), "{told}");
        assert_eq!((shown(&mut tab, "setting:min_speed").as_str(), tab.link()), ("7", "?game=runner&min_speed=7"));
    }
}
