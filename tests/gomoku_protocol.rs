//! The Gomocup protocol, and the commands that make and measure the engine.

use pocket_arcade::games::gomoku::engine::Engine;
use pocket_arcade::games::gomoku::engine::protocol::Brain;
use pocket_arcade::sim::Random;
use std::cell::Cell;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });

/// A clock on which each look takes a millisecond.
fn ticking() -> f64 {
    NOW.replace(NOW.get() + 1.0)
}

fn brain() -> Brain {
    Brain::new(Engine::new(ticking), 5, 0)
}

/// The replies to lines parted by `;`, without the messages for people.
fn talk(brain: &mut Brain, script: &str) -> Vec<String> {
    script
        .split(';')
        .map_while(|line| brain.hear(line))
        .flatten()
        .filter(|reply| !reply.starts_with("MESSAGE"))
        .collect()
}

#[test]
fn a_session_goes_as_the_protocol_says() {
    let mut brain = brain();
    assert_eq!(talk(&mut brain, "\u{feff}start 15\r\n;INFO max_node 500;INFO folder C:\\a b;;BEGIN"), ["OK", "7,7"]);
    assert_eq!(talk(&mut brain, "TAKEBACK 7,7;BEGIN;RESTART;PLAY 3,4"), ["OK", "7,7", "OK", "3,4"]);
    assert_eq!(
        talk(&mut brain, "RECTSTART 20,20;BOARD;19,0,2;19,1,2;19,2,2;5,5,1;9,9,1; 19, 3, 2 ;DONE"),
        ["OK", "19,4"]
    );
    assert!(talk(&mut brain, "ABOUT")[0].starts_with("name=\"Pocket Arcade\", version="));
    assert_eq!(talk(&mut brain, "DANCE;END;ABOUT"), ["UNKNOWN command"]);
}

#[test]
fn bad_commands_get_one_error_and_change_nothing() {
    let mut brain = brain();
    assert_eq!(talk(&mut brain, "BEGIN;BOARD;1,1,1;DONE"), ["ERROR START must come first"; 2]);
    talk(&mut brain, "START 9;INFO max_node 500;PLAY 0,0;PLAY 1,0;PLAY 2,0;PLAY 3,0");
    let long = format!("INFO folder {}", "x".repeat(5000));
    let lines = [
        "START 8",
        "START 21",
        "START",
        "RECTSTART 9,10",
        "TURN 9,0",
        "TURN -1,0",
        "TURN 0,0",
        "TURN 1",
        "TAKEBACK 5,5",
    ];
    let others = ["INFO rule 8", "INFO timeout_turn soon", "BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1,7;2,2,1;DONE", &long];
    for script in lines.into_iter().chain(others) {
        let replies = talk(&mut brain, script);
        assert!(replies.len() == 1 && replies[0].starts_with("ERROR "), "{script}: {replies:?}");
    }
    assert_eq!(talk(&mut brain, "TURN 8,8"), ["4,0"]);
}

#[test]
fn the_rule_and_the_colour_follow_from_the_commands() {
    // 5,7 makes six in a row. With one more stone the opponent is Black.
    let board = "BOARD;2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;1,7,2;8,7,2;0,0,2;14,0,2;0,14,2";
    for (rule, extra, wins) in [(0, "", true), (1, "14,14,2", false), (4, "", false), (4, "14,14,2", true)] {
        let replies = talk(&mut brain(), &format!("START 15;INFO max_node 500;INFO rule {rule};{board};{extra};DONE"));
        assert_eq!(replies[1] == "5,7", wins, "rule {rule} {extra}");
    }
}

#[test]
fn thinking_keeps_to_the_turn_and_to_the_match() {
    let cases = [
        ("INFO timeout_turn 100", 60.0..100.0),
        ("INFO timeout_turn 0", 0.0..10.0),
        ("INFO timeout_turn 9000;INFO timeout_match 90000;INFO time_left 1000", 20.0..60.0),
        ("INFO timeout_turn 100;INFO timeout_match 0;INFO time_left 0", 60.0..100.0),
        ("INFO timeout_turn 100;INFO time_left -5;INFO max_memory 1", 0.0..10.0),
    ];
    for (settings, allowed) in cases {
        let start = NOW.get();
        assert_eq!(talk(&mut brain(), &format!("START 15;{settings};PLAY 7,7;TURN 8,6")).len(), 3);
        assert!(allowed.contains(&(NOW.get() - start)), "{settings}: {} ms", NOW.get() - start);
    }
}

#[test]
fn any_order_of_commands_is_answered_in_the_protocol() {
    let (mut brain, mut random) = (brain(), Random::new(1, 0));
    talk(&mut brain, "INFO max_node 50");
    let mut moves = 0;
    for _ in 0..3000 {
        let at = format!("{},{}", random.below(10), random.below(10));
        let line = match random.below(200) {
            0 => "START 9".into(),
            1..4 => format!("INFO rule {}", random.below(6)),
            4..6 => "BOARD".into(),
            6..30 => ["DONE", "BEGIN", "é,1", &format!("{at},1")][random.below(4) as usize].into(),
            _ => format!("{} {at}", ["TURN", "TURN", "PLAY", "TAKEBACK"][random.below(4) as usize]),
        };
        for reply in talk(&mut brain, &line) {
            let is_move = reply.split(',').all(|number| number.parse::<u8>().is_ok_and(|number| number < 9));
            assert!(is_move || ["OK", "ERROR", "UNKNOWN"].iter().any(|word| reply.starts_with(word)), "{reply}");
            moves += u32::from(is_move);
        }
    }
    assert!(moves > 200);
}

