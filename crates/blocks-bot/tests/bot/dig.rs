//! In the dig mode the bot aims for the fewest pieces.

use super::situation;
use crate::table;
use blocks::advice::{Placement, Question, Request, Situation};
use blocks::piece::{Kind, Piece};
use blocks::scoring::Spin;
use blocks::{Blocks, GAME};
use blocks_bot::Bot;
use blocks_bot::levels::Level;
use blocks_bot::network::Network;
use blocks_bot::protocol::message::{read_move, write_move, write_start};
use blocks_bot::protocol::{Interpreter, Strength};
use serde_json::json;

/// An upright I digs the last row, where a match would keep it for four lines.
fn last_row(to_dig: u32) -> Situation {
    Situation { to_dig, hold: Some(Kind::I), ..situation("xxxxxxx.../xxxxxxxx../xxxxxxxxx.", "OSZOSZ") }
}

fn lines(situation: &Situation, Placement { piece, .. }: Placement) -> Vec<i8> {
    let mut board = situation.board.clone();
    board.place(piece);
    (0..board.rows).filter(|&y| board.is_full(y)).collect()
}

#[test]
fn only_a_dig_tells_the_bot_of_rows_to_dig() {
    let to_dig = |query| Blocks::of(&table::session(&GAME, query, 1)).situation().to_dig;
    assert_eq!(["mode=dig&garbage=30", "mode=marathon", "mode=versus"].map(to_dig), [30, 0, 0]);
}

#[test]
fn the_last_row_is_dug_at_once() {
    let lowest = |situation: Situation| lines(&situation, Bot::default().play(&situation, 5, 0).unwrap());
    assert_eq!((lowest(last_row(1)), lowest(last_row(0))), (vec![0], vec![]));
}

#[test]
fn a_judged_move_loses_pieces() {
    let loss = |piece| {
        let request = Request::Judge(Placement { piece, spin: Spin::None });
        let question = Question::parse(&Question { situation: last_row(1), request }.to_string()).unwrap();
        Bot::default().answer(&question).unwrap().loss
    };
    let [digging, aside, over_the_hole] =
        [Piece::new(Kind::I).turned(1).moved(7, 0), Piece::new(Kind::O).moved(0, 3), Piece::new(Kind::O).moved(8, 1)]
            .map(loss);
    // An O out of the way costs about itself.
    assert!(digging == 0 && (90..=110).contains(&aside) && over_the_hole > aside, "{digging} {aside} {over_the_hole}");
}

#[test]
fn the_protocol_takes_the_rows_to_dig_and_counts_them_down() {
    let network = Network::shipped();
    let bot = || Interpreter::new(&network, Strength::Fixed { level: Level::with_nodes(2000), seed: 0 });
    let suggestion = |bot: &mut Interpreter| bot.reply(r#"{"type":"suggest"}"#).unwrap();
    let mut before = Situation { to_dig: 3, ..situation("xxxxxx..../x.xxxxxxxx/xxxxxxxx.x", "IJLTSZ") };
    let (mut told, mut fresh, piece) = (bot(), bot(), Piece::new(Kind::I).moved(6, 0));
    told.reply(&write_start(&before).to_string());
    assert_eq!(
        told.reply(&json!({ "type": "play", "move": write_move(Placement { piece, spin: Spin::None }) }).to_string()),
        None
    );
    before.board.remove_row(2);
    let bag = Kind::ALL.into();
    fresh.reply(
        &write_start(&Situation { to_dig: 2, queue: before.queue[1..].into(), bag, streak: 1, ..before }).to_string(),
    );
    let given = suggestion(&mut told);
    assert!(read_move(&given["moves"][0]).is_ok() && given == suggestion(&mut fresh));

    let mut start = write_start(&last_row(1));
    start["dig"] = "all".into();
    assert_eq!(bot().reply(&start.to_string()).unwrap()["reason"], "start: `dig` must be a whole number, 0 or more");
}
