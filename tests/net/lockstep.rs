//! These tests cover matches of Blocks in real time, seat against seat.

use crate::arena::{Arena, GUEST, HOST};
use crate::json::Json;
use crate::property::{check, garbled};
use arcade_core::{Action, Forfeit, Record, Seat, Session};
use blocks::handling::Key;
use blocks::online::REAL_TIME;
use blocks::tuning::ONLINE_LEAD;
use blocks::versus::Match;
use blocks::{Blocks, GAME, MatchMove, Move};
use game_api::{Followed, Lockstep, RemoteInput, SeatCommand, Storage};
use net::lockstep::*;

const MINUTE: u32 = 3600;

fn replayed(record: &str) -> Session {
    Session::replay(&GAME.spec, Record::decode(record).unwrap()).unwrap()
}

fn takes(session: &Session) -> usize {
    session.log().iter().filter(|(_, action)| matches!(MatchMove::of(*action), Some(MatchMove::Take(_)))).count()
}

#[test]
fn both_sides_and_a_late_watcher_end_with_one_record_whatever_the_network_does() {
    let attacks = check(12, 0..u64::from(u32::MAX), |seed| {
        let mut arena = Arena::new(seed);
        (arena.delay, arena.trouble) = ((6, 30), 10);
        arena.wait(900);
        arena.players[seed as usize % 2].reload();
        arena.wait(900);
        arena.visit("");
        arena.cut_off = vec![HOST, GUEST];
        arena.wait(400);
        arena.cut_off.clear();
        let session = replayed(&arena.finish());
        let game = Match::of(&session).unwrap();
        assert_eq!((game.walkover, game.wins.into_iter().max()), (None, Some(3)));
        let mut results = [HOST, GUEST].map(|player| arena.result(player));
        results.sort();
        assert_eq!(results, ["opponent null", "you null"]);
        assert_eq!(game.boards.each_ref().map(|board| board.handling.timing()), [[10, 2, 2], [6, 0, 0]]);
        takes(&session)
    });
    let attacks: usize = attacks.iter().sum();
    assert!(attacks > 50, "too few attacks to show anything: {attacks}");
}

#[test]
fn a_bad_network_never_holds_a_match_nor_changes_what_a_player_has_seen() {
    let mut arena = Arena::new(3);
    (arena.delay, arena.trouble) = ((12, 24), 5);
    let mut seen = [Vec::new(), Vec::new()];
    while arena.players.iter().all(|player| Match::of(&player.session).unwrap().wins == [0, 0]) {
        for (player, seen) in arena.players.iter().zip(&mut seen) {
            assert!(!player.is_held());
            let position = &Blocks::of(&player.session).position;
            seen.push((position.tally.pieces, position.board.clone()));
        }
        arena.wait(1);
    }
    let record = Record::decode(&arena.finish()).unwrap();
    let mut playback = arcade_core::Playback::new(&GAME.spec, record).unwrap();
    while playback.advance() && Match::of(playback.session()).unwrap().wins == [0, 0] {
        for (seat, seen) in Seat::BOTH.into_iter().zip(&seen) {
            let position = &Blocks::at(seat, playback.session()).position;
            assert!(
                seen.iter().filter(|sight| sight.0 == position.tally.pieces).all(|sight| sight.1 == position.board)
            );
        }
    }
    assert!(takes(playback.session()) > 0);
    assert!(arena.players.iter().all(|player| matches!(player.moves_and_losses(), (500.., 0))));
}

#[test]
fn a_move_shows_at_once_while_nothing_gets_through() {
    let mut arena = Arena::new(1);
    arena.cut_off = vec![GUEST];
    arena.wait(60);
    let guest = &mut arena.players[GUEST];
    let pieces = guest.session.detail()["pieces"].as_u32().unwrap();
    assert!(guest.advance(Some(Move::Drop.action())));
    assert_eq!(guest.session.detail()["pieces"], pieces + 1);
}

#[test]
fn a_reload_holds_the_match_and_loses_nothing_that_was_sent() {
    let mut arena = Arena::new(2);
    arena.wait(600);
    arena.cut_off = vec![GUEST];
    arena.wait(ONLINE_LEAD + 60);
    assert!(arena.players.iter().all(|player| player.is_held()));
    assert!(!arena.players[HOST].advance(Some(Move::Drop.action())));
    arena.wait(240);
    let before = arena.players[GUEST].session.detail();
    arena.players[GUEST].reload();
    arena.wait(10);
    assert_eq!(arena.players[GUEST].session.detail(), before);
    arena.cut_off.clear();
    arena.wait(300);
    assert!(arena.players.iter().all(|player| !player.is_held()));
}

