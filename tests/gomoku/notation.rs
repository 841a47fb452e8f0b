use pocket_arcade::games::gomoku::board::{Rule, Stone};
use pocket_arcade::games::gomoku::notation::{Format, MAX_BYTES, MAX_NESTING, Transcript};
use pocket_arcade::games::gomoku::position::{Position, names};
use pocket_arcade::sim::Random;

fn read(input: &str) -> Result<Position, String> {
    let game = Transcript::read(input, 15).and_then(|own| own.play(own.rule.unwrap_or(Rule::Freestyle)));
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
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[jf])",
        "A game (of ours):\n(;GM[1]B[hh]W[ig]C[a \\] and a ) ;B[aa\\]]B [jf];W[]) more (text",
        "(;5A[aa][bb];B[hh](;)(;W[ig](;B[jf])(;B[aa]))(;W[bb]))",
        "(;B[hh]C[\u{fffd}\\];W[ig];B[jf])",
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
    let deep = "(;B[hh]".to_owned() + &"(;C[]".repeat(MAX_NESTING);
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
        ("Piskvorky 15x20, 1:1, 0\n", "“15x20”"),
        ("Piskvorky 15x15, 1:1, 0\n8,8\n0,3,5", "Move 2, “0,3,5”"),
        (" \n", "no moves"),
        (&deep, "nests too deeply"),
        (&format!("({};B[hh])", ";PL[B]".repeat(10_000)), "too many"),
        (&" ".repeat(MAX_BYTES + 1), "too large"),
    ] {
        let message = read(input).unwrap_err();
        assert!(message.contains(words), "{words}: {message}");
    }
}

#[test]
fn random_games_survive_every_format() {
    for seed in 0..60 {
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
fn public_records_give_their_expected_results() {
    let folder = std::path::Path::new("../shared/data/gomoku/records");
    let Ok(lines) = std::fs::read_to_string(folder.join("expected.jsonl")) else {
        return eprintln!("skipped: the public records are absent");
    };
    for expected in lines.lines().map(|line| jzon::parse(line).unwrap()) {
        let bytes = std::fs::read(folder.join(expected["file"].to_string())).unwrap();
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
