//! These tests cover opening rules and clocks in a live game.

use crate::json::Json;
use crate::live::hosted;
use crate::network::Network;
use crate::tab::{Browser, Tab, english};
use gomoku::online::PROTOCOL;
use net::Log;

const PLAYERS: [&str; 2] = ["host", "guest"];

fn seated(terms: &str) -> Network {
    let (mut network, invitation) = hosted(Browser::default().open(&format!("?game=gomoku&mode=online&{terms}")));
    network.add("guest", Browser::default().open(&invitation));
    network.with("host", |tab| tab.command(game_api::Command::Close));
    network
}

/// Gives Black's and White's seconds, on which both pages agree.
fn seconds(network: &mut Network) -> [u32; 2] {
    let [host, guest] = PLAYERS.map(|name| network[name].state()["detail"]["clocks"].clone());
    assert_eq!(host, guest);
    ["black", "white"].map(|side| (host[side].as_u32().unwrap() + 500) / 1000)
}

#[test]
fn a_timed_swap2_game_goes_through_reloads_to_its_end() {
    let mut network = seated("rule=standard&opening=swap2&clock=300&increment=5");
    network.play(["host"; 2], "h8 a1 i8");
    assert!(network["host"].find("Take Black").is_none());
    PLAYERS.into_iter().for_each(|name| network.with(name, Tab::reload));
    network.with("guest", |tab| tab.click("Take Black"));
    network.play(PLAYERS, "a3 j8 a5 k8 a7 l8");
    assert_eq!(
        PLAYERS.map(|name| english(&network[name].card()["title"])),
        ["Black wins this one", "Black wins. Well played!"]
    );
    assert!(seconds(&mut network).iter().all(|left| (290..320).contains(left)));
}

#[test]
fn the_guest_takes_the_first_stone_of_swap1_and_nobody_has_marks() {
    let mut network = seated("opening=swap1&threats=1");
    network.with("host", |tab| tab.play("h8"));
    assert!(network["host"].find("Take Black").is_none());
    network.with("guest", |tab| tab.click("Take Black"));
    network.with("guest", Tab::reload);
    network.play(PLAYERS, "a1 i8 a3 j8 a5 k8");
    assert!(network["host"].announcements().iter().all(|words| !words.contains("a four from")));
    network.play(PLAYERS, "a7 l8");
    assert_eq!(english(&network["guest"].card()["title"]), "Black wins. Well played!");
}

#[test]
fn ten_offers_and_a_pass_reach_the_other_page() {
    let mut network = seated("rule=renju&opening=taraguchi10");
    network.play(PLAYERS, "h8 h9 h6 h10");
    network.with("host", |tab| tab.click("Offer ten"));
    network.play(["host"; 2], "a1 b2 c3 d4 e5 f6 g7 i7 g8 g9 h5");
    assert_eq!(network["host"].notice(), "i7 is symmetric to g7, which is on offer.");
    network.play(["guest"; 2], "g7 j9");
    for name in PLAYERS {
        network.with(name, |tab| ["moves", "Pass"].into_iter().for_each(|button| tab.click(button)));
    }
    assert_eq!(PLAYERS.map(|name| network[name].detail("winner")), ["draw"; 2]);
}

#[test]
fn a_player_is_charged_from_when_their_page_has_the_position_and_not_for_the_network() {
    let mut network = seated("clock=60");
    network["host"].play("h8");
    // The move is long on its way.
    PLAYERS.into_iter().for_each(|name| network[name].wait(50_000.0));
    network.wait(11);
    network["guest"].reload();
    network.wait(6);
    network.with("guest", |tab| tab.play("i9"));
    let [black, white] = seconds(&mut network);
    assert!(black == 60 && (44..=47).contains(&white), "{black} {white}");
}

/// The guest closes the tab for this many seconds, and then opens the invitation again.
fn step_away(network: &mut Network, seconds: u32) {
    let (browser, link) = (network["guest"].browser.clone(), network["guest"].link().to_owned());
    network.close("guest");
    browser.pass(1000.0 * f64::from(seconds));
    network.add("guest", browser.open(&link));
}

#[test]
fn a_closed_tab_does_not_stop_its_players_clock() {
    let mut network = seated("clock=60");
    network.play(PLAYERS, "h8");
    step_away(&mut network, 30);
    network.with("guest", |tab| tab.play("i9"));
    let [_, white] = seconds(&mut network);
    assert!((24..=26).contains(&white), "{white}");
    assert!(!network["guest"].browser.stored().keys().any(|key| key.starts_with("gomoku:thinking")));

    network.play(PLAYERS, "j8");
    step_away(&mut network, 30);
    assert_eq!(PLAYERS.map(|name| english(&network[name].card()["title"])), ["Black wins on time"; 2]);
}

