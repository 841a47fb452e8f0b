use arcade_core::{Action, Log, Record, checksum, play_script, record};
use game_api::Game;
use pocket_arcade::GAMES;

fn sample() -> Record {
    let script = crate::json::parse(r#"{"seed": 7, "inputs": ["left", 20, "cw", "drop", "right", 40, "drop"]}"#);
    play_script(&GAMES[0].spec, &script).unwrap().0.record()
}

fn refusal(text: &str) -> String {
    Game::open_record(GAMES, text).err().map(|reason| reason.to_string()).unwrap_or_default()
}

#[test]
fn the_checksum_is_the_standard_crc_32() {
    assert_eq!(checksum(b"123456789"), 0xcbf4_3926);
}

#[test]
fn a_log_keeps_any_wait_and_any_action() {
    let entries = [(0, 0), (14, 14), (29, 15), (29, 143), (70_000, u32::MAX)].map(|(tick, code)| (tick, Action(code)));
    let mut log = Log::default();
    entries.iter().for_each(|(tick, action)| log.push(*tick, *action));
    assert_eq!(log.bytes()[..5], [0x00, 0xee, 0xff, 0, 0]);
    assert_eq!(Log::from_bytes(log.bytes()).unwrap().iter().collect::<Vec<_>>(), entries);
}

#[test]
fn a_record_opens_however_it_was_pasted() {
    let text = sample().encode();
    let (front, back) = text.split_at(30);
    for pasted in [
        format!("https://example.org/arcade/?game=blocks#r={text}"),
        format!("Beat this: (https://example.org/index.html#r={text})."),
        format!("Beat this https://example.org/index.html#r={text} if you can"),
        format!("<https://example.org/#r={front}\r\n{back}>\r\n"),
        format!("\u{feff}  \"{text}\"\n"),
        format!("https://example.org/%23r%3D{text}"),
        format!("#r={text}&utm_source=feed"),
        format!("{text}=="),
    ] {
        assert_eq!(Record::decode(&pasted), Ok(sample()), "{pasted}");
    }
}

#[test]
fn a_record_cut_anywhere_is_called_cut() {
    let text = sample().encode();
    for length in 1..text.len() {
        assert!(refusal(&format!("#r={}", &text[..length])).contains("cut short"), "{length}");
        // Outside a link, less than the game's name could be any word.
        let bare = if length < 12 { "no Pocket Arcade record" } else { "cut short" };
        assert!(refusal(&text[..length]).contains(bare), "{length}");
    }
}

#[test]
fn a_record_changed_anywhere_past_its_header_is_called_altered() {
    let text = sample().encode();
    for at in 0..text.len() {
        for other in ["A", "B", "z", "_"].into_iter().filter(|other| *other != &text[at..=at]) {
            let message = refusal(&[&text[..at], other, &text[at + 1..]].concat());
            assert!(if at < 4 { !message.is_empty() } else { message.contains("altered") }, "{at}: {message}");
        }
    }
    assert!(refusal(&format!("{text}AAAA")).contains("altered"));
}

#[test]
fn a_forged_result_is_found_by_replaying() {
    for forged in [Record { digest: 1, ..sample() }, Record { seed: 8, ..sample() }, Record { ticks: 900, ..sample() }]
    {
        assert!(refusal(&forged.encode()).contains("altered"));
    }
}

#[test]
fn a_newer_format_game_rule_or_setting_is_called_newer() {
    let settings = vec![("gravity".into(), "2".into())];
    for newer in [
        record::seal(2, b"whatever comes next"),
        Record { rules_version: 99, ..sample() }.encode(),
        Record { game: "pinball".into(), ..sample() }.encode(),
        Record { settings, ..sample() }.encode(),
    ] {
        assert!(refusal(&newer).starts_with("This record comes from a newer version"));
    }
}

#[test]
fn a_tiny_link_cannot_ask_for_unbounded_work() {
    let endless = Record { ticks: record::MAX_TICKS + 1, ..sample() }.encode();
    assert!(endless.len() < 100);
    assert!(refusal(&endless).contains("6 hours"));
    let mut log = Log::default();
    (0..=record::MAX_ACTIONS).for_each(|_| log.push(0, Action(0)));
    assert!(refusal(&Record { log, ..sample() }.encode()).contains("500000 actions"));
    assert!(refusal(&"A".repeat(record::MAX_CHARACTERS + 1)).contains("2000000 characters"));
}

#[test]
fn other_text_is_no_record() {
    for text in ["", "https://example.org/?game=blocks", "h8 i9", "Dear reader, this is a letter."].into_iter().chain([
        "A",
        "A note to self",
        "Agenda",
        "About",
        "Acknowledgements\n\nTo my friends",
        "Bananas,3\nApples,4",
    ]) {
        assert!(refusal(text).contains("no Pocket Arcade record"), "{text}");
    }
}

#[test]
fn a_record_continues_only_its_own_beginnings() {
    let played = |seed: u32, inputs: &str| {
        let script = crate::json::parse(&format!(r#"{{"seed": {seed}, "inputs": [{inputs}]}}"#));
        play_script(&GAMES[0].spec, &script).unwrap().0.record()
    };
    let whole = played(7, r#""cw", 20, "drop", 50"#);
    for (seed, inputs, is_beginning) in [
        (7, "", true),
        (7, r#""cw", 20"#, true),
        (7, r#""cw", 20, "drop", 50"#, true),
        (7, r#""cw", 21"#, false),
        (7, r#""cw", 20, "drop", 51"#, false),
        (7, r#""ccw""#, false),
        (8, r#""cw""#, false),
    ] {
        assert_eq!(whole.continues(&played(seed, inputs)), is_beginning, "{seed} {inputs}");
    }
}
