//! These tests cover live play, with a checksum standing in for the host's signatures.

use crate::gomoku::point;
use crate::property::check;
use arcade_core::Random;
use gomoku::action::Move;
use gomoku::board::Stone;
use gomoku::online::PROTOCOL;
use gomoku::point::Point;
use gomoku::rules::Gomoku;
use net::*;

const IDS: [&str; 3] = ["HHHHHHHHHHHHHHHHHHHHHH", "GGGGGGGGGGGGGGGGGGGGGG", "WWWWWWWWWWWWWWWWWWWWWW"];
const HOST: usize = 0;
const GUEST: usize = 1;
const WATCHER: usize = 2;
const OFFERS: [Offer; 3] = [Offer::TakeBack, Offer::Draw, Offer::Rematch];

fn proof(id: &str, covered: &str) -> u32 {
    arcade_core::checksum([id, covered].concat().as_bytes())
}

/// Gives what the service does with `LOG SEAL` from the sender's side.
fn sealed(sender: usize, text: &str, beat: u64) -> String {
    let (id, log) = (IDS[sender], text.split(' ').next().unwrap());
    format!("{log} {id}.{}.{beat}.{}{}", log.len(), proof(id, log), &text[log.len()..])
}

struct Room {
    peers: [Peer; 3],
    now: u64,
}

impl Room {
    fn new() -> Self {
        let saved = ["1.9.renju.black..", "", ""];
        Self { peers: [0, 1, 2].map(|index| Peer::new(&PROTOCOL, IDS[index], IDS[HOST], saved[index])), now: 0 }
    }

    fn seated() -> Self {
        let mut room = Self::new();
        room.settle();
        room
    }

    /// Lets time pass, and gives the packets sent. Every seal that an honest peer sends must be true.
    fn pass(&mut self, milliseconds: u64) -> Vec<String> {
        self.now += milliseconds;
        self.peers.iter_mut().for_each(|peer| peer.advance_to(self.now));
        let sent = (0..3).filter_map(|index| Some(sealed(index, &self.peers[index].outgoing()?, self.now)));
        let sent: Vec<String> = sent.collect();
        for packet in sent.iter().map(|text| Packet::parse(text).unwrap()) {
            if let Some(Seal { text, id, length, .. }) = &packet.relayed {
                assert!(text.ends_with(&format!(".{}", proof(id, &packet.log[..*length]))), "{packet:?}");
            }
        }
        sent
    }

    fn broadcast(&mut self, text: &str) {
        self.peers.iter_mut().for_each(|peer| peer.receive(text));
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.pass(BEAT_MS).iter().for_each(|text| self.broadcast(text));
        }
    }

    fn play(&mut self, actions: &[(usize, SeatAction)]) {
        for &(index, action) in actions {
            self.peers[index].act(action).unwrap();
            self.settle();
        }
    }

    fn log(&self, index: usize) -> &Log {
        self.peers[index].log().unwrap()
    }

    /// Gives the actions that all three agree on.
    fn actions(&self) -> &str {
        assert!(self.log(HOST) == self.log(GUEST) && self.log(HOST) == self.log(WATCHER));
        self.log(HOST).text().rsplit('.').next().unwrap()
    }
}

fn place(name: &str) -> SeatAction {
    SeatAction::Move(Move::Place(point(name)).action())
}

#[test]
fn the_first_guest_keeps_the_seat_and_later_visitors_watch() {
    let mut room = Room::seated();
    assert_eq!(room.peers.each_ref().map(Peer::role), [Some(Role::Host), Some(Role::Guest), None]);
    assert!(room.peers[GUEST].act(place("e5")).is_err() && room.peers[WATCHER].act(SeatAction::Resign).is_err());
    room.play(&[(HOST, place("e5")), (GUEST, place("a1"))]);
    assert_eq!(room.actions(), "EEaa");
}

#[test]
fn a_visitor_who_hears_the_waiting_host_goes_on_asking_for_the_seat() {
    let mut room = Room::new();
    let waiting = room.pass(1).swap_remove(HOST);
    assert!(waiting.starts_with("1.9.renju.black.. "));
    room.broadcast(&waiting);
    room.settle();
    room.broadcast(&waiting);
    assert_eq!(room.peers.each_ref().map(Peer::role), [Some(Role::Host), Some(Role::Guest), None]);
}

