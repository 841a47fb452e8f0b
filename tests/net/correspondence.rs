//! These tests cover play by link.

use crate::gomoku::point;
use crate::json::Json;
use crate::live::open_first_game;
use crate::tab::{BASE, Browser, Tab};
use game_api::{Command, OnlineReply, SeatCommand, Service};
use gomoku::action::Move;
use gomoku::online::PROTOCOL;
use net::{Log, MoveLink, Role, SeatAction};
use shell::boundary::Input;

const NEW_GAME: &str = "?game=gomoku&mode=online&rule=renju&size=9";
const YOUR_MOVE: &str = "Your move · by link";
const THEIR_MOVE: &str = "Their move · by link";

pub fn without_broker(mut tab: Tab) -> Tab {
    tab.send(Input::Online(OnlineReply::Config { text: None, can_encrypt: true }));
    tab
}

/// Gives the link for the friend.
pub fn link(tab: &mut Tab) -> String {
    tab.command(Command::Seat(SeatCommand::Link));
    let link = tab.control("invite")["value"].text();
    tab.command(Command::Close);
    link
}

pub fn send(from: &mut Tab, to: &mut Tab) {
    to.import(&format!("<{BASE}{}>.", link(from)));
}

fn pair() -> (Tab, Tab) {
    let mut host = without_broker(Browser::default().open(NEW_GAME));
    host.play("e5");
    assert!(host.find("invite").is_some(), "a move shows its link");
    let guest = Browser::default().open(&link(&mut host));
    (host, guest)
}

#[test]
fn a_whole_game_and_a_rematch_pass_by_link() {
    let (mut host, mut guest) = pair();
    for row in [1, 2, 3, 4] {
        guest.play(&format!("a{row}"));
        send(&mut guest, &mut host);
        host.play(&format!("e{row}"));
        send(&mut host, &mut guest);
    }
    assert_eq!(guest.state()["detail"], host.state()["detail"]);
    assert_eq!([guest.phase(), guest.detail("size")], ["over", "9"]);
    guest.click("rematch");
    send(&mut guest, &mut host);
    host.click("rematch");
    send(&mut host, &mut guest);
    assert_eq!([guest.moves(), guest.status()], ["", YOUR_MOVE]);
    open_first_game(&mut guest);
    assert_eq!([guest.detail("winner"), guest.moves()], ["black", "e5 a1 e1 a2 e2 a3 e3 a4 e4"]);
}

#[test]
fn a_swap_passes_by_link() {
    let mut host = without_broker(Browser::default().open(&format!("{NEW_GAME}&opening=swap1")));
    host.play("e5");
    let mut guest = Browser::default().open(&link(&mut host));
    guest.click("Take Black");
    send(&mut guest, &mut host);
    host.play("d4");
    send(&mut host, &mut guest);
    assert_eq!([guest.moves(), guest.detail("to_move"), guest.status()], ["e5 d4", "black", YOUR_MOVE]);
}

#[test]
fn a_reload_or_an_old_link_shows_the_game_so_far() {
    let (mut host, mut guest) = pair();
    let first = link(&mut host);
    guest.play("a1");
    assert_eq!(guest.browser.open(&first).moves(), "e5 a1");
    assert_eq!(Browser::default().open(guest.link()).moves(), "e5 a1");
    assert_eq!(host.browser.open(NEW_GAME).moves(), "e5");
}

#[test]
fn a_new_game_leaves_the_old_one_at_its_link() {
    let (mut host, _) = pair();
    host.command(Command::Seat(SeatCommand::NewGame));
    let mut host = without_broker(host);
    assert_eq!([host.moves(), host.detail("size"), host.status()], ["", "9", YOUR_MOVE]);
    host.back();
    assert_eq!(host.moves(), "e5");
}

#[test]
fn a_link_that_rewrites_the_game_or_moves_for_the_reader_is_refused() {
    let (mut host, mut guest) = pair();
    guest.play("a1");
    let whole = link(&mut guest);
    let honest = MoveLink::parse(&PROTOCOL, &whole).unwrap().unwrap().log;
    let mut extended = honest.clone();
    extended.push(Role::Host, SeatAction::Move(Move::Place(point("i9")).action())).unwrap();
    let rewritten =
        [("EE", "EF"), ("renju", "standard")].map(|(old, new)| Log::parse(&PROTOCOL, &honest.text().replace(old, new)));
    for log in rewritten.into_iter().chain([Some(extended)]) {
        host.effects.clear();
        host.import(&MoveLink { to: Role::Host, log: log.unwrap() }.fragment());
        assert!(host.notice().contains("does not continue") && host.moves() == "e5");
    }
    host.import(&whole[..whole.len() - 3]);
    assert!(host.notice().contains("cut short"));
    guest.import(&whole);
    assert!(guest.notice().contains("link for your friend"));
}

