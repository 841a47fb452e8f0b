use crate::json::Json;
use arcade_core::Random;
use gomoku::analysis::Analysis;
use gomoku::board::{Rule, Stone};
use gomoku::notation::{Format, Kifu, MAX_BYTES, MAX_VALUES, Transcript};
use gomoku::point::Point;
use gomoku::position::{Ending, Position, names};
use gomoku::renju::Forbidden;

/// Black’s j8 would make two threes.
const THREES: &str = ";B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga]";

fn read(input: &str) -> Result<Position, String> {
    let game =
        Transcript::read(input, 15).and_then(|transcript| transcript.play(transcript.rule.unwrap_or(Rule::Freestyle)));
    game.map_err(|fault| fault.to_string())
}

fn variations(text: &str) -> [String; 7] {
    let unix = text.replace("\r\n", "\n");
    let [windows, mac, spaced] = ["\r\n", "\r", " \n\n"].map(|end| unix.replace('\n', end));
    [format!("\u{feff}{text}"), format!("\n\n{text}\n"), text.to_uppercase(), text.to_lowercase(), windows, mac, spaced]
}

#[test]
fn one_game_reads_the_same_however_it_is_written() {
    for input in [
        "h8i9j10",
        "h8, i9;\tj10.",
        "1. h8 2. i9 3. j10",
        "1.h8 i9\n2.j10",
        "(1) h08 (2) i09 (3) j10",
        "ｈ８，ｉ９、ｊ１０",
        "[\"h8\",\"i9\",\"j10\"]",
        "Gomoku 15x15\n1. h8 i9 2. j10",
        "Gomoku, 15 × 15: 1. h8 i9 2. j10",
        "1. h8 (centre) i9 [good] 2. j10 {or (say) k9}",
        "1. h8 i9 (j9) 2. j10",
        "(h8 i9) (j10)",
        "Club night, round 3\n2024-05-17\n\nh8\ni9\nj10\n\nPlayed in 5 minutes.",
        "Opening D4\n1. h8 i9\n2. j10 *",
        "Moves: h8 i9\nj10",
        "[Event \"x\"]\n[Opening \"D4\"]\n\n1. h8! i9?! 2. j10??",
        "1.黑H8 2.白I9 3.黑J10",
        "五子棋对局\n第1手 黑方 H8，第2手 白方 I9，第3手 黑方 J10",
        "Black: h8\nWhite: i9\nBlack: j10",
        "From https://example.org/a1\nh8 i9 j10",
        "https://gomocalc.com/#/h8i9j10",
        "Look (https://gomocalc.com/#/h8i9j10).",
        "?game=gomoku&mode=review&moves=h8i9j10",
        "See https://example.org/?game=gomoku&moves=h8+i9%20j10&size=15.",
        "https://example.org/?game=gomoku#sgf=(;B%5Bhh%5D;W%5Big%5D;B%5Bjf%5D)",
        "My game\nPiskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n10,6,0\n\0\0",
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "A game (of ours):\n(;GM[1]B[hh]W[ig]C[a \\] and a ) ;B[aa\\]]B [jf]) more (text",
        "(;5A[aa][bb];B[hh](;)(;W[ig](;B[jf])(;B[aa]))(;W[bb]))",
        "(;B[hh]C[\u{fffd}\\];W[ig];B[jf])",
        "(;B[hh]C[guest [2k]: nice one :)];W[ig];B[jf])",
        "(;B[hh];W[ig];B[jf]C[The end]) Nice :] was it not?",
        "I had Black: h8 i9 j10",
        "In order: h8 i9 j10\nBlack: h8 j10\nWhite: i9",
        "着法顺序：h8 i9 j10\n黑方：h8 j10\n白方：i9",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1200\n10,6\npbrain.exe\n1,1,0\n-1\n",
        "Piskvorky 15x15, 11:11, 0\n8; 8; 0\n9\t7\n10, 6, 3\n1,Renju\n",
    ] {
        for text in variations(input) {
            assert_eq!(read(&text).map(|game| names(game.moves(), " ")).as_deref(), Ok("h8 i9 j10"), "{text:?}");
        }
    }
}

