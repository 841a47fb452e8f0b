//! These tests cover live games, from the invitation to the rematch, and the seats of tabs that share a browser.

use crate::correspondence::link;
use crate::json::Json;
use crate::network::{CONFIG, Network};
use crate::tab::{BASE, Browser, Tab, english};
use game_api::{Command, DialogKind, OnlineReply, Service};
use shell::boundary::Input;

const NEW_GAME: &str = "?game=gomoku&mode=online&size=9";
const PLAYERS: [&str; 2] = ["host", "guest"];
const BLACK_WINS: &str = "e5 e6 d5 d6 c5 c6 f5 f6 g5";
const YOUR_MOVE: &str = "Your move · friend connected";
const INVITING: &str = "Waiting for a friend to open your link";
const ELSEWHERE: &str = "Your seat is in another tab. Close that one to play here.";

/// Gives the network, and the host's invitation.
pub fn hosted(host: Tab) -> (Network, String) {
    let mut network = Network::default();
    network.add("host", host);
    assert!(network["host"].find("invite").is_some(), "a new game shows its link");
    let invitation = link(&mut network["host"]);
    (network, invitation)
}

fn seated() -> (Network, String) {
    let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
    network.add("guest", Browser::default().open(&invitation));
    (network, invitation)
}

fn set(tab: &mut Tab, name: &str, value: &str) {
    tab.send(Input::Command { command: Command::Setting { name: name.into() }, value: value.into() });
}

#[test]
fn a_game_is_played_watched_taken_back_reloaded_and_played_again() {
    let (mut network, invitation) = seated();
    network.add("watcher", Browser::default().open(&invitation));
    network.play(PLAYERS, "e5 a1");
    network.with("watcher", |tab| tab.play("i9"));
    network.with("guest", |tab| tab.click("take_back"));
    network.with("host", |tab| tab.click("agree"));
    PLAYERS.into_iter().for_each(|name| network.with(name, Tab::reload));
    assert_eq!([network["guest"].status(), network["watcher"].status()], [YOUR_MOVE, "Watching · White to move"]);
    network.play(["guest", "host"], &BLACK_WINS[3..]);
    for name in ["host", "guest", "watcher"] {
        assert_eq!([network[name].moves(), network[name].phase()], [BLACK_WINS, "over"]);
    }
    assert_eq!(english(&network["guest"].card()["title"]), "Black wins this one");
    PLAYERS.into_iter().for_each(|name| network.with(name, |tab| tab.click("rematch")));
    assert_eq!([network["guest"].moves(), network["guest"].status()], ["", YOUR_MOVE]);
    let secret = &invitation.split_once("join=").unwrap().1[..22];
    assert!(!network["host"].state().text().contains(secret));
}

#[test]
fn my_games_leads_back_to_a_live_seat() {
    let (mut network, _) = seated();
    network.play(PLAYERS, "e5");
    network.with("guest", |tab| tab.command(Command::Menu));
    network.wait(6);
    assert_eq!(network["host"].status(), "Their move · friend disconnected");
    network.with("guest", |tab| tab.click("library:continue"));
    assert_eq!([network["guest"].moves(), network["guest"].status()], ["e5", YOUR_MOVE]);
}

#[test]
fn a_host_who_opens_their_own_invitation_is_asked_first() {
    let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
    network.add("second", network["host"].browser.open(&invitation));
    network.wait(20);
    assert_eq!(english(&network["second"].ui()["sheet"]["title"]), "This is your own invitation");
    assert_eq!(network["host"].status(), INVITING);

    network.add("guest", Browser::default().open(&invitation));
    network.play(PLAYERS, "e5 a1");
    assert_eq!([network["second"].moves(), network["second"].status()], ["e5 a1", ELSEWHERE]);
}

#[test]
fn a_host_may_play_both_sides_from_two_tabs() {
    let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
    network.add("guest", network["host"].browser.open(&invitation));
    network.with("guest", |tab| tab.click("take_seat"));
    network.play(PLAYERS, "e5 a1");
    network.with("guest", Tab::reload);
    network.play(PLAYERS, "e6 a2");
    assert_eq!(network["host"].moves(), "e5 a1 e6 a2");
}

#[test]
fn a_freed_seat_goes_to_the_friend_who_was_watching_or_comes_later() {
    for is_watching in [true, false] {
        let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
        network.add("phone", Browser::default().open(&invitation));
        network.with("host", |tab| tab.play("a1"));
        if is_watching {
            network.add("guest", Browser::default().open(&invitation));
        }
        network["host"].click("link");
        network.with("host", |tab| tab.confirm("free_seat"));
        if !is_watching {
            network.wait(20);
            assert_eq!(network["phone"].status(), "The host has freed your seat for someone else.");
            network.with("host", Tab::reload);
            network.add("guest", Browser::default().open(&invitation));
        }
        network.play(PLAYERS, "e5 e6");
        assert_eq!([network["phone"].moves(), network["phone"].status()], ["e5 e6", "Watching · Black to move"]);
        network["host"].click("link");
        assert!(network["host"].find("free_seat").is_none(), "a guest who has played keeps the seat");
    }
}