#[test]
fn a_page_out_of_sight_holds_the_match_at_once_and_forfeits_it_after_a_minute() {
    let mut arena = Arena::new(4);
    arena.wait(200);
    arena.players[GUEST].is_in_sight = false;
    arena.wait(10);
    assert!(arena.players[HOST].is_held());
    arena.wait(MINUTE - 60);
    arena.players[GUEST].is_in_sight = true;
    arena.wait(60);
    assert!(!arena.players[HOST].is_held());
    arena.players[GUEST].is_in_sight = false;
    arena.wait(MINUTE - 60);
    assert_eq!(arena.result(HOST), "null null");
    replayed(&arena.finish());
    assert_eq!([arena.result(HOST), arena.result(GUEST)], ["you absent", "opponent absent"]);
}

#[test]
fn players_who_each_missed_the_other_draw() {
    let mut arena = Arena::new(5);
    arena.wait(200);
    arena.cut_off = vec![GUEST];
    arena.wait(MINUTE + 300);
    arena.cut_off.clear();
    replayed(&arena.finish());
    assert_eq!([arena.result(HOST), arena.result(GUEST)], ["draw abandoned"; 2]);
}

#[test]
fn a_resignation_ends_the_match_and_only_then_may_a_rematch_deal_another() {
    let mut arena = Arena::new(6);
    let watcher = arena.visit("");
    arena.wait(300);
    assert!(!arena.players[HOST].tell(RemoteInput::Command(SeatCommand::Rematch)));
    for player in [watcher, GUEST] {
        arena.players[player].tell(RemoteInput::Command(SeatCommand::Resign));
    }
    let first = replayed(&arena.finish());
    assert_eq!(arena.result(HOST), "you resigned");
    arena.cut_off = vec![watcher];
    for player in [HOST, GUEST] {
        assert!(arena.players[player].tell(RemoteInput::Command(SeatCommand::Rematch)));
        arena.wait(60);
    }
    arena.wait(300);
    arena.cut_off.clear();
    arena.wait(200);
    assert!(arena.players.iter().all(|player| !player.is_held() && player.session.seed() != first.seed()));
    assert_eq!(Match::of(&replayed(&arena.finish())).unwrap().walkover, None);
}

#[test]
fn a_seat_that_could_not_keep_its_moves_resigns_rather_than_contradict_them() {
    let mut arena = Arena::new(7);
    arena.wait(300);
    let storage = &mut arena.players[GUEST].storage;
    storage.keys("").iter().filter(|key| key.contains('.')).for_each(|key| storage.remove(key));
    arena.players[GUEST].reload();
    replayed(&arena.finish());
    assert_eq!(arena.result(HOST), "you resigned");
}

#[test]
fn messages_stay_short_through_ten_minutes_of_matches() {
    let mut arena = Arena::new(8);
    (arena.delay, arena.trouble) = ((12, 12), 5);
    let bytes = |arena: &Arena, minute| -> usize {
        arena.streamed.iter().filter(|(tick, ..)| tick / MINUTE == minute).map(|(.., data)| data.len() * 3 / 4).sum()
    };
    while arena.tick < 10 * MINUTE {
        arena.wait(1);
        if arena.players[HOST].session.is_over() && arena.players[GUEST].session.is_over() {
            arena.players.iter_mut().for_each(|player| _ = player.tell(RemoteInput::Command(SeatCommand::Rematch)));
        }
    }
    assert!((1..10).all(|minute| (4000..14_000).contains(&bytes(&arena, minute))), "{}", bytes(&arena, 9));
}

/// A `Referee` is a watcher's or a seat's view of a match whose messages the test writes.
struct Referee(LockstepMatch, Session, u64);

impl Referee {
    fn new(seat: Option<Seat>) -> Self {
        let dealt = Session::new(crate::table::settings(&GAME, "mode=online"), 1).unwrap();
        Self(LockstepMatch::new(&REAL_TIME, dealt.clone(), 0, seat, ""), dealt, 0)
    }

    fn hear(&mut self, seat: Seat, from: u32, actions: &[(u32, Action)], tick: u32) {
        let excerpt = Excerpt { from, part: Stream { actions: actions.into(), tick, ending: None } };
        let message = Message::Progress { attendance: Attendance::Ready, receipt: Receipt::default(), excerpt };
        self.2 += 1;
        self.0.receive(Some(seat), self.2, &message.encode(0));
        self.follow();
    }

    fn follow(&mut self) {
        let settings = self.1.settings().clone();
        while !matches!(self.0.follow(&mut self.1, &settings), Followed::Nothing) {}
    }

