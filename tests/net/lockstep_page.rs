//! These tests cover a match of Blocks in real time, as the page shows it.

use crate::json::Json;
use crate::live::open_first_game;
use crate::network::Network;
use crate::tab::{Browser, english};
use game_api::OnlineReply;
use shell::boundary::Input;

const NEW_MATCH: &str = "?game=blocks&mode=online";

fn table() -> (Network, String) {
    let mut network = Network::default();
    network.add("host", Browser::default().open(NEW_MATCH));
    assert_eq!((network["host"].phase(), network["host"].card().is_null()), ("ready".into(), true));
    let link = network["host"].control("invite")["value"].text();
    let link = link[link.find('?').unwrap()..].to_string();
    network.add("guest", Browser::default().open(&link));
    network.settle();
    (network, link)
}

#[test]
fn a_match_starts_by_itself_and_each_side_sees_the_other_as_its_opponent() {
    let (mut network, _) = table();
    for name in ["host", "guest"] {
        assert_eq!(network[name].phase(), "playing");
        assert!(network[name].ui()["sheet"].is_null() && network[name].screen()["tools"].is_empty());
    }
    network["guest"].press("Space");
    let guests = network["guest"].state()["detail"].take();
    assert_eq!(guests["pieces"], 1);
    network.settle();
    let other = network["host"].state()["detail"].take();
    assert_eq!((&other["pieces"], &other["opponent"]["board"]), (&0.into(), &guests["board"]));
}

#[test]
fn losing_the_focus_holds_nothing_and_going_out_of_sight_holds_both() {
    let (mut network, _) = table();
    network.with("guest", |tab| _ = tab.send(Input::Blur));
    assert_eq!(network["host"].phase(), "playing");
    network.with("guest", |tab| _ = tab.send(Input::Visible(false)));
    assert_eq!(network["host"].phase(), "paused");
    assert!(network["host"].status().starts_with("Your friend is away, and forfeits in 5"));
    network["host"].press("Space");
    assert_eq!(network["host"].state()["detail"]["pieces"], 0);
    network.with("guest", |tab| _ = tab.send(Input::Visible(true)));
    network.settle();
    assert_eq!([network["host"].phase(), network["guest"].phase()], ["playing"; 2]);
}

#[test]
fn the_end_is_told_to_each_side_kept_in_the_library_and_followed_by_a_rematch() {
    let (mut network, link) = table();
    network.add("watcher", Browser::default().open(&link));
    let pads = ["guest", "watcher"].map(|name| network[name].screen()["pad"]["buttons"].len());
    assert_eq!(pads, [8, 0]);
    network.with("host", |tab| ["This match", "resign", "confirm"].into_iter().for_each(|name| tab.click(name)));
    let titles = ["host", "guest", "watcher"].map(|name| english(&network[name].card()["title"]));
    assert_eq!(titles, ["You resigned", "You win: your friend resigned", "Guest wins: Host resigned"]);
    let record = network["guest"].state()["record"].text();
    assert!(network["guest"].browser.stored().values().any(|value| *value == record));
    assert!(Browser::default().open(&format!("#challenge={record}")).state().get("replay").is_some());
    network.with("guest", |tab| tab.reload());
    assert_eq!(network["guest"].state()["detail"]["winner"], "you");
    network.with("guest", |tab| tab.click("rematch"));
    let [host, guest] = ["host", "guest"].map(|name| english(&network[name].card()["title"]));
    assert_eq!(host, "You resigned · Your friend wants a rematch");
    assert_eq!(guest, "You win: your friend resigned · You asked for a rematch");
    network.with("host", |tab| tab.click("rematch"));
    network.settle();
    assert_eq!(["host", "guest", "watcher"].map(|name| network[name].phase()), ["playing"; 3]);
    network.with("guest", open_first_game);
    assert_eq!(english(&network["guest"].card()["title"]), "Guest wins: Host resigned");
    assert_eq!(network["guest"].state()["record"], record);
    network.with("guest", |tab| tab.click("Latest game"));
    network.wait(6);
    assert_eq!(["host", "guest"].map(|name| network[name].phase()), ["playing"; 2]);
}

#[test]
fn without_a_broker_it_says_so_and_offers_a_race() {
    let mut tab = Browser::default().open(NEW_MATCH);
    tab.send(Input::Online(OnlineReply::Config { text: None, can_encrypt: true }));
    assert!(tab.status().contains("no game server"));
    tab.click("Start a race");
    assert_eq!(tab.state()["mode"], "sprint");
}

#[test]
fn a_direction_held_in_the_count_in_repeats_from_the_first_tick_on_both_pages() {
    let mut network = Network::default();
    network.add("host", Browser::default().open(NEW_MATCH));
    let link = network["host"].control("invite")["value"].text();
    network.add("guest", Browser::default().open(&link));
    network.with("guest", |tab| _ = tab.send(Input::Visible(false)));
    network["guest"].send(Input::Visible(true));
    while network["guest"].screen()["count"].is_null() {
        network.wait_briefly();
    }
    let guest = &mut network["guest"];
    let tick = guest.state()["tick"].clone();
    guest.key("ArrowLeft", true);
    guest.press("Space");
    assert!(!guest.screen()["count"].is_null() && guest.state()["tick"] == tick);
    while !guest.screen()["count"].is_null() {
        guest.wait(10.0);
    }
    // This wait is less than the delay.
    guest.wait(140.0);
    guest.press("Space");
    network.settle();
    let board = network["host"].state()["detail"]["opponent"]["board"].take();
    assert!(board.members().any(|row| !row.text().starts_with('.')), "{board}");
}
