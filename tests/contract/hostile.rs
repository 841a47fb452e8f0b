//! What must hold for any bytes given to each parser. `.fuzz` searches for bytes that break it.

#[path = "../support/tab.rs"]
mod tab;

use crate::json::Json;
use arcade_core::study::Path;
use arcade_core::text::Text;
use arcade_core::{Playback, Record, Session, Settings, record};
use blocks::{self, Move, fumen};
use figure::{CaptionedLayout, Figure, link_of};
use game_api::{Command, DialogKind, Game};
use gomoku::advice::{Answer, Request};
use gomoku::board::Rule;
use gomoku::notation::{Format, Kifu, Search, Transcript, games, title};
use gomoku::online::PROTOCOL;
use gomoku::paint::diagram::ILLUSTRATOR;
use gomoku_engine::Engine;
use gomoku_engine::protocol::Interpreter;
use net::{Log, MoveLink, Peer};
use picture::{Display, Palette, Picture};
use pocket_arcade::{GAMES, ILLUSTRATORS};
use shell::boundary::Effect;
use std::cell::{Cell, RefCell};
use tab::{Browser, Tab};

pub type Check = fn(&[u8]);

pub const CHECKS: [(&str, Check); 14] = [
    ("record", record_body),
    ("save", |bytes| saved_data(&String::from_utf8_lossy(bytes))),
    ("url", |bytes| browse(&Browser::default(), &String::from_utf8_lossy(bytes), "")),
    ("sgf", |bytes| notation(&format!("(;{}", String::from_utf8_lossy(bytes)))),
    ("psq", |bytes| notation(&format!("Piskvorky {}", String::from_utf8_lossy(bytes)))),
    ("text", |bytes| notation(&String::from_utf8_lossy(bytes))),
    ("lib", |bytes| file(&[b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", bytes].concat())),
    ("rif", |bytes| file(&[b"<database>", bytes].concat())),
    ("file", file),
    ("fumen", |bytes| pages(&String::from_utf8_lossy(bytes))),
    ("figure", |bytes| figure(&String::from_utf8_lossy(bytes))),
    ("engine", |bytes| engine(&String::from_utf8_lossy(bytes))),
    ("thread", |bytes| browse(&Browser::default(), "?leaderboard=1", &String::from_utf8_lossy(bytes))),
    ("online", |bytes| online(&String::from_utf8_lossy(bytes))),
];

/// The bytes are tried as a link, and as a body with a true checksum, so that they reach the rules.
fn record_body(bytes: &[u8]) {
    let _ = Record::decode(&String::from_utf8_lossy(bytes));
    let Ok(record) = Record::decode(&record::seal(1, bytes)) else { return };
    let Ok(game) = Game::find(GAMES, &record.game) else { return };
    let Ok(mut playback) = Playback::new(&game.spec, record) else { return };
    playback.advance_to(5000);
    let honest = playback.session().record();
    let (_, replayed) = Game::open_record(GAMES, &honest.encode()).expect("what was played opens again");
    assert_eq!(replayed.to_json(), playback.session().to_json());
    browse(&Browser::default(), &format!("#r={}", honest.encode()), "");
}

/// Opens `link`, imports `file`, and uses the page a little.
fn browse(browser: &Browser, link: &str, file: &str) {
    let mut tab = browser.open(link);
    tab.import(file);
    tab.command(Command::Start);
    for code in ["Space", "ArrowLeft"] {
        tab.key(code, true);
        tab.wait(90.0);
    }
    check_screen(&mut tab);
    for dialog in [DialogKind::Settings, DialogKind::Keys, DialogKind::Embed, DialogKind::Games, DialogKind::Progress] {
        tab.command(Command::Show(dialog));
        tab.wait(90.0);
    }
    tab.command(Command::Export);
    let mut elsewhere = Browser::default().open("");
    elsewhere.import(&tab.downloaded());
    assert!(!elsewhere.notice().contains("damaged or cut short"), "an export is always whole");
}

/// The page shows the menu, a refusal with its reason, or a game whose record opens again.
fn check_screen(tab: &mut Tab) {
    let state = tab.state();
    match state["phase"].as_str() {
        Some("menu") => assert_eq!(tab.screen()["tiles"].len(), GAMES.len()),
        Some("leaderboard") => assert!(tab.status().contains(' ')),
        Some("loading") => assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Fetch(_)))),
        Some("error") => assert!(tab.status().contains(' '), "{}", tab.status()),
        _ => {
            let (_, session) = Game::open_record(GAMES, &state["record"].text()).expect("a record that opens");
            assert_eq!(session.to_json()["digest"], state["digest"]);
        }
    }
}

/// An exported file; or a link on the first line, and a stored key and its value on each of the others.
fn saved_data(text: &str) {
    let (browser, mut lines) = (Browser::default(), text.lines());
    let link = lines.next().unwrap_or_default();
    for (key, value) in lines.filter_map(|line| line.split_once(' ')) {
        browser.store(key, value);
    }
    if text.starts_with('{') { browse(&browser, "", text) } else { browse(&browser, link, "") }
}

/// Whatever a file turns into can be listed, searched and opened.
fn file(bytes: &[u8]) {
    let Ok(text) = gomoku_files::to_text(bytes, &mut |percent| assert!(percent <= 100)) else { return };
    for game in games(&text).unwrap_or_default().into_iter().take(5) {
        let _ = (title(game), Search::new("a h8").finds(game));
        notation(game);
    }
}