#[test]
fn a_second_tab_says_why_it_watches_and_takes_over_when_the_first_closes() {
    for (first, other) in [("host", "guest"), ("guest", "host")] {
        let (mut network, invitation) = seated();
        network.play(PLAYERS, if first == "host" { "e5 e6" } else { "e5" });
        network.add("second", network[first].browser.open(&invitation));
        network.wait(20);
        assert_eq!([network["second"].status(), network[first].status()], [ELSEWHERE, YOUR_MOVE]);
        network.close(first);
        network.wait(7);
        assert_eq!(network["second"].status(), YOUR_MOVE);
        network.with("second", |tab| tab.play("a1"));
        assert!(network[other].moves().ends_with("a1"));
    }
}

#[test]
fn a_second_tab_at_the_hosts_address_leaves_it_its_game() {
    let (mut network, _) = seated();
    network.play(PLAYERS, "e5 e6");
    let browser = network["host"].browser.clone();
    network.add("second", browser.open(NEW_GAME));
    assert_eq!(network["second"].status(), ELSEWHERE);
    network.close("second");
    network.close("host");
    network.add("host", browser.embed(NEW_GAME));
    assert_eq!([network["host"].moves(), network["host"].status()], ["e5 e6", YOUR_MOVE]);
}

#[test]
fn an_older_game_leaves_the_address_to_the_newer() {
    let (mut network, older) = seated();
    let browser = network["host"].browser.clone();
    network["host"].click("link");
    network.with("host", |tab| tab.click("new_game"));
    let newer = link(&mut network["host"]);
    network.close("host");
    network.add("host", browser.open(&older));
    network.with("host", |tab| tab.confirm("resign"));
    network.add("second", browser.open(NEW_GAME));
    assert!(newer != older && link(&mut network["second"]) == newer);
}

#[test]
fn each_id_hosts_a_game_of_its_own() {
    let (browser, mut network) = (Browser::default(), Network::default());
    let mut visit = || {
        let frames = [("plain", ""), ("one", "&id=one"), ("two", "&id=two")];
        frames.into_iter().for_each(|(name, id)| network.add(name, browser.embed(&[NEW_GAME, id].concat())));
        frames.map(|(name, _)| {
            assert_eq!(network[name].status(), INVITING);
            let invitation = link(&mut network[name]);
            network.close(name);
            invitation
        })
    };
    let first = visit();
    assert!(first[0] != first[1] && first[1] != first[2] && first[0] != first[2]);
    assert_eq!(visit(), first);
}

#[test]
fn a_review_in_an_iframe_leads_back_to_the_rematch() {
    let (mut network, invitation) = hosted(Browser::default().embed(&format!("{NEW_GAME}&id=one&side=white")));
    network.add("guest", Browser::default().open(&invitation));
    network.play(["guest", "host"], "e5 e6");
    network.with("guest", |tab| tab.confirm("resign"));
    network.with("host", |tab| tab.click("review"));
    assert_eq!([network["host"].state()["mode"].text(), network["host"].detail("winner")], ["review", "white"]);
    network["host"].click("back");
    network.with("guest", |tab| tab.click("rematch"));
    network.with("host", |tab| tab.click("To the game"));
    let [host, guest] = ["host", "guest"].map(|name| english(&network[name].card()["title"]));
    assert_eq!(host, "White wins: Black resigned · Your friend wants a rematch");
    assert_eq!(guest, "White wins: Black resigned · You asked for a rematch");
    network.with("host", |tab| tab.click("rematch"));
    assert_eq!(network["host"].status(), YOUR_MOVE);

    let browser = network["host"].browser.clone();
    network.close("host");
    network.add("host", browser.embed(&format!("{NEW_GAME}&id=one&side=white")));
    assert_eq!(network["host"].status(), YOUR_MOVE);
}

#[test]
fn an_invitation_that_was_sent_holds_on_new_terms() {
    let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
    for (name, value) in [("size", "13"), ("rule", "renju"), ("side", "white")] {
        network.with("host", |tab| set(tab, name, value));
    }
    network.add("guest", Browser::default().open(&invitation));
    network.play(["guest", "host"], "m13 a1");
    let guest = &mut network["guest"];
    assert_eq!(["size", "rule", "moves"].map(|field| guest.detail(field)), ["13", "renju", "m13 a1"]);
    assert_eq!(guest.subtitle(), "Online · Renju · Board size 13");
    guest.command(Command::Menu);
    assert_eq!(english(&guest.control("library:continue")["about"]), "Gomoku · Online · Renju · Board size 13");
    network.wait(6);
    network.with("guest", |tab| tab.click("library:continue"));
    assert_eq!(network["guest"].moves(), "m13 a1");
}

