//! What a page with one game leaves to the whole arcade.

use crate::player::ARCADE;
use crate::tab::{Browser, Tab};
use game_api::{Command, DialogKind};
use shell::Arcade;
use shell::boundary::{Effect, Input};

fn alone(link: &str) -> Tab {
    let mut browser = Browser::with(Arcade { games: &ARCADE.games[2..3], extras: &[] });
    browser.has_home = false;
    browser.open(link)
}

fn count(tab: &Tab, is_wanted: fn(&Effect) -> bool) -> usize {
    tab.effects.iter().filter(|effect| is_wanted(effect)).count()
}

const FETCHES: fn(&Effect) -> bool = |effect| matches!(effect, Effect::FetchArcade);
const HANDS_OVER: fn(&Effect) -> bool = |effect| matches!(effect, Effect::HandOver(_));

#[test]
fn the_game_stays_until_the_whole_arcade_is_ready() {
    let open = |link: &str| Command::Open { link: link.into() };
    for command in [
        Command::Menu,
        Command::Show(DialogKind::Games),
        Command::Export,
        open("?game=runner"),
        open("?game=gomoku&mode=ONLINE"),
    ] {
        let mut tab = alone("?game=gomoku&mode=local");
        tab.command(command.clone());
        tab.press("Enter");
        assert_eq!((count(&tab, FETCHES), count(&tab, HANDS_OVER)), (1, 0), "{command:?}");
        assert_eq!((tab.state()["detail"]["moves"][0].clone(), tab.link()), ("h8".into(), "?game=gomoku&mode=local"));
        tab.send(Input::ArcadeReady);
        assert_eq!(count(&tab, HANDS_OVER), 1, "{command:?}");
    }
}

#[test]
fn a_player_who_has_gone_on_to_another_mode_is_not_handed_over() {
    let mut tab = alone("?game=gomoku");
    tab.command(Command::Menu);
    tab.command(Command::Open { link: "?game=gomoku&mode=local".into() });
    tab.send(Input::ArcadeReady);
    assert_eq!((count(&tab, HANDS_OVER), tab.link()), (0, "?game=gomoku&mode=local"));
}

#[test]
fn a_first_address_that_is_elsewhere_is_handed_over_at_once_and_a_damaged_one_is_explained() {
    for (link, hand_overs) in [("", 1), ("?game=blocks", 1), ("?game=gomoku&mode=online", 1), ("?game=gomoku#r=AQ", 0)]
    {
        assert_eq!(count(&alone(link), HANDS_OVER), hand_overs, "{link}");
    }
}