#[test]
fn links_that_cross_end_in_the_hosts_order() {
    let (mut host, mut guest) = pair();
    host.confirm("draw");
    guest.play("a1");
    send(&mut guest, &mut host);
    assert!(host.notice().contains("crossed"));
    send(&mut host, &mut guest);
    send(&mut guest, &mut host);
    assert_eq!([host.moves(), guest.moves()], ["e5 a1", "e5 a1"]);
}

#[test]
fn the_address_bar_is_as_good_a_link_as_the_sheets() {
    let mut host = without_broker(Browser::default().open(NEW_GAME));
    host.play("e5");
    let mut guest = Browser::default().open(host.link());
    assert_eq!([host.status(), guest.status()], [THEIR_MOVE, YOUR_MOVE]);
    guest.play("a1");
    let mut host = host.browser.open(guest.link());
    guest.reload();
    host.reload();
    assert_eq!([host.moves(), host.status(), guest.status()], ["e5 a1", YOUR_MOVE, THEIR_MOVE]);
}

#[test]
fn a_player_keeps_their_seat_whoever_a_link_was_for() {
    let (mut host, mut guest) = pair();
    let outgoing = link(&mut host);
    let reopened = host.browser.open(&outgoing);
    assert!(reopened.status() == THEIR_MOVE && reopened.notices().is_empty());

    // The address bar of version 1 named its own seat.
    guest.play("a1");
    let answer = MoveLink { to: Role::Guest, ..MoveLink::parse(&PROTOCOL, &link(&mut guest)).unwrap().unwrap() };
    host.import(&answer.fragment());
    assert_eq!([host.moves(), host.status()], ["e5 a1", YOUR_MOVE]);
}

#[test]
fn a_link_is_found_within_a_message_and_across_its_lines() {
    for message in ["Here you go: LINK your turn", "LINK.", "(LINK)", "> WRAPPED\nSee you. Bye."] {
        let (mut host, mut guest) = pair();
        guest.play("a1");
        let link = [BASE, &link(&mut guest)].concat();
        let (start, end) = link.split_at(link.len() - 12);
        host.import(&message.replace("LINK", &link).replace("WRAPPED", &[start, "\r\n", end].concat()));
        assert_eq!(host.moves(), "e5 a1", "{message}");
    }
}

#[test]
fn a_page_from_a_file_hands_out_a_link_without_its_path() {
    let mut browser = Browser::default();
    browser.base = "file:///home/ann/standalone.html";
    let mut host = without_broker(browser.open(NEW_GAME));
    host.play("e5");
    let field = host.control("invite");
    assert!(field["widget"]["type"] == "output" && field["value"].text().starts_with("?game=gomoku"), "{field}");
    let mut guest = Browser::default().open("");
    guest.import(&format!("Paste this: {} and move", field["value"].text()));
    assert_eq!([guest.moves(), guest.status()], ["e5", YOUR_MOVE]);
}

#[test]
fn without_a_network_a_new_game_is_played_by_link() {
    let failure = Input::ServiceFailed { service: Service::Online, cause: "Failed to fetch".into() };
    for input in [Input::Online(OnlineReply::Disconnected), failure] {
        let mut tab = Browser::default().open(NEW_GAME);
        tab.send(input);
        assert!(tab.status() == YOUR_MOVE && tab.notice().starts_with("The site cannot be reached"));
    }
}

#[test]
fn a_first_link_stays_good_after_its_sender_changes_the_rules() {
    let mut host = without_broker(Browser::default().open(&format!("{NEW_GAME}&side=white")));
    let mut guest = Browser::default().open(&link(&mut host));
    host.send(Input::Command { command: Command::Setting { name: "size".into() }, value: "13".into() });
    let mut host = without_broker(host);
    assert_eq!(host.detail("size"), "13");
    guest.play("e5");
    send(&mut guest, &mut host);
    assert_eq!([host.detail("size"), host.moves(), host.status()], ["9", "e5", YOUR_MOVE]);
}

#[test]
fn a_seat_is_kept_however_many_games_come_after_it() {
    let (mut host, mut guest) = pair();
    for other in 0..120 {
        without_broker(host.browser.open(&format!("{NEW_GAME}&id={other}"))).play("a1");
    }
    assert_eq!(host.browser.local().keys().filter(|key| key.starts_with("gomoku:seat:")).count(), 20);
    // Only a browser that still holds the seat takes its friend's link for the friend's.
    let mut own_link = host.browser.clone().open(&link(&mut host));
    assert_eq!(own_link.status(), THEIR_MOVE);
    guest.play("a1");
    send(&mut guest, &mut own_link);
    assert_eq!(own_link.status(), YOUR_MOVE);
}
