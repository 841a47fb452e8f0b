//! The course: every lesson is played with the game's buttons, as its solution shows it.

use crate::json::Json;
use crate::start;
use crate::tab::{Browser, Tab};
use crate::table::{Table, refusal};
use arcade_core::{Digest, Goal, Rules};
use blocks::handling::Key;
use blocks::lesson::Lesson;
use blocks::piece::Piece;
use blocks::scoring::Spin;
use blocks::{Blocks, GAME, Move, fumen};
use game_api::{Command, DialogKind, Game};
use std::collections::VecDeque;

/// No lesson needs the half turn, which many other games lack.
const BUTTONS: [(&str, Move); 5] = [
    ("cw", Move::Clockwise),
    ("ccw", Move::Anticlockwise),
    ("left", Move::Press(Key::Left)),
    ("right", Move::Press(Key::Right)),
    ("down", Move::Press(Key::Down)),
];

fn sorted_cells(piece: Piece) -> [(i8, i8); 4] {
    let mut cells = piece.cells();
    cells.sort_unstable();
    cells
}

/// Gives the fewest buttons after which a drop leaves the piece at `wanted`, with a spin if it can end in one.
fn way(game: &Blocks, wanted: Piece, buttons: &[(&'static str, Move)]) -> Option<Vec<&'static str>> {
    let (mut open, mut seen, mut plain) = (VecDeque::from([(game.clone(), Vec::new())]), Vec::new(), None);
    while let Some((game, path)) = open.pop_front() {
        let (piece, spin) = (game.position.turn.piece, game.position.turn.spin);
        if seen.contains(&(piece, spin)) {
            continue;
        }
        seen.push((piece, spin));
        let room = game.position.board.room_below(piece);
        if sorted_cells(piece.moved(0, -room)) == sorted_cells(wanted) {
            if room == 0 && spin != Spin::None {
                return Some(path);
            }
            plain.get_or_insert(path.clone());
        }
        for (name, chosen) in buttons {
            let mut next = game.clone();
            if next.act(chosen.action(), &mut Vec::new()).is_ok() {
                open.push_back((next, [&path[..], &[name]].concat()));
            }
        }
    }
    plain
}

/// Plays the lesson's pages for as long as `buttons` can.
fn play(lesson: Lesson, buttons: &[(&'static str, Move)]) -> Table {
    let mut table = start(&format!("mode=lessons&lesson={}", lesson.name));
    for page in fumen::read(lesson.fumen).unwrap().pages_from(0) {
        assert_eq!(table.game().goal(), Some(Goal::Open), "{}", lesson.name);
        let wanted = page.piece.unwrap();
        if table.piece().kind != wanted.kind {
            table.tap("hold");
        }
        let Some(path) = way(table.game(), wanted, buttons) else { break };
        table.tap(&(path.join(" ") + " drop"));
    }
    table
}

#[test]
fn every_lesson_is_solved_through_the_rules_and_its_record_replays() {
    assert!(Lesson::all().count() >= 20);
    for lesson in Lesson::all() {
        let table = play(lesson, &BUTTONS);
        assert_eq!(table.session.detail()["goal"], "solved", "{}", lesson.name);
        let (_, again) = Game::open_record(&[&GAME], &table.session.record().encode()).unwrap();
        assert_eq!(again.digest(), table.session.digest());
    }
}

#[test]
fn the_first_chapter_needs_only_hard_drops_and_the_tucks_and_spins_need_more() {
    for lesson in Lesson::all().filter(|lesson| ["basics", "tucks", "tspins"].contains(&lesson.chapter)) {
        let is_solved = play(lesson, &BUTTONS[..4]).game().goal() == Some(Goal::Solved);
        assert_eq!(is_solved, lesson.chapter == "basics", "{}", lesson.name);
    }
}

#[test]
fn no_lesson_is_solved_by_dropping_its_pieces_where_they_appear_but_the_first() {
    for (index, lesson) in Lesson::all().enumerate() {
        let mut table = start(&format!("mode=lessons&lesson={}", lesson.name));
        table.tap("drop*8");
        assert_eq!(table.session.detail()["goal"], if index == 0 { "solved" } else { "failed" }, "{}", lesson.name);
    }
}

#[test]
fn the_hints_that_spell_out_their_buttons_work() {
    let cannon = "cw left*5 down*30 ccw ccw";
    for (name, script) in [
        ("tuck", "right*3 down*30 left*2 drop right*4"),
        ("ledge", "ccw right*2 down*30 left drop cw right"),
        ("s-spin", "cw down*30 cw"),
        ("l-spin", "ccw right down*30 cw"),
        ("double", "cw down*30 cw"),
        ("mini", "left*5 down*30 cw"),
        ("triple", "left down*30 left cw"),
        ("stsd", "right*2 down*30 right ccw"),
        ("dt-cannon", &format!("{cannon} down*30 ccw drop {cannon}")),
    ] {
        let mut table = start(&format!("mode=lessons&lesson={name}"));
        table.tap(&format!("{script} drop"));
        assert_eq!(table.session.detail()["goal"], "solved", "{name}");
    }
}

#[test]
fn every_lesson_has_its_words() {
    let english = crate::json::parse(include_str!("../../../../assets/blocks/lang/en.json"));
    for Lesson { chapter, name, .. } in Lesson::all() {
        for key in [format!("chapter.{chapter}"), format!("lesson.{name}"), format!("lesson.{name}.hint")] {
            assert!(english.get(format!("blocks.{key}")).is_some(), "{key}");
        }
    }
}

/// A record names its lesson and no more, so a lesson that changes needs a new name.
#[test]
fn released_lessons_start_as_they_always_did() {
    let mut digest = Digest::default();
    for lesson in Lesson::all().take(25) {
        start(&format!("mode=lessons&lesson={}", lesson.name)).game().digest(digest.bytes(lesson.name.as_bytes()));
    }
    assert_eq!(format!("{:016x}", digest.finish()), "3d450880e0ce942f");
}

#[test]
fn progress_is_kept_and_the_course_goes_on_from_the_first_open_lesson() {
    let browser = Browser::default();
    let mut tab = browser.open("?game=blocks&mode=lessons");
    assert_eq!(tab.status(), "A first line:\nClear a line");
    tab.press("Space");
    assert_eq!(tab.status(), "A first line:\nSolved!");
    tab.click("open");
    assert_eq!(tab.state()["detail"]["lesson"], "turn");

    let mut later = browser.open("?game=blocks&mode=lessons");
    let labels: Vec<String> = later.controls().iter().map(|control| crate::tab::english(&control["label"])).collect();
    for label in ["1 of 25 solved", "✓ A first line", "Turning"] {
        assert!(labels.iter().any(|shown| shown == label), "{label} in {labels:?}");
    }
    later.click("open");
    assert_eq!(later.state()["detail"]["lesson"], "turn");
    // Next does not skip the open lesson while that is unsolved.
    later.click("lessons");
    later.click("Next");
    assert_eq!((later.state()["detail"]["lesson"].text(), later.find("Turning")), ("turn".into(), None));
}

#[test]
fn an_unknown_lesson_is_refused_with_the_known_ones() {
    assert!(refusal(&GAME, "mode=lessons&lesson=cheese").contains("line, turn, quad"));
}

/// Gives what Embed's "This position" opens.
fn embedded(tab: &mut Tab) -> Tab {
    tab.browser.store("preference:publisher", "html");
    tab.command(Command::Show(DialogKind::Embed));
    tab.click("embed:options");
    tab.fill("embed:content", "position");
    let preview = tab.controls().into_iter().find(|control| control["widget"]["type"] == "preview");
    let opened = Browser::default().open(&preview.unwrap()["value"].text());
    tab.command(Command::Close);
    opened
}

#[test]
fn this_position_is_the_lesson_as_it_stands_on_screen() {
    let fields = |tab: &mut Tab| ["board", "next", "hold", "goal"].map(|name| tab.state()["detail"][name].take());
    let mut tab = Browser::default().open("?game=blocks&mode=lessons&lesson=tki");
    assert_eq!(embedded(&mut tab).state()["detail"]["lesson"], "tki");
    for key in ["Space", "KeyC"] {
        tab.press(key);
        assert_eq!(fields(&mut embedded(&mut tab)), fields(&mut tab), "{key}");
    }
    while tab.state()["detail"]["goal"] == "open" {
        tab.press("Space");
    }
    assert_eq!(embedded(&mut tab).state()["detail"]["board"], tab.state()["detail"]["board"]);

    tab.click("solution");
    tab.click("forward");
    let mut solution = embedded(&mut tab);
    assert_eq!(solution.state()["step"], tab.state()["step"]);
    assert_eq!(solution.state()["detail"]["board"][19], "...IIII...");
}

#[test]
fn this_position_asks_only_for_the_lines_that_are_left() {
    let mut tab =
        Browser::default().open("?game=blocks&mode=practice&board=xxx....xxx/xxx....xxx&queue=IIO&goal=lines:2");
    tab.press("Space");
    let mut rest = embedded(&mut tab);
    rest.press("Space");
    assert_eq!(rest.state()["detail"]["goal"], "solved");
}
