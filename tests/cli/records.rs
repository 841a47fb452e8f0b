use crate::json::Json;
use blocks::fumen::{self, Fumen, Page};
use std::io::Write;
use std::process::{Command, Stdio};

/// Gives the exit code, standard output and standard error.
fn arcade(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let (code, printed, errors) = arcade_bytes(arguments, input);
    (code, String::from_utf8(printed).unwrap(), errors)
}

fn arcade_bytes(arguments: &[&str], input: &[u8]) -> (i32, Vec<u8>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let mut child =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), output.stdout, String::from_utf8(output.stderr).unwrap())
}

const WIN: &str =
    r#"{"game":"gomoku","settings":{"mode":"local","size":9},"inputs":["a1","a2","b1","b2","c1","c2","d1","d2","E1"]}"#;

#[test]
fn what_play_prints_replay_prints_again_from_a_file_a_link_or_standard_input() {
    let (code, played, errors) = arcade(&["play"], format!("\u{feff}{WIN}\r\n\r\n").as_bytes());
    let state = crate::json::parse(&played);
    assert_eq!((code, errors.as_str()), (0, ""));
    assert_eq!((state["phase"].as_str(), state["detail"]["winner"].as_str()), (Some("over"), Some("black")));

    let record = state["record"].text();
    let file = format!("{}/shared game.txt", env!("CARGO_TARGET_TMPDIR"));
    let notepad: Vec<u8> = format!("\u{feff}{record}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&file, notepad).unwrap();
    let link = format!("https://example.org/?game=gomoku#r={record}");
    for (source, input) in [(file.as_str(), ""), (&link, ""), (&record, ""), ("-", &link)] {
        assert_eq!(arcade(&["replay", source], input.as_bytes()), (0, played.clone(), String::new()));
    }
}

#[test]
fn a_button_is_held_one_tick_and_released_one() {
    let (_, played, _) = arcade(&["play"], br#"{"game":"blocks","inputs":["left",5.0,"cw"]}"#);
    let state = crate::json::parse(&played);
    assert_eq!(
        (state["tick"].as_u32(), state["seed"].as_u32(), state["mode"].as_str()),
        (Some(9), Some(0), Some("marathon"))
    );
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_played() {
    for (line, cause) in [
        ("{", "not JSON"),
        (r#"{"game"#, "a quotation mark is never closed"),
        (r#"{"game":"chess"}"#, "blocks, runner, gomoku"),
        (
            r#"{"game":"blocks","settings":{"mode":"classic","cols":99}}"#,
            "“cols” cannot be “99”. It accepts a whole number from 4 to 20",
        ),
        (r#"{"game":"blocks","seed":-1}"#, "“seed”"),
        (r#"{"game":"blocks","inputs":["left","jump"]}"#, "Input 2, “jump”"),
    ] {
        let (code, played, errors) = arcade(&["play"], format!("{WIN}\n{line}\n{WIN}").as_bytes());
        assert_eq!((code, played.lines().count()), (1, 2));
        assert!(errors.contains("line 2") && errors.contains(cause), "{errors}");
    }
}

#[test]
fn scripts_may_be_indented_or_in_an_array_or_in_utf_16() {
    let (_, played, _) = arcade(&["play"], WIN.as_bytes());
    let indented = format!("{:#}", crate::json::parse(WIN));
    let allman = indented.replace(": {", ":\n{");
    for text in [format!("{indented}\r\n{allman}"), format!("[{WIN},\n{indented}]\n"), format!("{WIN}\r{WIN}")] {
        let notepad: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &notepad] {
            assert_eq!(arcade(&["play"], bytes), (0, played.repeat(2), String::new()));
        }
    }
    let (code, rest, errors) = arcade(&["play"], format!("\n{}\n{WIN}", indented.replace("9", "'")).as_bytes());
    assert_eq!((code, rest, errors.lines().count()), (1, played, 2));
    assert!(errors.contains("line 2: not JSON: “'” on line 6"), "{errors}");
}

#[test]
fn only_the_first_few_refusals_are_named() {
    let script = |count| format!(r#"{{"game":"gomoku","inputs":[{}"i9"]}}"#, r#""h8","#.repeat(count));
    let (code, played, errors) = arcade(&["play"], script(26).as_bytes());
    assert_eq!((code, played.lines().count(), errors.lines().count()), (1, 1, 12));
    assert!(errors.contains("Input 11,") && errors.contains("And 15 more"), "{errors}");
    let (code, played, errors) = arcade(&["play"], script(3_000_000).as_bytes());
    assert_eq!((code, played.lines().count(), errors.lines().count()), (1, 0, 2));
    assert!(errors.contains("More than 1000") && errors.contains("Input 2,"), "{errors}");
}

#[test]
fn errors_hold_no_control_characters() {
    for (arguments, input) in [
        (&["play"][..], "\u{1b}[2J"),
        (&["play"], r#"{"game":"\u001b[2J"}"#),
        (&["play"], r#"{"game":"gomoku","inputs":["\u009b2J\u0007"]}"#),
        (&["play", "\u{1b}[2J"], ""),
        (&["gomoku", "show", "-"], "(;SZ[\u{1b}c])"),
    ] {
        let (code, _, errors) = arcade(arguments, input.as_bytes());
        assert!(code == 1 && errors.contains('\u{fffd}'), "{errors:?}");
        assert!(!errors.replace('\n', "").contains(char::is_control), "{errors:?}");
    }
}

#[test]
fn no_command_prints_a_control_character_from_a_file() {
    const WORDS: &str = "a\u{1b}]0;b\u{7}\u{9b}2J\u{7f}\rc";
    let escaped = WORDS.replace(']', "\\]");
    let sgf = format!("(;PB[{escaped}]XX[{escaped}];B[hh]C[{escaped}];W[ig]C[{escaped}])");
    let script = serde_json::json!({ "game": "gomoku", "settings": { "mode": "review", "sgf": sgf.as_str() } }).text();
    let mut study = Fumen::default();
    study.add(Page::default(), WORDS.into()).unwrap();
    let record = crate::json::parse(&arcade(&["play"], script.as_bytes()).1)["record"].text();
    for (arguments, input) in [
        (&["gomoku", "show", "-", "--to", "sgf"][..], &sgf),
        (&["gomoku", "show", "-", "--find", "h8"], &sgf),
        (&["gomoku", "show", "-"], &sgf.repeat(2)),
        (&["blocks", "show", "-"], &fumen::write(&study).unwrap()),
        (&["render", "-"], &sgf),
        (&["play"], &script),
        (&["replay", "-"], &record),
        (&["rank", "-"], &format!("a\u{9b}2J: https://example.org/?game=gomoku#r={record}")),
        (&["replay", "-", WORDS], &String::new()),
    ] {
        let (_, printed, errors) = arcade(arguments, input.as_bytes());
        let output = printed + &errors;
        assert!(
            !output.is_empty() && !output.replace('\n', "").contains(char::is_control),
            "{arguments:?}: {output:?}"
        );
    }
    let converted = arcade(&["gomoku", "show", "-", "--to", "sgf"], sgf.as_bytes()).1;
    assert_eq!(arcade(&["gomoku", "show", "-", "--to", "text"], converted.as_bytes()).1, "h8 i9\n");
    let state = crate::json::parse(&arcade(&["gomoku", "show", "-"], sgf.as_bytes()).1);
    assert_eq!(state["comment"].text(), WORDS.replace('\r', "\n"));
}

#[test]
fn play_refuses_brackets_and_commas_that_make_no_array() {
    for text in ["[[[[", "[", "]", ",", "[[]]", "[]]", "5"] {
        let (code, played, errors) = arcade(&["play"], text.as_bytes());
        assert_eq!((code, played.as_str(), errors.lines().count()), (1, "", 2), "{text}: {errors}");
    }
    let (code, played, errors) = arcade(&["play"], format!("[{WIN},\n").as_bytes());
    assert!(code == 1 && played.lines().count() == 1 && errors.contains("never closed"), "{errors}");
    assert_eq!(arcade(&["play"], b"[ ]"), (0, String::new(), String::new()));
}

#[test]
fn a_guessed_encoding_is_named_and_another_can_be_chosen() {
    const LIBRARY: &str = "tests/data/files/lib-short-labels.lib";
    for command in [&["gomoku", "show", LIBRARY, "--to", "sgf"][..], &["render", LIBRARY, "--at", "2"]] {
        let (code, _, note) = arcade(command, b"");
        assert!(code == 0 && note.contains("a guess") && note.contains("--encoding"), "{note}");
        let (_, printed, note) = arcade(&[command, &["--encoding", "GBK"]].concat(), b"");
        assert!(printed.contains("疏星") && note.is_empty(), "{printed}{note}");
    }
    let (code, _, errors) = arcade(&["gomoku", "show", LIBRARY, "--encoding", "klingon"], b"");
    assert!(code == 2 && errors.contains("Shift_JIS"), "{errors}");
}

#[test]
fn render_draws_a_file_that_is_more_than_a_link_holds() {
    let drawn = arcade(&["render", "-"], b"(;B[hh];W[ig]C[Main.])");
    let variation = format!("(;B[hh](;W[ig]C[Main.])(;W[aa]C[{}]))", "五".repeat(300_000));
    let collection = format!("(;B[hh];W[ig]C[Main.]){}", format!("(;B[aa]C[{}])", "x".repeat(1_000_000)).repeat(17));
    for file in [variation, collection] {
        assert_eq!(arcade(&["render", "-"], file.as_bytes()), drawn);
    }
    let wordy = format!("(;B[hh]C[{}];W[ig])", "x".repeat(2_000_000));
    assert_eq!(arcade(&["render", "-"], wordy.as_bytes()), arcade(&["render", "-"], b"h8 i9"));
}

#[test]
fn show_notes_a_collection_and_takes_a_choice() {
    let games = b"(;PB[Ann]PW[Bo];B[hh])\n(;DT[2024];B[aa];W[bb])";
    let show = |more: &[&str]| arcade(&[&["gomoku", "show", "-", "--to", "text"], more].concat(), games);
    let (code, first, note) = show(&[]);
    assert_eq!((code, first.as_str()), (0, "h8\n"));
    assert!(
        ["2 games", "--game", "1. Ann, Bo, moves: 1", "2. 2024, moves: 2"].iter().all(|words| note.contains(words))
    );
    assert_eq!(show(&["--game", "2"]), (0, "a15 b14\n".into(), String::new()));
    assert_eq!(show(&["--game", "3"]).0, 1);
}

#[test]
fn show_reads_sgf_in_the_encoding_that_it_names() {
    let (_, sgf, _) = arcade(&["gomoku", "show", "-", "--to", "sgf"], b"(;CA[gb2312];B[hh]C[\xcc\xec\xd4\xaa])");
    assert_eq!(sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle];B[hh]C[天元])\n");
}

#[test]
fn blocks_show_reads_a_code_a_link_a_file_or_standard_input_and_converts_it() {
    const CODE: &str = "v115@+gA8veRQJvhATNJ";
    let show = |source: &str, more: &[&str]| arcade(&[&["blocks", "show", source], more].concat(), b"");
    let (code, printed, errors) = show(CODE, &[]);
    let pages = &crate::json::parse(&printed)["pages"];
    assert_eq!((code, errors.as_str(), pages.len()), (0, "", 2));
    assert_eq!(pages[0]["piece"].text(), r#"{"kind":"I","cells":[[3,0],[4,0],[5,0],[6,0]]}"#);
    assert_eq!((pages[1]["board"][19].as_str(), pages[1]["comment"].as_str()), (Some("...IIII..."), Some("")));

    let link = show(CODE, &["--to", "link"]).1;
    assert_eq!(link, "?game=blocks&mode=practice#fumen=v115@%2BgA8veRQJvhATNJ\n");
    assert_eq!(show(link.trim(), &["--to", "fumen"]).1.trim(), CODE);
    let file = format!("{}/opener@home.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, format!("\u{feff}{CODE}\r\n")).unwrap();
    assert_eq!([show(&file, &[]).1, arcade(&["blocks", "show", "-"], CODE.as_bytes()).1], [printed.clone(), printed]);

    let (code, printed, errors) = show(&CODE[..CODE.len() - 1], &[]);
    assert!(code == 1 && printed.is_empty() && errors.contains("Page 2 of the fumen"), "{errors}");
}

#[test]
fn render_writes_each_format_at_the_step_and_width_asked_for() {
    let render = |options: &[&str]| {
        let (code, picture, errors) =
            arcade_bytes(&[&["render", "-"], options].concat(), b"(;B[hh];W[ig]C[Second.];B[gg])");
        assert_eq!((code, errors.as_str()), (0, ""));
        picture
    };
    let has_comment = |at| String::from_utf8(render(&["--to", "svg", "--at", at])).unwrap().contains(">Second.<");
    assert_eq!(["1", "2", "end"].map(has_comment), [false, true, false]);
    assert_eq!(image::load_from_memory(&render(&["--to", "png", "--width", "222"])).unwrap().width(), 222);
    let frames = |options: &[&str]| gif::Decoder::new(&render(options)[..]).unwrap().into_iter().count();
    assert_eq!((frames(&["--to", "gif"]), frames(&["--to", "gif", "--from", "1", "--at", "2"])), (4, 2));

    let (code, printed, errors) = arcade(&["render", "-"], b"Dear reader");
    assert!(code == 1 && printed.is_empty() && errors.contains("no position, study or record"), "{errors}");
}

#[test]
fn render_writes_the_file_that_output_names_whole_or_not_at_all() {
    const GAME: &[u8] = b"(;B[hh];W[ig])";
    let folder = format!("{}/pictures", env!("CARGO_TARGET_TMPDIR"));
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir(&folder).unwrap();
    let [source, old] = ["game", "old.png"].map(|name| format!("{folder}/{name}"));
    std::fs::write(&source, GAME).unwrap();
    for (name, format) in [("a b.svg", "svg"), ("old.png", "png"), ("A.GIF", "gif"), ("bare", "svg")] {
        let path = format!("{folder}/{name}");
        assert_eq!(arcade(&["render", &source, "--output", &path], b""), (0, String::new(), String::new()));
        assert_eq!(std::fs::read(path).unwrap(), arcade_bytes(&["render", "-", "--to", format], GAME).1);
    }

    let before = std::fs::read(&old).unwrap();
    for (options, cause) in [
        (&[old.as_str(), "--width", "5"][..], "width"),
        (&[&old, "--to", "gif"], "does not fit"),
        (&[&format!("{folder}/photo.jpg")], "svg, png and gif"),
        (&[&format!("{folder}/absent/new.png")], "cannot write"),
        (&[&source], "is the file to draw"),
    ] {
        let (code, _, errors) = arcade(&[&["render", &source, "--output"], options].concat(), b"");
        assert!(code == 1 && errors.contains(cause), "{errors}");
    }
    assert_eq!([old, source].map(|path| std::fs::read(path).unwrap()), [before, GAME.into()]);
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 5);
}

#[test]
fn render_draws_a_binary_file_as_it_does_the_same_game_in_sgf() {
    let drawn = arcade(&["render", "-"], b"(;SZ[15];B[hh];W[ig])");
    assert!(drawn.1.starts_with("<svg"), "{drawn:?}");
    let library = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x00\x69\x40";
    for file in [&library[..], &[2, 112, 98]] {
        assert_eq!(arcade(&["render", "-"], file), drawn);
    }
    assert!(arcade(&["render", "-"], b"PK\x03\x04\0").2.contains("This is a ZIP file"));
}

#[test]
fn refused_input_exits_with_1_and_wrong_usage_with_2() {
    let (code, printed, errors) = arcade(&["replay", "missing.txt"], b"");
    assert!(code == 1 && printed.is_empty() && errors.contains("missing.txt"));
    assert_eq!(arcade(&["replay", "-"], b"AQ").0, 1);
    for arguments in [&[][..], &["replay"], &["dance"]] {
        assert_eq!(arcade(arguments, b"").0, 2);
    }
}
