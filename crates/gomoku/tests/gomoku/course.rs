//! The course on screen, and its words. `crates/training` has the proof of its answers.

use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::view::{open, resize};
use arcade_core::text::Strings;
use game_api::{Command, DialogKind, Game};
use gomoku::course::{LESSONS, Lesson, WORDS, wordings};
use std::collections::BTreeSet;

/// This is long enough for the computer to play out any answer.
const ANSWER_MS: f64 = 6000.0;

fn lesson(name: &str) -> Tab {
    open(&format!("mode=lessons&lesson={name}"))
}

fn play(tab: &mut Tab, point: &str) {
    tab.play(point);
    tab.wait(ANSWER_MS);
    assert_eq!(tab.question, None, "a lesson needs no engine");
}

fn solve_position(tab: &mut Tab) {
    while tab.detail("exercise_goal") == "open" {
        let (_, session) = Game::open_record(crate::GAMES, &tab.state()["record"].text()).unwrap();
        play(tab, &session.state::<gomoku::rules::Gomoku>().authors_line()[0].to_string());
    }
    assert_eq!(tab.detail("exercise_goal"), "solved");
}

fn solve(tab: &mut Tab) {
    solve_position(tab);
    while tab.phase() != "over" {
        tab.click("Continue");
        solve_position(tab);
    }
}

fn comment(tab: &Tab) -> String {
    english(&tab.screen()["comment"])
}

fn target(tab: &Tab, label: &str) -> String {
    tab.control(label)["command"]["open"]["link"].text()
}

#[test]
fn every_lesson_has_three_positions_is_solved_by_its_hints_and_leads_to_the_next() {
    let (browser, lessons) = (Browser::default(), Lesson::all());
    assert!(lessons.len() >= 30);
    let mut tab = browser.open("?game=gomoku&mode=lessons");
    for (index, lesson) in lessons.iter().enumerate() {
        assert_eq!(tab.detail("lesson"), lesson.name);
        assert!(lesson.exercise(3).is_some(), "{}", lesson.name);
        solve(&mut tab);
        let (_, replayed) = Game::open_record(crate::GAMES, &tab.state()["record"].text()).unwrap();
        assert_eq!(replayed.detail()["goal"], "solved");
        if index + 1 < lessons.len() {
            tab.click("Next");
        }
    }
    assert!(tab.find("Next").is_none());
}

#[test]
fn released_lessons_keep_their_positions_and_answers() {
    let text = LESSONS.text().unwrap().replace('\r', "");
    let released = Vec::from_iter(text.split('#').skip(1).take(41)).concat();
    assert_eq!(
        arcade_core::checksum(released.as_bytes()),
        0xc255_c5e7,
        "records name a lesson, and hold only the moves"
    );
}

#[test]
fn every_key_has_short_words_in_every_language() {
    let mut keys = BTreeSet::from(["task.more".into(), "task.again".into(), "task.complete".into()]);
    for lesson in Lesson::all() {
        keys.extend([lesson.name.into(), format!("chapter.{}", lesson.chapter)]);
        keys.extend((1..).map_while(|number| Some(format!("{}.{}", lesson.name, lesson.exercise(number)?.number))));
    }
    let answers = LESSONS.text().unwrap().lines().filter(|line| !line.starts_with('#'));
    keys.extend(answers.filter_map(|line| line.rsplit(',').next()).map(String::from));
    for (column, (code, longest)) in [("en", 80), ("zh", 36)].into_iter().enumerate() {
        let file = std::fs::read_to_string(format!("../../assets/gomoku/lang/{code}.json")).unwrap();
        assert_eq!(serde_json::from_str::<Strings>(&file).unwrap()["gomoku.course.column"], format!("{{{column}}}"));
        for key in &keys {
            let length = wordings(key).get(column).map_or(0, |words| words.chars().count());
            assert!((1..=longest).contains(&length), "{key} in {code} has {length} characters");
        }
    }
    let written = Vec::from_iter(WORDS.text().unwrap().lines().filter_map(|line| Some(line.split_once('|')?.0)));
    assert_eq!(BTreeSet::from_iter(&written).len(), written.len(), "a key comes twice");
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_then_tried_again() {
    let mut tab = lesson("block-three");
    let (start, idea) = (tab.moves(), comment(&tab));
    assert_eq!(tab.status(), "Block a three 1/3 · White:\u{a0}defend");
    play(&mut tab, "a1");
    assert_eq!([tab.detail("goal"), tab.detail("winner"), tab.phase()], ["failed", "black", "playing"]);
    assert_eq!(comment(&tab), "Your opponent makes an open four. You can block only one end.");
    assert_eq!(tab.detail("comment"), comment(&tab));
    assert!(tab.find("Continue").is_none());

    tab.reload();
    tab.click("Try again");
    assert_eq!([tab.moves(), comment(&tab), tab.detail("goal")], [start, idea, "open".into()]);
    solve(&mut tab);
    assert_eq!(tab.browser.stored()["gomoku:solved"], "block-three ");
}

#[test]
fn a_press_on_the_board_goes_on_but_not_the_second_of_a_double_press() {
    let mut tab = lesson("five");
    resize(&mut tab, 800.0, 800.0);
    let start = tab.moves();
    play(&mut tab, "a1");
    tab.press("Enter");
    assert_eq!(tab.moves(), start);
    tab.click("hint");
    tab.play(tab.status().strip_prefix("Try ").unwrap().split([' ', ':']).next().unwrap());
    tab.press("Enter");
    assert_eq!(tab.status(), "Five in a row 1/3 · Solved!");
    tab.wait(ANSWER_MS);
    tab.press("Enter");
    assert!(tab.status().starts_with("Five in a row 2/3"), "{}", tab.status());
}

#[test]
fn a_record_cannot_skip_a_position_or_choose_the_reply() {
    let mut session = crate::gomoku::session("mode=lessons&lesson=five").unwrap();
    let mut act = |word| session.rules().action_named(word).is_some_and(|action| session.act(action).is_ok());
    assert_eq!(
        ["next", "resign", "undo", "a1", "a2", "next", "undo"].map(&mut act),
        [false, false, false, true, false, false, true]
    );
    let refusal = crate::gomoku::session("mode=lessons&lesson=cheese").err().unwrap().to_string();
    assert!(refusal.contains("five, diagonal, gap"), "{refusal}");
}

#[test]
fn the_list_marks_what_is_solved_and_next_does_not_skip_the_open_lesson() {
    let mut tab = lesson("five");
    solve(&mut tab);
    let mut later = tab.browser.open("?game=gomoku&mode=lessons");
    later.control("✓ Five in a row");
    later.control(&format!("1 of {} solved", Lesson::all().len()));
    later.click("Next");
    later.click("lessons");
    assert_eq!(target(&later, "Next"), "?game=gomoku&mode=lessons&lesson=diagonal");
}

#[test]
fn solved_lessons_are_restored_from_a_backup_and_climb_the_ladder() {
    let mut tab = lesson("five");
    solve(&mut tab);
    let mut menu = tab.browser.open("");
    menu.command(Command::Show(DialogKind::Data));
    menu.click("Export all");

    let other = Browser::default();
    other.store("gomoku:solved", "12 diagonal ");
    let mut restored = other.open("");
    restored.import(&menu.downloaded());
    let mut progress = other.open("");
    progress.command(Command::Show(DialogKind::Progress));
    let badges = ["Five in a row", "Diagonals", "Fill the gap"].map(|title| english(&progress.control(title)["badge"]));
    assert_eq!(badges, ["Done", "Done", "Next"]);
}