fn gomoku(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(ARCADE);
    command.arg("gomoku").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    process.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    folder
}

#[test]
fn the_command_outlives_an_endless_line_and_stray_bytes() {
    let input = [&[b'x'; 100_000][..], b"\r\n\xff\xfe\r\nSTART 15"].concat();
    let output = gomoku(&["engine"], &input);
    assert_eq!(text(&output.stdout), "ERROR the line is too long\nUNKNOWN command\nOK\n");
    assert!(output.status.success());
}

fn contest(name: &str, second: &str, options: &[&str], openings: &str) -> (Output, PathBuf) {
    let (first, folder) = (format!("'{ARCADE}' gomoku engine --seed 1"), empty_folder(name));
    let common = [
        "match",
        &first,
        second,
        "--nodes",
        "2000",
        "--time",
        "60000",
        "--rest",
        "0",
        "--save",
        folder.to_str().unwrap(),
    ];
    (gomoku(&[&common, options].concat(), openings.as_bytes()), folder)
}

#[test]
fn a_match_pairs_its_openings_and_saves_its_games() {
    let weak = format!("'{ARCADE}' gomoku engine --seed 1 --level 1");
    let (output, folder) = contest(
        "match",
        &weak,
        &["--games", "6", "--openings", "-"],
        "\u{feff}0,0, 1,-1\r\n\r\nH8, I9\n{\"moves\":[\"h8\",\"i9\"]}",
    );
    assert!(text(&output.stdout).starts_with("6 won, 0 lost, 0 drawn: 100.0 % ± "), "{output:?}");
    assert!(text(&output.stderr).starts_with("2/6: "));
    for number in 1..=6 {
        let black = ["second", "first"][number % 2];
        let game = std::fs::read_to_string(folder.join(format!("{number:04}-{black}-as-black-first-won.sgf"))).unwrap();
        assert!(game.contains(";B[hh];W[ig]"), "{game}");
    }
    let (output, _) =
        contest("match-sprt", &weak, &["--games", "200", "--sprt", "50", "--rule", "renju", "--size", "11"], "");
    assert!(text(&output.stdout).contains("sequential test: stronger"), "{output:?}");
    assert!(!text(&output.stderr).contains("200/200"));
}

#[test]
fn a_match_names_what_it_refuses() {
    let (output, _) = contest("match-refused", "no-such-engine", &["--openings", "-"], "h8\nh8 h8");
    assert_eq!(
        (output.status.code(), text(&output.stderr)),
        (Some(1), "arcade: -, line 2: Move 2, “h8”, cannot be played. There is already a stone on h8.\n")
    );
    let (output, _) = contest("match-refused", "no-such-engine", &[], "");
    assert!(output.status.code() == Some(1) && text(&output.stderr).contains("cannot start \"no-such-engine\""));
    assert_eq!(contest("match-refused", "no-such-engine", &["--size", "21"], "").0.status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn an_engine_that_cheats_or_quits_forfeits() {
    for (reply, cause) in [("echo 7,7", "already a stone on h8"), ("exit", "it has exited")] {
        let second = format!(
            "sh -c 'while read word rest; do case $word in START|ABOUT) echo OK;; DONE) {reply};; END) exit;; esac; done'"
        );
        let (output, _) = contest("match-forfeit", &second, &["--games", "2", "--openings", "-"], "h8");
        assert!(text(&output.stdout).starts_with("2 won") && text(&output.stdout).contains("2 forfeits"), "{output:?}");
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn tuning_learns_weights_that_beat_the_random_ones() {
    let tune = |folder: &Path, options: &[&str]| {
        let output = gomoku(&[&["tune", "--folder", folder.to_str().unwrap()], options].concat(), b"");
        format!("'{ARCADE}' gomoku engine --seed 1 --weights '{}'", text(&output.stdout).trim())
    };
    let folder = empty_folder("tune-taught");
    let untaught = tune(&empty_folder("tune-untaught"), &["--rounds", "0"]);
    // Games by the shipped weights stand in for the many rounds that it takes to get good ones.
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy("assets/gomoku-weights.bin", folder.join("weights.bin")).unwrap();
    tune(&folder, &["--rounds", "2", "--games", "100", "--nodes", "50", "--studies", "0"]);
    std::fs::remove_file(folder.join("weights.bin")).unwrap();
    let taught = tune(&folder, &["--rounds", "1", "--games", "0", "--studies", "30000", "--rate", "0.02"]);
    let folder = empty_folder("tune-match");
    let options =
        ["--nodes", "100", "--time", "60000", "--rest", "0", "--games", "20", "--save", folder.to_str().unwrap()];
    let output = gomoku(&[&["match", &taught, &untaught], &options[..]].concat(), b"");
    let wins: u32 = text(&output.stdout).split(' ').next().unwrap().parse().unwrap();
    assert!(wins >= 15, "{output:?}");
}
