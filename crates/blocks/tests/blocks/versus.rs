//! A match against the bot.

use crate::ENGINES;
use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::table::{Table, refusal};
use crate::{GAME, coach, start};
use arcade_core::{Action, Forfeit, Record, Rules, Seat, Session};
use blocks::versus::{Match, RoundPhase};
use blocks::{MatchMove, Move};
use shell::boundary::{Input, PageCommand};

fn game(table: &Table) -> &Match {
    Match::of(&table.session).unwrap()
}

fn top_out(table: &mut Table, seat: Seat) {
    while game(table).phase == RoundPhase::Playing {
        table.session.act(MatchMove::Play(seat, Move::Drop).action()).unwrap();
    }
}

fn open(level: u32) -> Tab {
    let mut tab = Browser::default().open(&format!("?game=blocks&mode=versus&level={level}&seed=5"));
    tab.message(PageCommand::Start);
    tab
}

/// Lets the bot play, with its engine answering within a tenth of a second.
fn wait(tab: &mut Tab, seconds: u32) {
    for _ in 0..seconds * 20 {
        if tab.question.is_some() {
            tab.answer_with(ENGINES);
        }
        tab.wait(50.0);
    }
}

#[test]
fn both_get_the_same_pieces_and_rounds_follow_by_themselves_until_one_has_three() {
    let (mut table, mut openings) = (start("mode=versus"), Vec::new());
    for loser in [Seat::First, Seat::Second, Seat::Second, Seat::First, Seat::Second] {
        let [players, other] = game(&table).boards.each_ref().map(|board| Vec::from_iter(board.previews()));
        assert!(players == other && !openings.contains(&players));
        assert!(table.session.detail()["winner"].is_null());
        openings.push(players);
        top_out(&mut table, loser);
        assert!(!table.session.allows(Move::Drop.action()));
        table.wait(210);
    }
    assert_eq!((game(&table).wins, table.session.detail()["winner"].as_str()), ([3, 2], Some("you")));
}

#[test]
fn an_attack_reaches_the_other_meter_and_enters_when_a_piece_clears_nothing() {
    let mut table = start("mode=versus");
    while table.session.detail()["attack"] == 0 {
        coach::play_as_the_bot(&mut table, 4);
    }
    let detail = table.session.detail();
    assert_eq!((&detail["opponent"]["incoming"], &detail["incoming"]), (&detail["attack"], &0.into()));
    let grey = |table: &mut Table| {
        table.session.act(MatchMove::Play(Seat::Second, Move::Drop).action()).unwrap();
        table.session.detail()["opponent"]["board"].members().filter(|row| row.to_string().contains('x')).count()
    };
    assert_eq!(grey(&mut table), 0);
    table.wait(20);
    assert_eq!(grey(&mut table), detail["attack"].as_u64().map(|count| count as usize).unwrap().min(8));
}

#[test]
fn codes_stand_for_one_move_each_and_the_online_ones_are_refused_here() {
    for action in (0..200).chain((1 << 19) - 5..(1 << 19) + 300).chain([1 << 20, u32::MAX]).map(Action) {
        assert!(MatchMove::of(action).is_none_or(|chosen| chosen.action() == action));
    }
    let handle = MatchMove::Handle(Seat::Second, [60, 0, 30]);
    assert_eq!(MatchMove::of(handle.action()), Some(handle));
    for chosen in [handle, MatchMove::Abandon, MatchMove::Forfeit(Seat::Second, Forfeit::Resigned)] {
        assert!(
            !start("mode=versus").session.allows(chosen.action())
                && start("mode=online").session.allows(chosen.action())
        );
    }
    assert!(refusal(&GAME, "mode=versus&level=6").contains("1, 2, 3, 4, 5"));
}

#[test]
fn the_levels_play_ever_faster_up_to_three_pieces_a_second() {
    let pieces = [1, 2, 3, 4, 5].map(|level| {
        let mut tab = open(level);
        wait(&mut tab, 7);
        tab.state()["detail"]["opponent"]["pieces"].as_u32().unwrap()
    });
    assert!(pieces[0] >= 2 && pieces.is_sorted_by(|slower, faster| slower < faster), "{pieces:?}");
    assert_eq!(pieces[4], 18, "six seconds and a little, after Ready and Go");
}

#[test]
fn a_match_survives_a_reload_and_is_one_record_of_both_seats() {
    let mut tab = open(3);
    wait(&mut tab, 5);
    tab.send(Input::Blur);
    let before = tab.state();
    wait(&mut tab, 2);
    tab.reload();
    assert_eq!(tab.state(), before);
    tab.message(PageCommand::Resume);
    while tab.phase() != "over" {
        (0..4).for_each(|_| _ = tab.press("Space"));
        wait(&mut tab, 1);
    }
    assert_eq!(english(&tab.card()["title"]), "You lose 0–3");
    let session = Session::replay(&GAME.spec, Record::decode(&tab.state()["record"].text()).unwrap()).unwrap();
    let game = Match::of(&session).unwrap();
    assert_eq!(game.winner(), Some(Seat::Second));
    assert!(game.totals(Seat::Second).pieces > before["detail"]["opponent"]["pieces"].as_u32().unwrap() + 3);
}
