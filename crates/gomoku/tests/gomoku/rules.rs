use crate::gomoku::{point, session};
use crate::json::Json;
use arcade_core::{Outcome, Session};
use gomoku::action::Move;
use gomoku::position::names;
use gomoku::puzzle::Puzzle;
use gomoku::rules::MAX_PLACED;

pub fn played(query: &str, words: &str) -> Session {
    let mut session = session(query).unwrap();
    for word in words.split_whitespace() {
        session.act(session.rules().action_named(word).unwrap()).unwrap_or_else(|reason| panic!("{word}: {reason}"));
    }
    session
}

pub fn detail(session: &Session, field: &str) -> String {
    session.rules().detail()[field].text().replace('"', "")
}

#[test]
fn five_wins_and_the_board_takes_no_more() {
    let mut game = played("mode=local", "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!([detail(&game, "winner"), detail(&game, "line")], ["black", "[h8,i8,j8,k8,l8]"]);
    assert!(game.act(Move::Place(point("a5")).action()).is_err());
    game.act(Move::Undo.action()).unwrap();
    assert_eq!(game.digest(), played("mode=local", "h8 a1 i8 a2 j8 a3 k8 a4").digest());
}

#[test]
fn an_overline_wins_loses_nothing_or_is_forbidden_by_the_rule() {
    let before = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";
    assert_eq!(detail(&played("", &format!("{before} d1")), "winner"), "black");
    assert_eq!(detail(&played("rule=standard", &format!("{before} d1")), "winner"), "null");
    let mut renju = played("rule=renju", before);
    assert_eq!(detail(&renju, "forbidden"), "[d1]");
    let refusal = renju.act(Move::Place(point("d1")).action()).unwrap_err().to_string();
    assert!(refusal.contains("d1") && refusal.contains("six or more"), "{refusal}");
}

#[test]
fn a_full_board_is_a_draw() {
    let names = |parity| {
        let all = (0..81).filter(move |n| (n % 9 / 2 + n / 9) % 2 == parity);
        all.map(|n| format!("{}{}", char::from(b'a' + n % 9), n / 9 + 1))
    };
    let mut white = names(1);
    let moves: Vec<String> = names(0).flat_map(|black| [black, white.next().unwrap_or_default()]).collect();
    let game = played("mode=local&size=9", &moves.join(" "));
    assert_eq!((detail(&game, "winner").as_str(), game.rules().score()), ("draw", 81));
}

#[test]
fn undo_returns_to_the_players_turn_and_stops_at_the_opening() {
    assert_eq!(detail(&played("mode=local", "h8 i9 j10 undo"), "moves"), "[h8,i9]");
    assert_eq!(detail(&played("", "h8 i9 j10 k11 undo"), "moves"), "[h8,i9]");
    assert_eq!(detail(&played("", "h8 i9 j10 undo"), "moves"), "[h8,i9]");
    assert!(played("side=white", "h8").act(Move::Undo.action()).is_err());
    assert!(played("mode=local&moves=h8i9", "").act(Move::Undo.action()).is_err());
    assert!(played("mode=online", "h8").act(Move::Undo.action()).is_err());
}

#[test]
fn the_side_to_move_resigns_but_never_the_computer() {
    assert_eq!(detail(&played("mode=local", "h8 resign"), "winner"), "black");
    assert_eq!(detail(&played("", "h8 resign"), "winner"), "white");
    assert!(played("", "h8").act(Move::Resign(arcade_core::Seat::Second).action()).is_err());
    let resumed = played("mode=local", "h8 resign undo");
    assert_eq!([detail(&resumed, "winner"), detail(&resumed, "moves")], ["null", "[h8]"]);
}

#[test]
fn a_bad_opening_names_its_parameter_and_its_fault() {
    for (query, words) in [
        ("moves=h8i9h8", ["“moves”", "Move 3"]),
        ("size=9&moves=j1", ["“moves”", "9 × 9"]),
        ("setup_black=h8&setup_white=h8", ["“setup_white”", "h8"]),
        ("setup_black=a1a2a3a4a5", ["“setup_black”", "five"]),
        ("first=red", ["“first”", "black, white"]),
        ("mode=puzzle&puzzle=0", ["“puzzle”", "from 1 to"]),
        ("mode=puzzle&size=9", ["“size”", "your own"]),
    ] {
        let message = session(query).err().unwrap().to_string();
        assert!(words.iter().all(|word| message.contains(word)), "{query}: {message}");
    }
}

#[test]
fn a_puzzle_of_setup_stones_is_won_by_whoever_moves_first() {
    let query = "mode=puzzle&setup_white=h8i8j8&setup_black=a1&first=white";
    assert_eq!(played(query, "k8 l8 g8").outcome(), Some(Outcome::Achieved));
    assert_eq!(played(query, "g8 f8 k8").outcome(), Some(Outcome::Achieved));
}

#[test]
fn every_shipped_puzzle_opens_with_its_solver_to_play() {
    assert!(Puzzle::all().count() >= 375);
    for puzzle in Puzzle::all() {
        let game = played(&format!("mode=puzzle&puzzle={}", puzzle.number), "");
        assert_eq!(game.rules().to_move(), Some(game.rules().own_seat()));
        assert!(puzzle.number > 75 || detail(&game, "to_move") == "black");
    }
}

#[test]
fn shipped_puzzles_keep_their_numbers() {
    let openings: Vec<String> =
        Puzzle::all().take(75).map(|puzzle| names(puzzle.position().unwrap().moves(), "")).collect();
    assert_eq!(arcade_core::checksum(openings.join(" ").as_bytes()), 0xb3e729a, "records name a puzzle by its line");
}

#[test]
fn placing_and_undoing_without_end_is_stopped() {
    let mut game = played("mode=local", &"h8 undo ".repeat(MAX_PLACED as usize));
    assert!(
        game.act(Move::Place(point("h8")).action()).unwrap_err().to_string().contains("placed stones, undone ones")
    );
}
