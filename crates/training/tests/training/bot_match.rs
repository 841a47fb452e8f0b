use crate::cases::for_cases;
use arcade_core::Seat;
use blocks::board::Board;
use blocks::versus::RoundPhase;
use blocks_bot::Bot;
use proptest::prelude::*;
use training::blocks::bot_match::{BotMatch, EVEN_PACE};

#[test]
fn each_piece_locks_where_its_bot_chose_and_each_attack_reaches_the_other_board() {
    let (bot, mut spins, mut rows_risen) = (Bot::default(), 0, 0);
    for_cases(10, (any::<u64>(), 1..=EVEN_PACE, 1..=EVEN_PACE), |(deal, first, second)| {
        let (mut bots, mut expected) = (BotMatch::new(deal, [first, second], 60), [Board::modern(), Board::modern()]);
        while let Some(seat) = bots.next_to_choose() {
            let (situation, expected) = (bots.game.board(seat).situation(), &mut expected[seat as usize]);
            let risen = situation.board.height() - expected.height();
            assert!((0..expected.height()).all(|y| expected.row(y) == situation.board.row(y + risen)));
            let Some(placement) = bot.play(&situation, 4 - seat as u8, 0) else { break };
            *expected = situation.board;
            expected.place(placement.piece);
            expected.clear_rows();
            bots.choose(seat, placement);
            (spins, rows_risen) = (spins + placement.spin as u32, rows_risen + risen as u32);
        }
    });
    assert!(spins > 20 && rows_risen > 100, "{spins} {rows_risen}");
}

#[test]
fn a_bot_that_is_slower_than_gravity_still_plays_its_round_out() {
    let (bot, mut bots) = (Bot::default(), BotMatch::new(1, [600, 20], 1000));
    while let Some(seat) = bots.next_to_choose() {
        bots.choose(seat, bot.play(&bots.game.board(seat).situation(), 3, 0).unwrap());
    }
    assert!(matches!(bots.game.phase, RoundPhase::Decided(..)) && bots.winner() == Some(Seat::Second));
}