#[test]
fn a_faulty_record_names_the_move_or_the_cause() {
    let deep = "(;B[hh]".to_owned() + &"(;C[]".repeat(50_000);
    for (input, words) in [
        ("h8 i9 h8", "Move 3, “h8”"),
        ("h8 p1", "Move 2, “p1”"),
        ("h8 z99", "Move 2, “z99”"),
        ("h8 19 j10", "Move 2, “19”"),
        ("h8 <b>", "Move 2, “b”"),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", "Move 10, “b5”"),
        ("(;B[hh];B[ii])", "Move 2, “i7”, cannot be played. It is White’s turn"),
        ("(;B[hh];W[hz])", "Move 2, “W[hz]”"),
        ("(;B[hh];AB[aa])", "after move 1"),
        ("(;SZ[25];B[hh])", "“25”"),
        ("(;B[hh];W[i", "cut short"),
        ("(;B[hh]\nC[Not B[aa];W[bb] here :)];W[ig])", "Line 2 of this SGF game has a “]” that closes nothing"),
        ("(;PL[B];W[hh])", "It is Black’s turn"),
        ("Black: h8 j8 kk8\nWhite: i9", "“kk8”"),
        ("Black: h8 j8\nWhite: h8", "“h8” is off the board, or on another stone"),
        ("In order: h8 j8 i9\nBlack: h8 j8\nWhite: i9", "“h8 j8 i9” do not fit"),
        ("Black: h8 j8\nWhite: i9\nNext: k9 l9", "“k9 l9” do not fit"),
        ("Piskvorky 15x20, 1:1, 0\n", "“15x20”"),
        ("Piskvorky 15x15, 1:1, 0\n8,8\n0,3,5", "Move 2, “0,3,5”"),
        (" \n", "no moves"),
        ("Gomoku 15x15\n", "no moves"),
        ("Piskvorky 15x15, 11:11, 0\n-1\n", "no moves"),
        ("(;GM[4]SZ[15]C[h8 i9])", "no moves"),
        ("size=20", "no moves"),
        ("A note (of ours) [x=1]", "no moves"),
        ("https://example.org/?game=gomoku&mode=local", "no moves"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR(;B[hh])", "not text"),
        ("Gomoku 25x25\nh8", "“25x25”"),
        ("hh8\ni9\nj10", "Move 1, “hh8”"),
        ("h8 i9 oops\nj10 k11", "Move 3, “oops”"),
        ("Title\nh8\ni9\njj10", "Move 3, “jj10”"),
        ("Opening D4\nh8 i9", "Move 1, “Opening”"),
        ("Title\n2. h8 i9", "Move 1, “2”"),
        ("h8 i9 1-0 j10", "Move 3, “1-0”"),
        ("1.黑H8 2.黑I9", "Move 2, “黑”, cannot be played. It is White’s turn"),
        ("h8 pass pass i9", "Move 4, “i9”"),
        ("(;B[hh];W[\u{1b}c])", "“W[\u{fffd}c]”"),
        (&format!("(;RU[Renju]{THREES};B[jh];W[oo])"), "Move 9, “j8”, cannot be played. j8 is forbidden"),
        (&deep, "cut short"),
        (&"(".repeat(MAX_BYTES), "no moves"),
        (&"h8 ".repeat(MAX_BYTES / 3), "Move 2, “h8”"),
        (&format!("(;B[hh]TR{})", "[aa:oo]".repeat(MAX_VALUES / 200)), "too many"),
        (&format!("(;B[hh]XX{})", "[]".repeat(MAX_VALUES)), "too many"),
        (&" ".repeat(MAX_BYTES + 1), "too large"),
    ] {
        let message = read(input).unwrap_err();
        assert!(message.contains(words), "{words}: {message}");
    }
}

#[test]
fn random_games_survive_every_format() {
    for seed in 1..60 {
        let mut random = Random::new(seed, 0);
        let size = random.between(9, 20) as u8;
        let mut game = Transcript { size, ..Transcript::default() }.play(Rule::Freestyle).unwrap();
        let mut points: Vec<_> = game.board().points().collect();
        random.shuffle(&mut points);
        let _ = points.iter().take(seed as usize * 3).try_for_each(|&point| game.play(point));
        for format in Format::ALL {
            assert_eq!(read(&format.write(&game).unwrap()).as_ref(), Ok(&game), "{format:?}");
        }
    }
}

#[test]
fn only_sgf_keeps_setup_stones_and_the_rule() {
    let game = read("(;SZ[9]RU[Renju]AB[aa:ab]AW[cc]PL[W];W[dd])").unwrap();
    assert_eq!((names(&game.setup(Stone::Black), " ").as_str(), game.rule()), ("a8 a9", Rule::Renju));
    assert_eq!(read(&Format::Sgf.write(&game).unwrap()).as_ref(), Ok(&game));
    assert!(Format::Text.write(&game).is_err() && Format::Psq.write(&game).is_err());
}

#[test]
fn a_stated_result_ends_the_game_unless_the_board_has() {
    let [black, white] = [Stone::Black, Stone::White];
    for (input, ending) in [
        ("1. h8 i9 2. j8 1-0", Some(Ending::Awarded(black))),
        ("h8 i9 j8\n0–1 on time", Some(Ending::Awarded(white))),
        ("h8 i9 j8 1/2-1/2", Some(Ending::Agreed)),
        ("h8 i9 j8 resign", Some(Ending::Resigned(white))),
        ("1. h8 i9 2. j8 (a mistake) 4. Black resigns.", Some(Ending::Resigned(black))),
        ("h8 i9 j8\nResult: White wins", Some(Ending::Awarded(white))),
        ("h8 i9 j8 黑胜", Some(Ending::Awarded(black))),
        ("h8 i9 j8 W+R", Some(Ending::Resigned(black))),
        ("[Result \"0-1\"]\nh8 i9 j8", Some(Ending::Awarded(white))),
        ("[Result \"*\"]\nh8 i9 j8 *", None),
        ("(;RE[W+Resign];B[hh];W[ig];B[jh])", Some(Ending::Resigned(black))),
        ("(;RE[B+T];B[hh];W[ig];B[jh])", Some(Ending::TimedOut(white))),
        ("(;RE[Void];B[hh];W[ig];B[jh])", None),
        ("(;RE[B+Void];B[hh];W[ig];B[jh])", None),
        ("(;RE[B+Draw];B[hh];W[ig];B[jh])", Some(Ending::Agreed)),
        ("(;C[A [2k] game]RE[w+jigo];B[hh];W[ig];B[jh])", Some(Ending::Agreed)),
        ("[Result \"W+Draw\"]\nh8 i9 j8", Some(Ending::Agreed)),
        ("h8 i9 j8 B+Draw", Some(Ending::Agreed)),
    ] {
        let game = read(input).unwrap();
        assert_eq!((names(game.moves(), " ").as_str(), game.ending()), ("h8 i9 j8", ending.as_ref()), "{input}");
        assert_eq!(read(&Format::Sgf.write(&game).unwrap()).as_ref(), Ok(&game));
        assert_eq!(game.after(3).ending(), None);
    }
    assert_eq!(read("a1 b1 a2 b2 a3 b3 a4 b4 a5 0-1").unwrap().detail()["winner"], "black");
}

#[test]
fn white_may_begin() {
    for input in [include_str!("../../../../tests/data/files/white-first.sgf"), "White: h8\nBlack: i9\nWhite: g9"] {
        let game = read(input).unwrap();
        assert_eq!((names(game.moves(), " ").as_str(), game.mover(0)), ("h8 i9 g9", Stone::White), "{input}");
        assert_eq!(read(&Format::Sgf.write(&game).unwrap()).as_ref(), Ok(&game));
    }
}

#[test]
fn lists_of_each_sides_stones_are_a_position() {
    for (lists, sgf) in [
        ("Black: h8 j8 k8\nWhite: i9 i10", "(;AB[hh][jh][kh]AW[ig][if]PL[W])"),
        ("白方：i9 i10 黑方：h8 j8", "(;AB[hh][jh]AW[ig][if]PL[B])"),
        ("Black: h8 j8", "(;AB[hh][jh]PL[W])"),
        ("In order: i9 k8\nBlack: h8 k8\nWhite: i9", "(;AB[hh]PL[W];W[ig];B[kh])"),
        ("Black: h8 i8 j9 j10\nWhite: a15 c15 e15\nForbidden: j8", "(;RU[Renju]AB[hh][ih][jg][jf]AW[aa][ca][ea]PL[B])"),
        ("Black: a1 b1 c1 d1 e1\nWhite: a2 b2 c2 d2\nWinning line: a1 b1 c1 d1 e1", "(;AB[bo:eo]AW[an:dn];B[ao])"),
    ] {
        assert_eq!(read(lists), Ok(read(sgf).unwrap()), "{lists}");
    }
}

#[test]
fn a_file_names_its_rule_in_many_ways() {
    let psq = |trailer: &str| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{trailer}");
    for (input, rule) in [
        (psq("-1\n1,Renju"), Rule::Renju),
        (psq("-1\n2,Standard1"), Rule::Standard),
        (psq("pbrain-renju.exe\nstandard.zip\n-1"), Rule::Freestyle),
        ("Renju 15x15\nh8".into(), Rule::Renju),
        ("[Rule \"Standard\"]\nh8".into(), Rule::Standard),
        ("A terrific game\nh8".into(), Rule::Freestyle),
        ("?game=gomoku&rule=standard&moves=h8".into(), Rule::Standard),
    ] {
        assert_eq!(read(&input).unwrap().rule(), rule, "{input}");
    }
    for name in ["RIF", "Renju", "Yamaguchi", "Soosyrv-8", "Taraguchi-10", "Tarannikov", "Sakata"] {
        let game = read(&format!("(;GM[4]SZ[15]RU[{name}]{THREES})")).unwrap();
        assert_eq!(names(&game.forbidden(), " "), "j8", "{name}");
    }
}

#[test]
fn a_foul_in_a_file_loses_but_is_refused_on_screen() {
    let game = read(&format!("(;RU[Renju]{THREES};B[jh])")).unwrap();
    assert_eq!(game.ending(), Some(&Ending::Foul(Forbidden::DoubleThree)));
    assert_eq!((game.detail()["winner"].as_str(), game.moves().len()), (Some("white"), 9));
    assert_eq!(Analysis::default().chances(&game)[9], Some(0));
    assert_eq!(read(&Format::Sgf.write(&game).unwrap()).as_ref(), Ok(&game));
    assert!(game.after(8).play(game.moves()[8]).is_err());
}

#[test]
fn a_pass_is_a_move_and_two_in_a_row_draw() {
    for input in ["(;B[hh];W[];B[ig])", "(;B[hh];W[tt];B[ig])", "1. h8 pass 2. i9", "?moves=h8passi9"] {
        let game = read(input).unwrap();
        assert_eq!(game.detail()["moves"].text(), r#"["h8","pass","i9"]"#);
        assert_eq!((game.board().stones(Stone::Black).count(), game.to_move()), (2, Stone::White));
        assert_eq!(game.parameters(), [("moves".into(), "h8passi9".into())]);
        assert_eq!(read(&Format::Text.write(&game).unwrap()).as_ref(), Ok(&game));
        assert!(Format::Psq.write(&game).is_err() && game.clone().play(Point::PASS).is_err());
    }
    assert_eq!(read("(;B[hh];W[];B[])").unwrap().ending(), Some(&Ending::Passed));
    assert_eq!(read("a1 b1 a2 b2 a3 b3 a4 b4 a5 pass").unwrap().winning_line().len(), 5);
}

#[test]
fn the_board_on_screen_lends_its_size_only_to_moves_that_need_it() {
    let shown = read("size=20 h8").unwrap();
    let size = |input: &str| Kifu::open(input, &shown).unwrap().start.board().size();
    assert_eq!(size(&Format::Text.write(&read("h8 i9").unwrap()).unwrap()), 15);
    assert_eq!([size("p16 q17"), size("Gomoku 13x13\nh8"), size("[Size \"19\"] h8")], [20, 13, 19]);
}

#[test]
fn our_link_gives_its_setup_stones() {
    let game = read("?game=gomoku&size=9&setup_black=a1a2&setup_white=b1&first=white&moves=c3").unwrap();
    assert_eq!(game, read("(;SZ[9]AB[ah:ai]AW[bi];W[cg])").unwrap());
}

#[test]
#[ignore = "needs ARCADE_TEST_DATA"]
fn public_records_give_their_expected_results() {
    let folder = crate::public_data::path("gomoku/records");
    let lines = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    for expected in lines.lines().map(crate::json::parse) {
        let bytes = std::fs::read(folder.join(expected["file"].text())).unwrap();
        for text in variations(&String::from_utf8_lossy(&bytes)) {
            match read(&text) {
                Err(message) => {
                    assert!(expected["refused"] == true && message.contains("Move "), "{expected}: {message}")
                }
                Ok(game) => {
                    for (field, value) in expected.entries().filter(|(field, _)| *field != "file") {
                        assert_eq!(&game.detail()[field], value, "{}", expected["file"]);
                    }
                }
            }
        }
    }
}
