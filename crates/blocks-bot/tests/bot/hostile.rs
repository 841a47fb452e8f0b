//! This check must hold for any lines that the bot is sent. `.fuzz/bot.rs` searches for lines that break it.

use crate::json::Json;
use blocks::advice::{Question, Request};
use blocks::perfect::Inquiry;
use blocks_bot::Bot;
use blocks_bot::levels::Level;
use blocks_bot::network::Network;
use blocks_bot::protocol::message::read_move;
use blocks_bot::protocol::{Interpreter, Strength};
use blocks_perfect::Adviser;
use std::sync::LazyLock;

static NETWORK: LazyLock<Network> = LazyLock::new(Network::shipped);
static BOT: LazyLock<Bot> = LazyLock::new(Bot::default);

/// Each line is tried as a message of the protocol and as a question of the page. The result lists the replies' types.
pub fn check(text: &str) -> Vec<String> {
    let mut types = Vec::new();
    for level in [Level::numbered(2), Level::with_nodes(1)] {
        let mut bot = Interpreter::new(&NETWORK, Strength::Fixed { level, seed: 0 });
        for line in text.lines().take(40) {
            let Some(reply) = bot.reply(line) else { continue };
            assert!(!format!("{reply}").contains('\n'));
            assert!(reply["moves"].members().all(|suggested| read_move(suggested).is_ok()), "{reply}");
            types.push(reply["type"].text());
        }
        // Whatever state that left, a move that the bot suggests is one that it accepts.
        let reply = bot.reply(r#"{"type":"suggest"}"#).expect("a suggestion or an error");
        for suggested in reply["moves"].members() {
            assert_eq!(bot.reply(&format!(r#"{{"type":"play","move":{suggested}}}"#)), None);
        }
        assert_eq!(bot.reply(r#"{"type":"rules"}"#).expect("an answer")["type"], "ready");
    }
    for mut question in text.lines().take(40).filter_map(Question::parse) {
        // Long searches would only slow the fuzzer down.
        match &mut question.request {
            Request::Play { level, .. } => *level %= 5,
            Request::Judge(_) | Request::SoundMoves => question.situation.queue.truncate(2),
        }
        types.extend(BOT.answer(&question).map(|_| "answer".into()));
    }
    for inquiry in text.lines().take(40).filter_map(Inquiry::parse) {
        types.extend(Adviser::default().answer(inquiry).map(|_| "answer".into()));
    }
    types
}