#[test]
fn a_move_that_arrives_while_the_tab_is_closed_starts_no_clock() {
    let mut network = seated("clock=60");
    let (browser, link) = (network["guest"].browser.clone(), network["guest"].link().to_owned());
    network.close("guest");
    network.play(PLAYERS, "h8");
    browser.pass(600_000.0);
    network.add("guest", browser.open(&link));
    network.with("guest", |tab| tab.play("i9"));
    assert!(seconds(&mut network)[1] >= 57);
}

#[test]
fn a_rematch_that_repeats_a_position_starts_its_clock_afresh() {
    let mut network = seated("clock=60");
    for players in [["host", "guest"], ["guest", "host"], ["host", "guest"]] {
        network.play(players, "h8");
        network.wait(40);
        assert_eq!(network[players[1]].phase(), "playing");
        network.with(players[1], |tab| tab.confirm("resign"));
        PLAYERS.into_iter().for_each(|name| network.with(name, |tab| tab.click("rematch")));
    }
}

#[test]
fn a_first_stone_that_is_taken_back_and_played_again_starts_the_clock_afresh() {
    let mut network = seated("clock=60");
    network.play(PLAYERS, "h8");
    network.with("host", |tab| tab.click("take_back"));
    network.with("guest", |tab| tab.click("agree"));
    network.wait(70);
    network.play(PLAYERS, "h8 i9");
    assert!(seconds(&mut network)[1] >= 57);
}

#[test]
fn every_agreed_take_back_removes_the_askers_last_stone() {
    let mut network = seated("clock=300&increment=5");
    network.play(PLAYERS, "h8 i9 j8 k9 l8 m9");
    for left in ["h8 i9 j8 k9 l8", "h8 i9 j8", "h8"] {
        network.with("guest", |tab| tab.click("take_back"));
        assert!(network["host"].status().contains("take back"));
        network.with("host", |tab| tab.click("agree"));
        assert_eq!(PLAYERS.map(|name| network[name].moves()), [left; 2]);
    }
    assert_eq!(network["guest"].control("take_back")["disabled"], true);
    PLAYERS.into_iter().for_each(|name| network.with(name, Tab::reload));
    network.play(["guest", "host"], "a1 a2");
    assert_eq!(PLAYERS.map(|name| network[name].moves()), ["h8 a1 a2"; 2]);
}

/// The guest's second `zt` took back only a report of time, and the game went on from there.
#[test]
fn a_released_log_with_a_take_back_that_removed_no_stone_keeps_its_game() {
    let log = Log::parse(&PROTOCOL, "1-free-300-0.15.freestyle.black.GUEST.HHujiiUJJHujkiztZUztZUujaaUJBB").unwrap();
    let detail = log.game().rules().detail();
    assert_eq!(detail["moves"], serde_json::json!(["h8", "i9", "j8", "a1", "b2"]));
    assert_eq!(detail["clocks"], serde_json::json!({ "black": 298_000, "white": 298_000 }));
}

#[test]
fn the_way_back_from_a_review_keeps_the_opening_rule_and_the_clock() {
    let mut network = seated("rule=standard&opening=swap2&clock=300&increment=5&side=white");
    network.play(["guest"; 2], "h8 a1 i8");
    network.with("guest", |tab| tab.confirm("resign"));
    for name in PLAYERS {
        let link = network[name].link().to_owned();
        network.with(name, |tab| ["review", "To the game"].into_iter().for_each(|button| tab.click(button)));
        let [before, after] = [link.as_str(), network[name].link()].map(|link| {
            let mut parts: Vec<&str> = link.split(['?', '&', '#']).collect();
            parts.sort_unstable();
            parts
        });
        assert_eq!(after, before);
    }
}

#[test]
fn a_player_who_thinks_too_long_loses_on_both_pages() {
    let mut network = seated("clock=20");
    network.play(PLAYERS, "h8");
    network.wait(25);
    assert_eq!(PLAYERS.map(|name| english(&network[name].card()["title"])), ["Black wins on time"; 2]);
}

#[test]
fn a_win_can_be_claimed_a_minute_after_an_absent_players_time_is_up() {
    let mut network = seated("clock=20");
    network.play(PLAYERS, "h8");
    network.close("guest");
    network.wait(70);
    assert!(network["host"].find("Claim the win").is_none());
    network.wait(15);
    network.with("host", |tab| tab.confirm("Claim the win"));
    assert_eq!(network["host"].detail("winner"), "black");
}
