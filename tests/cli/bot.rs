//! These tests run `arcade blocks engine`, `match`, `dig` and `tune` as a user runs them.

use std::io::Write;
use std::process::{Command, Stdio};

const ARCADE: &str = env!("CARGO_BIN_EXE_arcade");

/// Gives the exit code, standard output and standard error.
pub fn blocks(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(ARCADE);
    command.arg("blocks").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    let output = process.wait_with_output().unwrap();
    let [printed, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), printed, errors)
}

fn engine(options: &str) -> String {
    format!("'{ARCADE}' blocks engine --seed 1 {options}")
}

/// Gives the report and the progress of a match that does not depend on the clock.
fn run_match(first: &str, second: &str, options: &str) -> (String, String) {
    let fixed = ["match", first, second, "--time", "0"];
    let (code, report, progress) = blocks(&Vec::from_iter(fixed.into_iter().chain(options.split(' '))), b"");
    assert_eq!(code, 0, "{progress}");
    (report, progress)
}

/// Gives the number that follows `label`.
fn number(report: &str, label: &str) -> f64 {
    report.split_once(label).unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_engine_outlives_an_endless_line_and_stray_bytes_and_ends_at_quit() {
    let game = include_str!("../../crates/blocks-bot/tests/bot/seeds/game").replace('\n', "\r\n");
    let endless = format!(r#"{{"type":"rules"}}{}"#, " ".repeat(100_000));
    let ending = b"{\"type\":\"quit\"}\n{\"type\":\"rules\"}\n";
    let input = [endless.as_bytes(), b"\n\xff\xfe\n", game.as_bytes(), ending].concat();
    for arguments in [&["engine"][..], &["engine", "--level", "1"]] {
        let (code, printed, _) = blocks(arguments, &input);
        let replies: Vec<_> = printed.lines().map(crate::json::parse).collect();
        let types: Vec<_> = replies.iter().map(|reply| reply["type"].as_str().unwrap()).collect();
        assert_eq!((code, types), (0, vec!["info", "ready", "suggestion", "suggestion"]));
        assert!(["name", "version", "author"].iter().all(|&name| replies[0][name].is_string()));
    }
}

#[test]
fn the_commands_name_what_they_refuse() {
    for (arguments, expected, cause) in [
        (&["engine", "--level", "6"][..], 2, "6 is not in 1..=5"),
        (&["engine", "--weights", "Cargo.toml"], 1, "Cargo.toml does not hold weights"),
        (&["match", "no-such-bot", "b"], 1, "cannot start \"no-such-bot\""),
        (&["match", "a", "b", "--pace", "20,0"], 2, "a pace is a whole number from 1 to 600"),
        (&["tune", "--rounds", "1", "--pieces", "1", "--output", "Cargo.toml/weights"], 1, "cannot write"),
    ] {
        let (code, _, errors) = blocks(arguments, b"");
        assert!(code == expected && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_bot_against_itself_scores_half_as_each_deal_is_played_from_both_seats() {
    // Twins cancel each other's every attack, so only a level that tops out unaided ends its games.
    let bot = engine("--level 1");
    let (report, progress) = run_match(&bot, &bot, "--games 5");
    assert!(report.starts_with("3 won, 3 lost, 0 drawn: 50.0 % ± ") && progress.starts_with("2/6: "), "{report}");
    assert_eq!(number(&report, "first: "), number(&report, "second: "));
    assert_eq!(report.matches("; 0 illegal and 0 unreachable suggestions, 0 forfeits\n").count(), 2);
    assert!(!cfg!(target_os = "linux") || number(&report, "rows of attack and ") > 0.0, "{report}");
    assert_ne!(number(&run_match(&bot, &bot, "--games 5 --seed 2").0, "first: "), number(&report, "first: "));
}

#[test]
fn a_bot_at_a_third_of_the_ticks_plays_three_times_the_pieces() {
    let bot = engine("--level 3");
    let (report, _) = run_match(&bot, &bot, "--games 2 --pieces 6 --pace 20,60");
    assert!(report.starts_with("0 won, 0 lost, 2 drawn"), "{report}");
    // The slow bot's sixth piece locks at tick 330 or 300, by who starts.
    assert_eq!([number(&report, "first: "), number(&report, "second: ")], [17.0 + 15.0, 12.0]);
}

#[test]
#[ignore = "release suite"]
fn release_each_level_beats_the_one_below_even_at_the_same_pace() {
    for (level, games) in [(2, 20), (3, 20), (4, 20), (5, 4)] {
        let [upper, lower] = [level, level - 1].map(|level| engine(&format!("--level {level}")));
        let (report, _) = run_match(&upper, &lower, &format!("--games {games} --grace 60000"));
        assert!(number(&report, "drawn: ") >= 75.0, "level {level}: {report}");
        assert_eq!(report.matches("; 0 illegal and 0 unreachable suggestions, 0 forfeits\n").count(), 2, "{report}");
    }
}

#[test]
fn a_sequential_test_stops_the_match() {
    for (levels, verdict) in [([3, 1], "stronger"), ([1, 3], "no stronger")] {
        let [first, second] = levels.map(|level| engine(&format!("--level {level}")));
        let (report, progress) = run_match(&first, &second, "--games 200 --sprt 50");
        assert!(report.contains(&format!("sequential test: {verdict}")) && !progress.contains("200/200"), "{report}");
    }
}

#[test]
#[ignore = "release suite"]
fn release_the_bot_digs_a_row_in_under_three_pieces() {
    let (_, report, _) = blocks(&["dig", &engine("--nodes 5000"), "--games=20", "--garbage=18", "--time=0"], b"");
    assert!(report.starts_with("20 of 20 finished") && number(&report, ", in ") < 3.0 * 18.0, "{report}");
    assert!(report.ends_with("; 0 illegal and 0 unreachable suggestions, 0 forfeits\n"), "{report}");
}

#[test]
fn a_short_dig_is_finished_and_each_game_is_reported() {
    let (_, report, progress) = blocks(&["dig", &engine("--level 4"), "--games=2", "--garbage=3", "--time=0"], b"");
    assert!(report.starts_with("2 of 2 finished") && number(&report, ", in ") >= 3.0, "{report}");
    assert_eq!(progress.matches(" pieces\n").count(), 2, "{progress}");
}

/// Makes a bot that runs `answer` for each `suggest`, with `$piece` the first of its queue.
#[cfg(unix)]
fn scripted(answer: &str) -> String {
    let script = format!(
        r#"echo '{{"type":"info"}}'; while read -r line; do case $line in
        *'"rules"'*) echo '{{"type":"ready"}}';;
        *'"start"'*) piece=${{line#*'"queue":["'}}; piece=${{piece%%'"'*}};;
        *'"suggest"'*) {answer};;
        *'"quit"'*) exit;; esac; done"#
    );
    shlex::try_join(["sh", "-c", &script]).unwrap()
}

#[cfg(unix)]
#[test]
fn forfeits_and_bad_suggestions_are_counted_apart_from_wins() {
    let flat = |y: u8, spin: &str| {
        format!(r#"{{"location":{{"type":"'$piece'","orientation":"north","x":4,"y":{y}}},"spin":"{spin}"}}"#)
    };
    let suggest = |moves: &[String]| format!(r#"echo '{{"type":"suggestion","moves":[{}]}}'"#, moves.join(","));
    for (answer, cause, counts) in [
        (suggest(&[flat(5, "none"), "7".into()]), "cannot be played", "4 illegal and 0 unreachable"),
        (suggest(&[flat(0, "full")]), "cannot be played", "0 illegal and 2 unreachable"),
        (suggest(&[]), "it suggested no move", "0 illegal and 0 unreachable"),
        (r#"echo '{"type":"error","reason":"tired"}'"#.into(), "the error \"tired\"", "0 illegal and 0 unreachable"),
        ("exit".into(), "it has exited", "0 illegal and 0 unreachable"),
    ] {
        let (report, progress) = run_match(&engine("--level 1"), &scripted(&answer), "--games 2");
        assert!(report.starts_with("no game was played out\nwith forfeits as losses: 2 won, 0 lost"), "{report}");
        assert!(report.ends_with(&format!("{counts} suggestions, 2 forfeits\n")), "{report}");
        assert!(progress.contains("the second bot forfeits") && progress.contains(cause), "{progress}");
    }
    let silent = scripted(":");
    assert!(run_match(&silent, &silent, "--games 2 --grace 1").1.contains("it gave no answer in 1 ms"));

    // The first suggestion that can be played counts.
    let second_try = scripted(&suggest(&[flat(5, "none"), flat(0, "none")]));
    let (report, _) = run_match(&engine("--level 1"), &second_try, "--games 2 --pieces 1");
    assert!(report.ends_with("2 illegal and 0 unreachable suggestions, 0 forfeits\n"), "{report}");
}

#[test]
#[ignore = "release suite"]
fn release_tuning_follows_its_seed_and_learns_to_outlast_its_first_round() {
    let tune = |name: &str, rounds: &str, seed: &str| {
        let file = format!("{}/blocks-{name}.bin", env!("CARGO_TARGET_TMPDIR"));
        let options = ["--rounds", rounds, "--pieces", "300", "--nodes", "0", "--seed", seed];
        assert_eq!(blocks(&[&["tune", "--output", &file], &options[..]].concat(), b"").0, 0);
        (engine(&format!("--nodes 1 --weights '{file}'")), std::fs::read(file).unwrap())
    };
    let (untrained, weights) = tune("untrained", "1", "1");
    assert!(tune("again", "1", "1").1 == weights && tune("other", "1", "2").1 != weights);
    let (report, _) = run_match(&tune("trained", "16", "1").0, &untrained, "--games 20");
    assert!(number(&report, "drawn: ") >= 90.0, "{report}");
}