#[test]
fn no_setting_leaves_a_game_that_has_begun() {
    let (mut network, _) = seated();
    network.play(PLAYERS, "e5");
    for name in PLAYERS {
        network.with(name, |tab| {
            tab.command(Command::Show(DialogKind::Settings));
            assert!(tab.find("preset:size").is_none());
            set(tab, "size", "13");
            assert!(tab.notice().contains("settled"));
            tab.fill("preference:theme", "dark");
            tab.click("show:advanced");
            assert!(tab.find("setting:size").is_none());
            tab.fill("setting:numbers", "1");
            tab.command(Command::Close);
        });
    }
    // The terms cannot change while the game is still on its way back either.
    network["host"].reload();
    set(&mut network["host"], "size", "13");
    network.play(["guest", "host"], "a1 e6");
    assert_eq!(network["guest"].moves(), "e5 a1 e6");
}

#[test]
fn an_invitation_is_found_within_a_message() {
    for address in ["", "?game=gomoku&mode=local", NEW_GAME] {
        let (mut network, invitation) = hosted(Browser::default().open(NEW_GAME));
        network.add("guest", Browser::default().open(address));
        network.with("guest", |tab| tab.import(&format!("Here you go: {BASE}{invitation} your turn")));
        assert_eq!(network["host"].status(), YOUR_MOVE, "{address}");
    }
}

#[test]
fn without_a_network_a_live_game_says_so_and_goes_on_once_there_is_one() {
    let (mut network, _) = seated();
    let guest = &mut network["guest"];
    guest.reload();
    guest.online.retain(Option::is_none);
    guest.send(Input::Online(OnlineReply::Disconnected));
    assert!(guest.status().starts_with("Cannot reach"));
    guest.send(Input::Online(OnlineReply::Config { text: Some(CONFIG.into()), can_encrypt: true }));
    network.settle();
    assert_eq!(network["guest"].status(), "Their move · friend connected");
}

#[test]
fn a_failed_service_is_tried_again_on_request() {
    let (mut network, _) = seated();
    network["host"].send(Input::ServiceFailed { service: Service::Online, cause: "x".into() });
    network.with("host", |tab| tab.click("retry"));
    assert_eq!(network["host"].status(), YOUR_MOVE);
}

#[test]
fn an_invitation_names_what_the_site_lacks() {
    let (_, invitation) = hosted(Browser::default().open(NEW_GAME));
    for (config, can_encrypt, words) in [
        (None, true, "this site has none"),
        (Some(CONFIG), false, "needs HTTPS"),
        (Some("<html>"), true, "not valid JSON"),
        (Some(r#"{ "broker": "https://example.org" }"#), true, "wss://"),
    ] {
        let mut tab = Browser::default().open(&invitation);
        tab.send(Input::Online(OnlineReply::Config { text: config.map(String::from), can_encrypt }));
        assert!(tab.status().contains(words), "{}", tab.status());
    }
}

#[test]
fn what_ends_a_game_asks_first() {
    let (mut network, _) = seated();
    network.play(PLAYERS, "e5 e6");
    for button in ["resign", "draw"] {
        network.with("host", |tab| [button, "go-back"].into_iter().for_each(|name| tab.click(name)));
        assert_eq!(network["guest"].status(), "Their move · friend connected");
    }
    network.with("host", |tab| tab.confirm("draw"));
    network.with("guest", |tab| tab.click("agree"));
    assert_eq!(network["host"].phase(), "playing");
    network.with("guest", |tab| tab.click("confirm"));
    assert_eq!(network["host"].detail("winner"), "draw");
}

/// Opens the finished game of My games that was played first.
pub fn open_first_game(tab: &mut Tab) {
    tab.command(Command::Menu);
    tab.command(Command::Show(DialogKind::Games));
    let open = tab.controls().into_iter().rfind(|control| english(&control["label"]) == "Open").unwrap().clone();
    tab.operate(&open, "");
}

#[test]
fn my_games_opens_a_game_itself_and_not_its_rematch() {
    let (mut network, _) = seated();
    network.play(PLAYERS, BLACK_WINS);
    network.with("guest", open_first_game);
    PLAYERS.into_iter().for_each(|name| network.with(name, |tab| tab.click("rematch")));
    network.play(["guest", "host"], "a1 a2");

    network.with("guest", open_first_game);
    assert_eq!([network["guest"].moves(), network["guest"].phase()], [BLACK_WINS, "over"]);
    assert_eq!(english(&network["guest"].card()["title"]), "Black wins this one");
    assert!(network["guest"].find("review").is_some() && network["guest"].find("rematch").is_none());
    network.with("guest", |tab| tab.click("Latest game"));
    assert_eq!([network["guest"].moves(), network["guest"].status()], ["a1 a2", YOUR_MOVE]);
    network.with("guest", open_first_game);
    assert_eq!(network["guest"].moves(), BLACK_WINS);
}
