//! A site with no broker offers only what it can do.

use crate::player::open;
use crate::tab::{Tab, english};
use game_api::{Command, DialogKind};
use shell::boundary::Input;

fn on_site(has_broker: bool, link: &str) -> Tab {
    let mut tab = open("?game=tally");
    if !has_broker {
        tab.send(Input::NoBroker);
    }
    tab.command(Command::Open { link: link.into() });
    tab
}

/// Gives the labels of the buttons within reach that open the online mode of `game`.
fn ways_online(tab: &Tab, game: &str) -> Vec<String> {
    let link = format!("?game={game}&mode=online");
    let controls = tab.controls().into_iter().filter(|control| control["command"]["open"]["link"] == link);
    controls.map(|control| english(&control["label"])).collect()
}

#[test]
fn the_menu_the_modes_and_embed_offer_what_the_site_can_do() {
    for (has_broker, blocks, gomoku) in [(false, vec![], "By link"), (true, vec!["Online"], "Online")] {
        for (game, offered) in [("blocks", blocks), ("gomoku", vec![gomoku])] {
            let mut menu = on_site(has_broker, "?");
            menu.click(&format!("{game}:friend"));
            assert_eq!(ways_online(&menu, game), offered);
            let mut tab = on_site(has_broker, &format!("?game={game}"));
            tab.show(DialogKind::Modes);
            assert_eq!(ways_online(&tab, game), offered);
            tab.embed_for("html");
            let options = tab.control("embed:mode")["widget"]["value"]["options"].clone();
            let online = options.as_array().unwrap().iter().filter(|option| option[0] == "online");
            assert_eq!(Vec::from_iter(online.map(|option| english(&option[1]))), offered);
        }
    }
}

#[test]
fn a_game_by_link_is_called_that_in_its_bar_and_its_help() {
    let mut tab = on_site(false, "?game=gomoku&mode=online");
    assert_eq!(tab.subtitle(), "By link");
    tab.show(DialogKind::Help);
    assert!(english(&tab.controls()[0]["label"]).contains("a link after each move"));
}

#[test]
fn a_late_answer_changes_no_list_that_is_on_screen() {
    let mut menu = open("");
    menu.click("blocks:friend");
    menu.send(Input::NoBroker);
    assert_eq!(ways_online(&menu, "blocks"), ["Online"]);

    let mut tab = open("?game=blocks");
    tab.show(DialogKind::Modes);
    tab.send(Input::NoBroker);
    assert_eq!(ways_online(&tab, "blocks"), ["Online"]);
    tab.command(Command::Close);
    tab.show(DialogKind::Modes);
    assert!(ways_online(&tab, "blocks").is_empty());
}
