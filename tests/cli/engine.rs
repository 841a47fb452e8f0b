//! These tests run `arcade gomoku engine`, `analyse`, `match` and the tuners as a user runs them.

use crate::json::Json;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

fn gomoku(arguments: &[&str], input: &[u8]) -> Output {
    run(Command::new(ARCADE).arg("gomoku").args(arguments), input)
}

fn run(command: &mut Command, input: &[u8]) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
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

#[test]
fn under_a_pbrain_name_the_program_is_the_engine() {
    let folder = empty_folder("pbrain-folder");
    std::fs::create_dir_all(&folder).unwrap();
    // The file is a link, since a copy that was just written cannot be run while another test's child holds it open.
    let renamed = |name: &str| {
        std::fs::hard_link(ARCADE, folder.join(name)).unwrap();
        folder.join(name)
    };
    for program in ["pbrain-arcade", "PBRAIN-Arcade.exe"].map(renamed) {
        for arguments in [&[][..], &["--level", "3"], &["gomoku", "engine"]] {
            let output =
                run(Command::new(&program).args(arguments), b"START 15\nBEGIN\nINFO rule 8\nABOUT\nTURN 1,1\n");
            let words: Vec<_> = text(&output.stdout).lines().filter_map(|line| line.split([' ', '=']).next()).collect();
            assert_eq!(words, ["OK", "MESSAGE", "7,7", "name", "ERROR"], "{output:?}");
        }
    }
    // The folder's name does not count.
    assert_eq!(run(&mut Command::new(renamed("arcade.exe")), b"").status.code(), Some(2));
}