/// Whatever is read can be written in each format that holds it, and read back the same.
fn notation(text: &str) {
    let Ok(transcript) = Transcript::read(text, 15) else { return };
    for rule in [Rule::Freestyle, Rule::Renju] {
        let Ok(kifu) = transcript.check(rule) else { continue };
        let game = kifu.game().expect("a checked main line");
        check_study(&kifu);
        for (format, written) in Format::ALL.into_iter().filter_map(|format| Some((format, kifu.write(format).ok()?))) {
            let again = Transcript::read(&written, transcript.size).and_then(|transcript| transcript.check(rule));
            if format == Format::Sgf {
                assert_eq!(again.map(|kifu| kifu.sgf()), Ok(written));
            } else if !game.moves().is_empty() {
                assert_eq!(again.and_then(|kifu| kifu.game()).expect(&written).moves(), game.moves());
            }
        }
    }
}

/// A study can be drawn at each step, as a review and as a puzzle, and any line can become its main line.
fn check_study(kifu: &Kifu) {
    for mode in ["review", "puzzle"] {
        let parameters = [("mode".into(), mode.into()), ("sgf".into(), kifu.sgf())];
        let Ok(settings) = Settings::parse(&ILLUSTRATOR.spec, &parameters) else { return };
        let Ok(Some(mut diagram)) = (ILLUSTRATOR.position)(&settings, 0) else { panic!("{mode} has no figure") };
        for step in diagram.step().first..=diagram.step().last {
            diagram.seek(step);
            diagram.paint(&Display::default(), &mut Picture::default());
            assert_eq!(diagram.detail()["moves"].len() as u32, step, "{}", diagram.description());
        }
    }
    let last = std::iter::successors(Some(Path::ROOT), |&path| kifu.study.children(path).last().copied()).last();
    let end = last.expect("at least the root");
    let promoted = kifu.promoted(end);
    assert_eq!(Vec::from_iter(promoted.study.main_line()), kifu.study.steps(end));
}

/// Whatever is read is written and read back the same, and can be drawn and played from at its first and last pages.
fn pages(text: &str) {
    let Some(Ok(code)) = fumen::find(text) else { return };
    let study = fumen::read(&code).expect("a code that was found");
    // Escaping can make a comment longer than the code allows.
    if let Ok(written) = fumen::write(&study) {
        assert_eq!(fumen::read(&written).as_ref(), Ok(&study));
    }
    for goal in ["", "match"] {
        let mut parameters = blocks::study_parameters(&code);
        parameters.push(("goal".into(), goal.into()));
        let settings = Settings::parse(&blocks::SPEC, &parameters).expect("a code within the limit");
        let Ok(Some(mut diagram)) = (blocks::paint::diagram::ILLUSTRATOR.position)(&settings, 0) else {
            return assert_eq!((goal, study.count()), ("match", 1));
        };
        let mut session = Session::new(settings, 0).expect("the game of a figure");
        for page in [1, diagram.step().last] {
            diagram.seek(page);
            diagram.paint(&Display::default(), &mut Picture::default());
            assert_eq!(diagram.step().at, page, "{}", diagram.description());
            for chosen in [Move::Page(page as u16 - 1), Move::Hold, Move::Clockwise, Move::Drop, Move::Undo] {
                let _ = session.act(chosen.action());
            }
        }
    }
}

/// Whatever opens as a figure has a link that opens the same step, and a picture that is well-formed XML.
fn figure(text: &str) {
    let Some(Ok(link)) = link_of(ILLUSTRATORS, text, None) else { return };
    let Ok(Some(mut figure)) = Figure::open(ILLUSTRATORS, &link, 0) else { return };
    for to in [i64::MAX, 0, 2] {
        figure.seek(to);
        let again = Figure::open(ILLUSTRATORS, &figure.link(), 0).expect("its own link").expect("a figure");
        assert_eq!(again.state(), figure.state());
        let layout =
            CaptionedLayout::new(&figure, &figure.diagram.comment(), "", Palette::LIGHT).expect("its own width");
        roxmltree::Document::parse(&layout.svg(&figure, &Text::to_string)).expect("XML");
    }
}

/// A clock that races, so that any time limit is soon reached.
fn racing() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(1.0) });
    NOW.replace((NOW.get() + 1e10) % 1e18)
}

fn engine(text: &str) {
    let _ = (Request::parse(text), Answer::parse(text));
    // One for all inputs, since making its tables takes far longer than any of them.
    thread_local!(static INTERPRETER: RefCell<Interpreter> = RefCell::new(Interpreter::new(Engine::new(racing), 5, 0)));
    INTERPRETER.with_borrow_mut(|interpreter| {
        let lines = ["DONE", "INFO max_memory 1"].into_iter().chain(text.lines().take(80));
        for reply in lines.map_while(|line| interpreter.reply(line)).flatten() {
            assert!(!reply.is_empty() && !reply.contains('\n'));
        }
    });
}

/// Each line is heard as a packet whose seals the host has passed, and as the link of a move.
fn online(text: &str) {
    let ids = ["H", "G", "W"].map(|letter| letter.repeat(22));
    for (id, saved) in ids.iter().zip(["1.9.renju.black..", "", ""]) {
        let mut peer = Peer::new(&PROTOCOL, id, &ids[0], saved);
        for (beat, line) in text.lines().enumerate() {
            let sealed = ids.iter().map(|sender| format!("{line} {sender}.{}.{beat}.proof", line.len()));
            sealed.chain([line.into()]).for_each(|packet| peer.receive(&packet));
            peer.advance_to(beat as u64 * 3000);
            peer.outgoing();
            assert!(peer.log().is_none_or(|log| Log::parse(&PROTOCOL, log.text()).is_some()));
            if let (Some(Ok(link)), Some(log)) = (MoveLink::parse(&PROTOCOL, line), peer.log()) {
                let _ = link.merge(log);
            }
        }
    }
}