#[test]
fn take_backs_draws_and_rematches_need_both_seats() {
    let mut room = Room::seated();
    room.play(&[(HOST, place("e5")), (GUEST, place("a1")), (HOST, SeatAction::Ask(Offer::TakeBack))]);
    assert!(room.peers[HOST].act(SeatAction::Agree(Offer::TakeBack)).is_err());
    assert!(room.peers[GUEST].act(SeatAction::Agree(Offer::Draw)).is_err());
    room.play(&[
        (GUEST, SeatAction::Agree(Offer::TakeBack)),
        (GUEST, SeatAction::Ask(Offer::Draw)),
        (HOST, SeatAction::Decline),
    ]);
    assert!(
        room.log(HOST).game().state::<Gomoku>().position.moves().is_empty()
            && room.peers[GUEST].act(SeatAction::Ask(Offer::Draw)).is_err()
    );
    room.play(&[(HOST, place("e5")), (GUEST, SeatAction::Ask(Offer::Draw)), (HOST, SeatAction::Agree(Offer::Draw))]);
    assert_eq!(room.log(WATCHER).game().state::<Gomoku>().position.detail()["winner"], "draw");
    room.play(&[
        (HOST, SeatAction::Ask(Offer::Rematch)),
        (GUEST, SeatAction::Agree(Offer::Rematch)),
        (GUEST, place("c3")),
    ]);
    assert_eq!(room.log(HOST).game().state::<Gomoku>().position.board().get(point("c3")), Some(Stone::Black));
}

#[test]
fn simultaneous_actions_end_in_the_hosts_order() {
    for (hosts, guests, expected) in [
        (SeatAction::Ask(Offer::Draw), place("a1"), "EEZDaa"),
        (SeatAction::Resign, place("a1"), "EEZR"),
        (SeatAction::Resign, SeatAction::Resign, "EEZR"),
        (SeatAction::Ask(Offer::Draw), SeatAction::Ask(Offer::Draw), "EEZDzd"),
        (SeatAction::Ask(Offer::TakeBack), SeatAction::Ask(Offer::Draw), "EEZT"),
    ] {
        let mut room = Room::seated();
        room.play(&[(HOST, place("e5"))]);
        room.peers[HOST].act(hosts).unwrap();
        room.play(&[(GUEST, guests)]);
        assert_eq!(room.actions(), expected);
    }
}

#[test]
fn forged_illegal_and_oversized_packets_change_nothing() {
    let mut room = Room::seated();
    room.play(&[(HOST, place("e5")), (GUEST, place("a1")), (HOST, place("e6"))]);
    let (log, from_guest, from_host) =
        (room.log(HOST).text().to_owned(), room.peers[GUEST].saved(), room.peers[HOST].saved());
    let adding = |saved: &str, actions: &str| saved.replacen(' ', &format!("{actions} "), 1);
    let forgeries = [
        (WATCHER, adding(&from_guest, "bb")),
        (WATCHER, adding(&from_guest, "ZR")),
        (WATCHER, log.replace(IDS[GUEST], IDS[WATCHER])),
        (GUEST, adding(&from_guest, "ZR")),
        (GUEST, adding(&from_guest, "bbcc")),
        (GUEST, adding(&from_guest, "ee")),
        (GUEST, adding(&from_guest, "tt")),
        (GUEST, adding(&from_guest, "b")),
        (GUEST, adding(&from_guest, &"zd".repeat(MAX_PACKET_BYTES))),
        (HOST, adding(&from_host, "zr")),
        (HOST, log.replace("EEaaEF", "CC")),
        (HOST, adding(&from_host.replace("aaEF", "aaGG"), "ZD")),
    ];
    let before = room.peers.each_ref().map(Peer::saved);
    for text in forgeries.map(|(sender, text)| sealed(sender, &text, 1)).iter().chain(&["é ..".into(), log]) {
        room.broadcast(text);
        assert_eq!(room.peers.each_ref().map(Peer::saved), before, "{text}");
    }
}

#[test]
fn a_host_cannot_unseat_a_guest_who_has_played() {
    let mut room = Room::seated();
    room.play(&[(HOST, place("e5")), (GUEST, place("a1"))]);
    assert!(room.peers[HOST].free_seat().is_err());
    for guest in ["", IDS[WATCHER]] {
        room.broadcast(&sealed(HOST, &format!("1.9.renju.black.{guest}."), room.now + 1));
        assert_eq!(room.actions(), "EEaa");
    }
}