fn run_match(name: &str, second: &str, options: &[&str], openings: &str) -> (Output, PathBuf) {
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
    let (output, folder) = run_match(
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
        run_match("match-sprt", &weak, &["--games", "200", "--sprt", "50", "--rule", "renju", "--size", "11"], "");
    assert!(text(&output.stdout).contains("sequential test: stronger"), "{output:?}");
    assert!(!text(&output.stderr).contains("200/200"));
}

#[test]
fn a_match_names_what_it_refuses() {
    let (output, _) = run_match("match-refused", "no-such-engine", &["--openings", "-"], "h8\nh8 h8");
    assert_eq!(
        (output.status.code(), text(&output.stderr)),
        (Some(1), "arcade: -, line 2: Move 2, “h8”, cannot be played. There is already a stone on h8.\n")
    );
    let (output, _) = run_match("match-refused", "no-such-engine", &[], "");
    assert!(output.status.code() == Some(1) && text(&output.stderr).contains("cannot start \"no-such-engine\""));
    assert_eq!(run_match("match-refused", "no-such-engine", &["--size", "21"], "").0.status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn an_engine_that_cheats_or_quits_forfeits() {
    for (reply, cause) in [("echo 7,7", "already a stone on h8"), ("exit", "it has exited")] {
        let second = format!(
            "sh -c 'while read word rest; do case $word in START|ABOUT) echo OK;; DONE) {reply};; END) exit;; esac; done'"
        );
        let (output, _) = run_match("match-forfeit", &second, &["--games", "2", "--openings", "-"], "h8");
        let report = text(&output.stdout);
        assert!(report.starts_with("no game was played out") && report.contains("2 forfeits"), "{report}");
        assert!(report.contains("with forfeits as losses: 2 won"), "{report}");
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
#[ignore = "release suite"]
fn release_tuning_learns_weights_that_beat_the_random_ones() {
    let tune = |folder: &Path, options: &[&str]| {
        let output = gomoku(&[&["tune", "--folder", folder.to_str().unwrap()], options].concat(), b"");
        format!("'{ARCADE}' gomoku engine --seed 1 --weights '{}'", text(&output.stdout).trim())
    };
    let folder = empty_folder("tune-trained");
    let untrained_file = empty_folder("tune-untrained").join("weights.bin");
    let untrained = tune(untrained_file.parent().unwrap(), &["--rounds", "0"]);
    // Games by the shipped weights stand in for the many rounds that it takes to get good ones.
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy("assets/gomoku/weights.bin", folder.join("weights.bin")).unwrap();
    tune(&folder, &["--rounds", "2", "--games", "100", "--nodes", "50", "--samples", "0"]);
    std::fs::copy(untrained_file, folder.join("weights-001.bin")).unwrap();
    let trained = tune(&folder, &["--rounds", "0", "--window", "200", "--samples", "3000", "--rate", "0.02"]);
    let folder = empty_folder("tune-match");
    let options =
        ["--nodes", "100", "--time", "60000", "--rest", "0", "--games", "20", "--save", folder.to_str().unwrap()];
    let output = gomoku(&[&["match", &trained, &untrained], &options[..]].concat(), b"");
    let wins: u32 = text(&output.stdout).split(' ').next().unwrap().parse().unwrap();
    assert!(wins >= 15, "{output:?}");
}

#[test]
fn a_match_counts_an_opening_once_however_it_is_turned_and_can_leave_openings_to_swap2() {
    let weak = format!("'{ARCADE}' gomoku engine --seed 1 --level 1");
    let (output, _) = run_match("match-repeated", &weak, &["--games", "6", "--openings", "-"], "h8 i9\nh8 g7\nh8 h9");
    assert!(text(&output.stdout).contains("different openings: 2\n"), "{output:?}");
    let (output, folder) = run_match("match-swap2", &weak, &["--games", "2", "--opening", "swap2"], "");
    assert!(
        text(&output.stdout).starts_with("2 won, 0 lost") && text(&output.stdout).contains(" s used"),
        "{output:?}"
    );
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2);
}

#[test]
#[ignore = "release suite"]
fn release_a_longer_judge_refuses_some_openings_that_the_usual_one_keeps() {
    let weak = format!("'{ARCADE}' gomoku engine --seed 1 --level 1");
    let [usual, long] = ["10000", "60000"].map(|nodes| {
        let (_, folder) = run_match("match-judge", &weak, &["--games", "10", "--unpaired", "--judge", nodes], "");
        let mut files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
        files.sort();
        files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect::<Vec<_>>()
    });
    let kept = usual.iter().zip(&long).filter(|(usual, long)| usual == long).count();
    assert!((1..10).contains(&kept), "{kept} of 10 kept");
}

#[test]
fn analyse_prints_the_best_moves_in_order_or_a_forced_win() {
    let analyse = |options: &[&str], moves: &str| {
        let output = gomoku(&[&["analyse", "-", "--time", "50"], options].concat(), moves.as_bytes());
        let lines = text(&output.stdout).lines().map(crate::json::parse);
        (lines.collect::<Vec<_>>(), text(&output.stderr).to_string())
    };
    let (best, _) = analyse(&["--lines", "4"], "h8 i9");
    assert!(best.len() == 4 && best.iter().all(|answer| answer["move"] == answer["line"][0]), "{best:?}");
    assert!(best.is_sorted_by(|one, next| one["value"].as_f64() >= next["value"].as_f64()), "{best:?}");
    let won = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    assert!(analyse(&[], won).1.contains("the game is over"));
    let (win, _) = analyse(&["--at", "6", "--win", "fours"], won);
    assert!(win[0]["wins_in"] == 3 && win[0]["line"].len() == 3, "{win:?}");
    assert!(win[0]["reason"] == "makes an open four" && win[0]["deeds"][0] == "open_four", "{win:?}");
    assert_eq!(analyse(&["--win", "fours"], "h8 i9").0.len(), 0);
}

#[test]
#[ignore = "release suite"]
fn release_both_tuners_give_the_same_result_whether_or_not_they_were_stopped() {
    let run = |name: &str, stages: &[&str]| {
        let folder = empty_folder(name);
        let mut result = Vec::new();
        for stage in stages {
            let words: Vec<&str> = stage.split(' ').chain(["--folder", folder.to_str().unwrap()]).collect();
            result = std::fs::read(text(&gomoku(&words, b"").stdout).trim()).unwrap();
        }
        result
    };
    let [one, two] = [1, 2].map(|rounds| format!("tune --games 10 --nodes 5 --samples 200 --rounds {rounds}"));
    assert!(run("tune-whole", &[&two]) == run("tune-resumed", &[&one, &one]));
    let [none, one, two] = [0, 1, 2].map(|steps| format!("tune-search --nodes 30 --steps {steps}"));
    let whole = run("search-whole", &[&two]);
    assert!(whole == run("search-resumed", &[&one, &two]) && whole != run("search-start", &[&none]));
}

#[test]
fn yxstop_ends_the_search_under_way_and_no_later_one() {
    let board = "BOARD\n7,7,1\n8,6,2\nDONE\n";
    let script = format!("START 15\nINFO timeout_turn 100000000\n{board}yxstop\nYXSTOP\nINFO max_node 3000\n{board}");
    let output = gomoku(&["engine"], script.as_bytes());
    let lines: Vec<_> = text(&output.stdout).lines().collect();
    assert!(lines.len() == 5 && lines[2].contains(',') && !lines[3].contains("depth 0"), "{lines:?}");
}

#[cfg(unix)]
#[test]
fn a_match_states_the_time_left_and_keeps_the_backslashes_of_a_path() {
    let folder = empty_folder("match-path");
    std::fs::create_dir_all(&folder).unwrap();
    // This engine gives up unless it is told its time, and otherwise plays along the top edge.
    let script = "x=0; while read word key rest; do case $word in START|ABOUT) echo OK;; END) exit;; \
        INFO) [ $key = time_left ] && told=1;; TURN|DONE) [ $told ] || exit; told=; echo $x,0; x=$((x+2));; esac; done";
    std::fs::write(folder.join(r"engines\new\pbrain.sh"), script).unwrap();
    let second = format!(r"sh '{}'/engines\new\pbrain.sh", folder.display());
    let (output, _) = run_match("match-time-left", &second, &["--games", "2", "--openings", "-"], "h8\rh9");
    assert!(text(&output.stdout).starts_with("2 won, 0 lost"), "{output:?}");
}