    fn result(&self) -> String {
        format!("{} {}", self.1.detail()["winner"].text(), self.1.detail()["forfeit"].text())
    }
}

#[test]
fn a_stream_that_breaks_the_rules_loses_with_that_reason() {
    let illegal = [
        Move::Undo.action(),
        Move::Release(Key::Left).action(),
        MatchMove::Take(Seat::First).action(),
        MatchMove::Play(Seat::Second, Move::Drop).action(),
        MatchMove::Forfeit(Seat::First, Forfeit::Resigned).action(),
        Action(u32::MAX),
    ];
    for action in illegal {
        let mut host = Referee::new(Some(Seat::First));
        host.hear(Seat::Second, 0, &[(0, Move::Drop.action()), (2, action)], 5);
        for _ in 0..5 {
            let _ = host.0.advance(None, &mut host.1);
            host.follow();
        }
        assert_eq!(host.result(), "you broke_rules", "{action:?}");
        replayed(&host.1.record().encode());
    }
}

#[test]
fn a_stream_that_rewrites_its_past_loses_too() {
    let (drop, hold) = (Move::Drop.action(), Move::Hold.action());
    for (from, actions) in [(0, vec![(1, hold)]), (1, vec![(4, hold)]), (0, vec![])] {
        let mut host = Referee::new(Some(Seat::First));
        host.hear(Seat::Second, 0, &[(1, drop)], 5);
        assert_eq!(host.result(), "null null");
        host.hear(Seat::Second, from, &actions, 9);
        assert_eq!(host.result(), "you broke_rules");
    }
}

#[test]
fn a_seat_that_does_not_take_its_garbage_loses_with_that_reason() {
    let mut arena = Arena::new(9);
    let honest = replayed(&arena.finish());
    let actions_of = |seat: Seat, is_honest: bool| -> Vec<(u32, Action)> {
        let unseated = |(tick, action)| match MatchMove::of(action)? {
            MatchMove::Play(mover, chosen) if mover == seat => Some((tick, chosen.action())),
            MatchMove::Take(mover) if mover == seat && is_honest => Some((tick, MatchMove::Take(Seat::First).action())),
            _ => None,
        };
        honest.log().iter().filter_map(unseated).collect()
    };
    for (is_honest, result) in [(true, "null"), (false, "left_garbage")] {
        let mut watcher = Referee::new(None);
        watcher.1 = Session::new(honest.settings().clone(), honest.seed()).unwrap();
        watcher.0 = LockstepMatch::new(&REAL_TIME, watcher.1.clone(), 0, None, "");
        watcher.hear(Seat::First, 0, &actions_of(Seat::First, true), honest.tick() + 1);
        watcher.hear(Seat::Second, 0, &actions_of(Seat::Second, is_honest), honest.tick() + 1);
        assert!(watcher.1.is_over() && watcher.result().ends_with(result), "{}", watcher.result());
        assert!(is_honest || watcher.result().starts_with("you"));
    }
}

#[test]
fn nothing_that_a_watcher_sends_changes_the_match() {
    let mut arena = Arena::new(10);
    let watcher = arena.visit("");
    arena.wait(300);
    let ending = Some(Ending { reason: Forfeit::Resigned, cut: 0 });
    let excerpt = Excerpt { from: 0, part: Stream { ending, ..Stream::default() } };
    arena.stream(
        watcher,
        Message::Progress { attendance: Attendance::Away, receipt: Receipt::default(), excerpt }.encode(0),
    );
    let start = arena.streamed.len();
    for _ in 0..600 {
        arena.stream(watcher, Message::Want([0, 0]).encode(0));
        arena.wait(1);
    }
    let answers = arena.streamed[start..].iter().filter(|(_, sender, _)| *sender == HOST).count();
    assert!(answers <= 45, "{answers} messages in ten seconds");
    assert!(arena.players.iter().all(|player| !player.is_held()));
}

#[test]
fn garbled_messages_are_read_or_refused() {
    let mut arena = Arena::new(11);
    arena.wait(300);
    let samples: Vec<&str> = arena.streamed.iter().step_by(4).map(|(.., data)| data.as_str()).collect();
    let reached = check(3000, garbled(&samples), |text| {
        let mut host = Referee::new(Some(Seat::First));
        host.0.receive(Some(Seat::Second), 1, &text);
        for _ in 0..3 {
            host.follow();
            let _ = (host.0.advance(None, &mut host.1), host.0.outgoing());
        }
        usize::from(Message::decode(&text, 0).is_some())
    });
    let read: usize = reached.iter().sum();
    assert!(read > 100, "too little gets past the first check: {read} messages");
}
