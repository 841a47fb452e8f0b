//! What version 1 stored and sent, as recorded in `tests/data/v1`.

use crate::correspondence::{link, send, without_broker};
use crate::json::Json;
use crate::network::{CONFIG, Network};
use crate::tab::{Browser, Tab};
use game_api::{OnlineReply, OnlineRequest};
use gomoku::online::PROTOCOL;
use net::{Invitation, Log, Packet, Peer};
use serde_json::Value;
use shell::boundary::Input;

const ADDRESS: &str = "?game=gomoku&mode=online&size=9";

fn data(name: &str) -> Value {
    crate::json::parse(&std::fs::read_to_string(format!("tests/data/v1/{name}.json")).unwrap())
}

fn browser(storage: &Value) -> Browser {
    let browser = Browser::default();
    storage.entries().for_each(|(key, value)| browser.store(key, value.as_str().unwrap()));
    browser
}

/// The id, the signing key and the log with its seal, of the one seat in `storage`.
fn seat(storage: &Value) -> (&str, &str, &str) {
    let (name, value) = storage.entries().find(|(name, _)| name.starts_with("gomoku:seat:")).unwrap();
    let (key, saved) = value.as_str().unwrap().split_once(' ').unwrap();
    (name.rsplit(':').next().unwrap(), key, saved)
}

/// Opens the recorded game as the holder of `key`, with no service behind it.
fn connect(browser: &Browser, game: &Value, id: &str, key: &str) -> Tab {
    let invitation = game["invitation"].as_str().unwrap();
    let (mut tab, secret) = (browser.open(invitation), Invitation::parse(invitation).unwrap().unwrap().secret);
    for reply in [
        OnlineReply::Config { text: Some(CONFIG.into()), can_encrypt: true },
        OnlineReply::Identity { secret, id: id.into(), key: key.into() },
        OnlineReply::Connected,
    ] {
        tab.send(Input::Online(reply));
    }
    tab
}

/// What the tab has to say after the longest silence.
fn published(tab: &mut Tab) -> String {
    tab.wait(5000.0);
    tab.send(Input::Online(OnlineReply::Pulse));
    let Some(Some(OnlineRequest::Publish { text })) = tab.online.pop() else { panic!("nothing was published") };
    text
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

/// Each side in turn hears what the other sent on version 1, and must say to the letter what version 1 said.
#[test]
fn either_seat_speaks_as_version_1_did() {
    let game = data("live-game");
    let host = seat(&game["host"]["storage"]).0;
    for (role, blank) in [("host", "1.9.freestyle.black.."), ("guest", "")] {
        let (id, _, stored) = seat(&game[role]["storage"]);
        let (mut peer, mut spoken) = (Peer::new(&PROTOCOL, id, host, blank), 0);
        for text in game["packets"].members().map(|text| text.as_str().unwrap()) {
            let Some(packet) = Packet::parse(text).filter(|packet| packet.sender.id == id) else {
                peer.receive(text);
                continue;
            };
            if let Some(own) = peer.log().map(|log| log.text().len()) {
                let log = Log::parse(&PROTOCOL, packet.log).unwrap();
                log.since(own).for_each(|(_, action)| peer.act(action).unwrap());
            }
            // Version 1 relayed the first seal that it heard over a log, and so does this one.
            assert_eq!(peer.saved(), text.replacen(&format!(" {}", packet.sender.text), "", 1));
            spoken += 1;
        }
        assert!(spoken > 5 && peer.saved() == stored);
    }
}

#[test]
fn a_live_game_is_finished_against_a_friend_still_on_version_1() {
    let game = data("live-game");
    // Who has upgraded, and each remaining move as a point and as version 1 wrote it.
    let ending = [("c5", "CE"), ("c6", "cf"), ("f5", "FE"), ("f6", "ff"), ("g5", "GE")];
    for (role, other, first) in [("host", "guest", 0), ("guest", "host", 1)] {
        let ((id, key, saved), (friend, _, heard)) = (seat(&game[role]["storage"]), seat(&game[other]["storage"]));
        let mut tab = connect(&browser(&game[role]["storage"]), &game, id, key);
        assert_eq!(published(&mut tab), saved);
        let [(log, friends_seal), (_, own_seal)] = [saved, heard].map(|text| text.split_once(' ').unwrap());
        let [mut log, mut friends_seal, mut own_seal] = [log, friends_seal, own_seal].map(String::from);
        for (index, (point, letters)) in ending.into_iter().enumerate() {
            log += letters;
            let seal = |id| format!("{id}.{}.{}.KEY.SIGNATURE", log.len(), 1_800_000_000_000 + index);
            if index % 2 == first {
                tab.play(point);
                assert_eq!(published(&mut tab), format!("{log} {friends_seal}"));
                own_seal = seal(id);
            } else {
                friends_seal = seal(friend);
                tab.send(Input::Online(OnlineReply::Packet { text: format!("{log} {friends_seal} {own_seal}") }));
            }
        }
        assert_eq!([tab.moves(), tab.detail("winner")], ["e5 e6 d5 d6 c5 c6 f5 f6 g5", "black"]);
    }
}

#[test]
fn a_watcher_follows_a_game_between_two_on_version_1() {
    let game = data("live-game");
    let mut tab = connect(&Browser::default(), &game, &"W".repeat(22), "key");
    for text in game["packets"].members() {
        tab.send(Input::Online(OnlineReply::Packet { text: text.text() }));
    }
    assert!(tab.state()["detail"]["moves"] == game["moves"] && tab.status().starts_with("Watching"));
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
