//! The bot as a coach: its hints and its review, and the presses that reach what it suggests.

use crate::ENGINES;
use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::table::Table;
use crate::{practice, start};
use blocks::advice::{Answer, Placement, Question, Request};
use blocks::placements::placements;
use blocks::route::route;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shell::boundary::PageCommand;

/// Gives `None` if no route leads there.
fn go_to(table: &mut Table, goal: Placement) -> Option<()> {
    let position = &table.game().position;
    let from = Placement { piece: position.turn.piece, spin: position.turn.spin };
    route(&position.board, from, goal)?.into_iter().for_each(|chosen| table.session.act(chosen.action()).unwrap());
    table.tap("drop");
    Some(())
}

/// Places one piece where the bot would at this level, by real presses.
pub fn play_as_the_bot(table: &mut Table, level: u8) {
    table.wait(1);
    let question =
        Question { situation: table.game().situation(), request: Request::Play { level, seed: table.pieces() } };
    let answer = (blocks_bot::ENGINE.start)(|| 0.0).reply(&question.to_string()).unwrap();
    let goal = Answer::parse(&answer).unwrap().placement.unwrap();
    if goal.piece.kind != table.piece().kind {
        table.tap("hold");
    }
    go_to(table, goal).expect("a way to the bot's choice");
}

pub fn answer_all(tab: &mut Tab) {
    while tab.question.is_some() {
        tab.answer_with(ENGINES);
    }
}

/// Gives five rows whose last column is open, as the `board` setting spells them.
fn ragged_board() -> impl Strategy<Value = String> {
    let row = prop::collection::vec(prop::bool::weighted(0.55), 9);
    let row =
        row.prop_map(|gaps| String::from_iter(gaps.into_iter().map(|is_gap| if is_gap { '.' } else { 'x' })) + ".");
    prop::collection::vec(row, 5).prop_map(|rows| rows.join("/"))
}

proptest! {
    #![proptest_config(Config { cases: 2, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn routes_end_where_they_should_on_ragged_boards(boards in prop::collection::vec(ragged_board(), 54)) {
        follow_every_route(boards);
    }
}

fn follow_every_route(boards: Vec<String>) {
    let (mut spins, mut reached, mut missed) = (0, 0, 0);
    for (letter, board) in "tttiojlsz".chars().cycle().zip(boards) {
        let dealt = practice(&board, &letter.to_string());
        for (piece, spin) in placements(&dealt.game().position.board, dealt.piece().kind) {
            let mut table = Table::resuming(&crate::GAME, dealt.session.clone());
            if go_to(&mut table, Placement { piece, spin }).is_none() {
                missed += 1;
                continue;
            }
            reached += 1;
            let lock = table.last_lock();
            assert!(
                Placement { piece: lock.piece, spin: lock.clear.spin }.is_like(Placement { piece, spin }),
                "{board}"
            );
            spins += u32::from(spin != Default::default());
        }
    }
    // Some placements need a half turn, which the bot does without.
    assert!(spins > 5 && missed * 20 < reached, "{spins} spins, {reached} reached, {missed} missed");
}

#[test]
fn a_hint_in_practice_comes_from_the_bot_and_stays_until_the_piece_is_placed() {
    let board = "xxxxxxxxx./xxxxxxxxx./xxxxxxxxx./xxxxxxxxx.";
    let mut tab = Browser::default().open(&format!("?game=blocks&mode=practice&board={board}&queue=i&hold=off"));
    assert!(tab.question.is_none());
    tab.click("Hint");
    answer_all(&mut tab);
    tab.press("ArrowLeft");
    assert_eq!(tab.status(), "Put the I at column 10, row 1.");
    tab.press("Space");
    assert_eq!(tab.status(), "");
}

#[test]
fn a_hint_in_a_task_leads_to_its_goal_or_says_that_nothing_does() {
    let mut table = start("mode=practice&board=xxxx....../xxx...xxxx/xxxx.xxxxx&queue=ot&hold=off&goal=tspin:2");
    let hint = |table: &mut Table| {
        table.tap("hint");
        table.ask(|view, scene, _| view.status(scene)).unwrap().to_string()
    };
    assert!(hint(&mut table).starts_with("Put the O"));
    table.tap("drop");
    assert_eq!(hint(&mut table), "There is no way on from here. Try Undo.");
    table.tap("undo left*4 drop");
    assert_eq!(hint(&mut table), "Spin the T in at column 4, row 1.");
}

#[test]
fn a_review_shows_the_worst_placements_and_play_can_be_taken_over_at_one() {
    for mode in ["marathon", "dig"] {
        let mut tab = Browser::default().open(&format!("?game=blocks&mode={mode}&seed=3"));
        tab.message(PageCommand::Start);
        while tab.phase() != "over" {
            tab.press("Space");
            tab.wait(100.0);
        }
        tab.wait(1000.0);
        let record = tab.state()["record"].text();
        tab.click("Review");
        assert_eq!(tab.status(), "Reviewing… 0%");
        answer_all(&mut tab);
        tab.press("ArrowRight");
        let status = tab.status();
        let piece: u32 = status.split_once(": piece ").unwrap().1.parse().unwrap();
        assert!(status.starts_with("Mistake 2 of "), "{status}");
        assert!(english(&tab.screen()["comment"]).contains(" at column "));
        tab.click("Take over");
        let state = tab.state();
        assert_eq!((state["phase"].as_str(), state["detail"]["pieces"].as_u32()), (Some("playing"), Some(piece - 1)));
        assert!(tab.browser.stored().values().any(|value| *value == record));
    }
}

#[test]
fn a_review_names_one_mistake_as_the_worst_and_each_ones_round() {
    let mut table = start("mode=versus");
    while !table.session.is_over() {
        table.tap("drop");
        table.wait(1);
    }
    table.command("review", "");
    // The third and the fifteenth piece are judged to be mistakes, and the later one the greater.
    for piece in 1.. {
        let Some(question) = table.ask(|view, scene, _| view.question(scene)) else { break };
        let answer = match Question::parse(&question).unwrap().request {
            Request::Judge(placement) => {
                format!("{} {placement}", if [3, 15].contains(&piece) { 100 * piece } else { 0 })
            }
            _ => "0".into(),
        };
        assert!(table.ask(|view, scene, out| view.answer(&answer, scene, out)));
    }
    let status = |table: &mut Table| table.ask(|view, scene, _| view.status(scene)).unwrap().to_string();
    assert_eq!(status(&mut table), "Mistake 1 of 2: round 1, piece 3");
    table.tap("right");
    assert!(status(&mut table).starts_with("Mistake 2 of 2, the worst: round 2, piece "), "{}", status(&mut table));

    // Both mistakes lie low, so a short canvas leaves out the empty rows and keeps its cells large.
    (table.display.width, table.display.height) = (358.0, 295.0);
    let marks = table.paint().shapes.into_iter().filter(|shape| shape.stroke > 0.0 && shape.area.w == shape.area.h);
    assert_eq!(marks.filter(|mark| mark.area.w >= 18.0).count(), 8);
}
