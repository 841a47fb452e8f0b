//! Play by correspondence, through the view.

use crate::rig::{Rig, point};
use pocket_arcade::games::gomoku::online::{Deed, Letter, Log, Seat};

fn host(query: &str) -> Rig {
    let mut rig = Rig::open(&format!("mode=online&{query}"));
    rig.reply("online", Ok("unavailable broker"));
    rig
}

fn link(rig: &mut Rig) -> String {
    rig.command("link", "");
    rig.field("invite").unwrap()
}

fn send(from: &mut Rig, to: &mut Rig) {
    to.command("import", &format!("<https://example.com/{}>.", link(from)));
}

fn pair() -> (Rig, Rig) {
    let mut host = host("size=9&rule=renju");
    host.command("move", "e5");
    let guest = Rig::open(&host.field("invite").expect("a move shows its link"));
    (host, guest)
}

#[test]
fn a_whole_game_and_a_rematch_pass_by_link() {
    let (mut host, mut guest) = pair();
    for row in [1, 2, 3, 4] {
        guest.command("move", &format!("a{row}"));
        send(&mut guest, &mut host);
        host.command("move", &format!("e{row}"));
        send(&mut host, &mut guest);
    }
    assert!(guest.session.is_over() && guest.game() == host.game() && guest.game().board().size() == 9);
    guest.command("rematch", "");
    send(&mut guest, &mut host);
    host.command("rematch", "");
    send(&mut host, &mut guest);
    assert_eq!((guest.moves().as_str(), guest.status().as_str()), ("", "Your move · by link"));
}

#[test]
fn a_reload_or_an_old_link_shows_the_game_so_far() {
    let (mut host, mut guest) = pair();
    let first = link(&mut host);
    guest.command("move", "a1");
    assert_eq!(Rig::with_storage(&first, guest.storage.clone()).moves(), "e5 a1");
    assert_eq!(Rig::open(&format!("mode=online#{}", guest.fragment)).moves(), "e5 a1");
    assert_eq!(Rig::with_storage("mode=online&size=9&rule=renju", host.storage.clone()).moves(), "e5");
}

#[test]
fn a_new_game_leaves_the_old_one_at_its_link() {
    let (mut host, _) = pair();
    host.command("new_game", "");
    let mut fresh = Rig::with_storage(host.opened.as_ref().unwrap(), host.storage.clone());
    fresh.reply("online", Ok("unavailable broker"));
    assert_eq!((fresh.moves().as_str(), fresh.game().board().size()), ("", 9));
    assert_eq!(Rig::with_storage(&format!("mode=online#{}", host.fragment), host.storage.clone()).moves(), "e5");
}

#[test]
fn a_link_that_rewrites_the_game_or_moves_for_the_reader_is_refused() {
    let (mut host, mut guest) = pair();
    guest.command("move", "a1");
    let honest = Letter::parse(&link(&mut guest)).unwrap().unwrap().log;
    let mut extended = honest.clone();
    extended.push(Seat::Host, Deed::Place(point("i9"))).unwrap();
    let rewritten =
        [("EE", "EF"), ("renju", "standard")].map(|(old, new)| Log::parse(&honest.text().replace(old, new)));
    for log in rewritten.into_iter().chain([Some(extended)]) {
        host.command("import", &Letter { to: Seat::Host, log: log.unwrap() }.fragment());
        assert!(host.said.pop().unwrap().contains("does not continue") && host.moves() == "e5");
    }
    let whole = link(&mut guest);
    host.command("import", &whole[..whole.len() - 3]);
    assert!(host.said.pop().unwrap().contains("cut short"));
    guest.command("import", &whole);
    assert!(guest.said.pop().unwrap().contains("link for your friend"));
}

#[test]
fn links_that_cross_end_in_the_hosts_order() {
    let (mut host, mut guest) = pair();
    host.command("draw", "");
    guest.command("move", "a1");
    send(&mut guest, &mut host);
    assert!(host.said.pop().unwrap().contains("crossed"));
    send(&mut host, &mut guest);
    send(&mut guest, &mut host);
    assert_eq!([host.moves(), guest.moves()], ["e5 a1", "e5 a1"]);
}