#[test]
fn late_packets_of_a_freed_seat_change_nothing() {
    let mut room = Room::seated();
    room.play(&[(HOST, place("e5"))]);
    let mut late = room.pass(BEAT_MS);
    // The guest moves just as the host frees the seat.
    room.peers[GUEST].act(place("a1")).unwrap();
    room.peers[HOST].free_seat().unwrap();
    let crossing = room.pass(BEAT_MS);
    crossing.iter().for_each(|text| room.broadcast(text));
    late.extend(crossing);
    room.settle();
    room.play(&[(HOST, place("c3")), (WATCHER, place("d4"))]);
    late.iter().for_each(|text| room.broadcast(text));
    assert_eq!(room.peers.each_ref().map(Peer::role), [Some(Role::Host), None, Some(Role::Guest)]);
    assert_eq!(room.actions(), "CCdd");
}

#[test]
fn only_a_fresh_packet_shows_that_a_seat_is_there() {
    let mut room = Room::seated();
    let last = room.pass(BEAT_MS);
    last.iter().for_each(|text| room.broadcast(text));
    assert!(room.peers[HOST].is_present(Role::Guest));
    room.pass(SILENCE_MS);
    last.iter().for_each(|text| room.broadcast(text));
    assert!(!room.peers[HOST].is_present(Role::Guest));
}

#[test]
fn a_flood_of_roll_calls_gets_two_answers_a_second_from_each_seat() {
    let mut room = Room::seated();
    let answers = (0..1000).map(|_| {
        room.broadcast("");
        room.pass(1).len()
    });
    assert_eq!(answers.sum::<usize>(), 4);
}

#[test]
fn the_longest_log_fits_a_packet() {
    let mut log = Log::parse(&PROTOCOL, &format!("1.20.freestyle.black.{}.", IDS[GUEST])).unwrap();
    let cycle = [
        (Role::Host, place("a1")),
        (Role::Host, SeatAction::Ask(Offer::TakeBack)),
        (Role::Guest, SeatAction::Agree(Offer::TakeBack)),
    ];
    assert_eq!(cycle.iter().cycle().take_while(|(role, action)| log.push(*role, *action).is_ok()).count(), MAX_ACTIONS);
    assert!(log.text().len() + 2 * 250 < MAX_PACKET_BYTES);
}

#[test]
fn all_converge_under_loss_duplication_reordering_and_reloads() {
    let runs = check(200, 0..u64::MAX, |seed| {
        let (mut room, mut random, mut flying) = (Room::new(), Random::new(seed, 0), Vec::<(usize, String)>::new());
        let (mut hosts_log, mut forks) = (String::new(), 0);
        for _ in 0..500 {
            let (index, offer) = (random.below(3) as usize, OFFERS[random.below(3) as usize]);
            let stone =
                SeatAction::Move(Move::Place(Point::new(random.below(6) as u8, random.below(6) as u8)).action());
            match random.below(40) {
                0 => room.peers[index] = Peer::new(&PROTOCOL, IDS[index], IDS[HOST], &room.peers[index].saved()),
                1 => drop(room.peers[index].act(SeatAction::Resign)),
                2 => drop(room.peers[index].act(SeatAction::Decline)),
                3..7 => drop(room.peers[index].act(SeatAction::Ask(offer))),
                7..13 => drop(room.peers[index].act(SeatAction::Agree(offer))),
                _ => drop(room.peers[index].act(stone)),
            }
            for text in room.pass(random.below(900).into()) {
                flying.extend((0..random.below(7)).map(|_| (random.below(3) as usize, text.clone())));
            }
            for _ in 0..random.below(3).min(flying.len() as u32) {
                let (to, text) = flying.swap_remove(random.below(flying.len() as u32) as usize);
                let before = room.peers[to].log().map_or(String::new(), |log| log.text().into());
                room.peers[to].receive(&text);
                forks +=
                    usize::from(to != HOST && room.peers[to].log().is_some_and(|log| !log.text().starts_with(&before)));
            }
            assert!(room.log(HOST).text().starts_with(&hosts_log), "the host's log only grows");
            if !room.log(HOST).guest().is_empty() {
                hosts_log = room.log(HOST).text().into();
            }
        }
        room.settle();
        let agreed = room.actions().to_owned();
        flying.iter().for_each(|(_, text)| room.broadcast(text));
        assert_eq!(room.actions(), agreed, "late packets change nothing");
        [forks, agreed.to_lowercase().matches("zn").count()]
    });
    let [forks, rematches] = [0, 1].map(|at| runs.iter().map(|run| run[at]).sum::<usize>());
    assert!(forks > 200 && rematches > 20, "the runs are too tame: {forks} forks, {rematches} rematches");
}
