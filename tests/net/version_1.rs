//! The logs, seats and links that version 1 stored still open. `tests/data/v1` has recordings of them.

use crate::correspondence::{link, send, without_broker};
use crate::json::Json;
use crate::network::Network;
use crate::tab::Browser;
use gomoku::online::PROTOCOL;
use net::{Log, Packet, Peer};
use serde_json::Value;

const ADDRESS: &str = "?game=gomoku&mode=online&size=9";

fn data(name: &str) -> Value {
    crate::json::parse(&std::fs::read_to_string(format!("tests/data/v1/{name}.json")).unwrap())
}

fn browser(storage: &Value) -> Browser {
    let browser = Browser::default();
    storage.entries().for_each(|(key, value)| browser.store(key, value.as_str().unwrap()));
    browser
}

/// Gives the id of the one seat in `storage`, and its log with the seal.
fn seat(storage: &Value) -> (&str, &str) {
    let (name, value) = storage.entries().find(|(name, _)| name.starts_with("gomoku:seat:")).unwrap();
    let (_, saved) = value.as_str().unwrap().split_once(' ').unwrap();
    (name.rsplit(':').next().unwrap(), saved)
}

#[test]
fn every_log_leads_to_the_same_game() {
    let logs = data("online-logs");
    assert!(!logs.is_empty());
    for recorded in logs.members() {
        let log = Log::parse(&PROTOCOL, recorded["log"].as_str().unwrap()).unwrap();
        assert_eq!(recorded["log"], log.text());
        for field in ["moves", "winner", "size", "rule"] {
            assert_eq!(log.game().rules().detail()[field], recorded[field], "{recorded}");
        }
    }
}

#[test]
fn a_live_game_is_finished_from_the_stored_seats() {
    let game = data("live-game");
    let [host, guest] = ["host", "guest"].map(|role| browser(&game[role]["storage"]));
    let mut network = Network::default();
    // Version 1 kept one game for every `id`, and an iframe comes back without its fragment.
    network.add("host", host.embed(&format!("{ADDRESS}&id=board")));
    network.add("guest", guest.open(game["invitation"].as_str().unwrap()));
    assert_eq!(game["invitation"], link(&mut network["host"]));
    for name in ["host", "guest"] {
        assert_eq!(network[name].state()["detail"]["moves"], game["moves"]);
    }
    network.play(["host", "guest"], "c5 c6");
    network.close("host");
    network.add("host", host.embed(&format!("{ADDRESS}&id=board")));
    network.play(["host", "guest"], "f5 f6 g5");
    assert_eq!(["host", "guest"].map(|name| network[name].detail("winner")), ["black"; 2]);
}

/// Every release has sent these same packets. Each side in turn hears the other's, and must say its own to the letter.
#[test]
fn either_seat_sends_the_recorded_packets() {
    let game = data("live-game");
    let host = seat(&game["host"]["storage"]).0;
    for (role, blank) in [("host", "1.9.freestyle.black.."), ("guest", "")] {
        let (id, stored) = seat(&game[role]["storage"]);
        let (mut peer, mut spoken) = (Peer::new(&PROTOCOL, id, host, blank), 0);
        for text in game["packets"].members().map(|text| text.as_str().unwrap()) {
            let Some(packet) = Packet::parse(text).filter(|packet| packet.sender.id == id) else {
                peer.receive(text);
                continue;
            };
            if let Some(length) = peer.log().map(|log| log.text().len()) {
                let log = Log::parse(&PROTOCOL, packet.log).unwrap();
                log.since(length).for_each(|(_, action)| peer.act(action).unwrap());
            }
            // A seat relays the first seal that it heard over a log.
            assert_eq!(peer.saved(), text.replacen(&format!(" {}", packet.sender.text), "", 1));
            spoken += 1;
        }
        assert!(spoken > 5 && peer.saved() == stored);
    }
}

#[test]
fn every_correspondence_link_opens_and_is_answered_with_the_next() {
    let links = &data("correspondence")["links"];
    assert!(links.len() > 1);
    for (sent, next) in links.members().zip(links.members().skip(1)) {
        let mut tab = Browser::default().open(sent["link"].as_str().unwrap());
        assert_eq!(tab.state()["detail"]["moves"], sent["moves"]);
        tab.play(next["moves"].members().last().unwrap().as_str().unwrap());
        assert_eq!(next["link"], link(&mut tab));
    }
}

#[test]
fn a_game_by_link_is_finished_from_the_stored_seats() {
    let game = data("correspondence");
    let mut host = browser(&game["host"]["storage"]).open(ADDRESS);
    let mut guest = browser(&game["guest"]["storage"]).open(game["links"][0]["link"].as_str().unwrap());
    assert_eq!([host.moves(), guest.moves()], ["e5 e6 d5 d6 c5"; 2]);
    for (white, black) in [("c6", "f5"), ("f6", "g5")] {
        guest.play(white);
        send(&mut guest, &mut host);
        host.play(black);
        send(&mut host, &mut guest);
    }
    assert_eq!([host.detail("winner"), guest.detail("winner")], ["black"; 2]);
}

#[test]
fn the_hosted_games_of_a_full_storage_open_at_their_addresses() {
    let (storage, mut network) = (data("storage"), Network::default());
    let browser = browser(&storage);
    network.add("host", browser.open(ADDRESS));
    assert!(link(&mut network["host"]).ends_with(storage["gomoku:hosting:9:freestyle:black"].as_str().unwrap()));
    assert_eq!(without_broker(browser.open("?game=gomoku&mode=online&size=13")).moves(), "g7");
}
