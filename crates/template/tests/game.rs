//! The game's rules, and each thing that it gets from the shared code.

#[path = "../../../tests/support/json.rs"]
mod json;
#[path = "../../../tests/support/tab.rs"]
mod tab;

use figure::Figure;
use game_api::{Command, DialogKind, Illustrator, OnlineReply, SeatCommand};
use json::Json;
use picture::{Display, Picture};
use shell::boundary::{Input, PageCommand};
use tab::{Browser, Tab, english};
use tabletop::Tabletop;

static EXTRAS: &[&game_api::Extras] = &[&template::EXTRAS];
static GAMES: &[&game_api::Game] = &[&template::GAME];
static ILLUSTRATORS: &[&Illustrator] = &[&template::ILLUSTRATOR];

const STUDY: &str = "?game=template&mode=review#moves=1! {Leaves nine} (2? 2) 2 1";

fn open(query: &str) -> Tab {
    Browser::default().open(&format!("?game=template&{query}"))
}

/// Presses the key of each digit.
fn play(tab: &mut Tab, moves: &str) {
    moves.chars().for_each(|digit| _ = tab.press(&format!("Digit{digit}")));
}

fn press_square(tab: &mut Tab, square: usize) {
    let settings = arcade_core::Settings::defaults(&template::GAME.spec, &template::GAME.spec.modes[0]);
    tab.tap(template::Race::new(&settings).points(tab.app.frame().1)[square].1.centre());
}

fn detail(tab: &mut Tab, field: &str) -> String {
    tab.state()["detail"][field].text()
}

#[test]
fn whoever_reaches_the_last_square_wins() {
    let mut tab = open("mode=local");
    press_square(&mut tab, 3);
    assert_eq!(tab.notice(), "Move by one square or two.");
    press_square(&mut tab, 2);
    play(&mut tab, "22212");
    assert_eq!([tab.notice(), tab.status()], ["The track ends at 10.", "Blue to move"]);
    play(&mut tab, "1");
    assert_eq!([detail(&mut tab, "winner"), english(&tab.card()["title"])], ["second", "Blue wins"]);
    ["show:more", "undo"].into_iter().for_each(|button| tab.click(button));
    assert_eq!(detail(&mut tab, "square"), "9");
}

#[test]
fn the_library_keeps_a_game_and_replays_it() {
    let mut tab = open("mode=local&target=7");
    play(&mut tab, "212");
    let mut later = tab.browser.open("");
    later.command(Command::Show(DialogKind::Games));
    later.click("library:continue");
    assert_eq!(later.state()["record"], tab.state()["record"]);
    later.command(Command::Watch);
    assert_eq!(later.message(PageCommand::Seek { to: "2".into() })["detail"]["square"], 3);
}

#[test]
fn a_game_is_reviewed_with_comments_marks_and_variations() {
    let mut tab = open("mode=local");
    play(&mut tab, "212");
    ["review", "back", "annotate"].into_iter().for_each(|button| tab.click(button));
    play(&mut tab, "1");
    tab.fill("pen", "0");
    press_square(&mut tab, 7);
    tab.click("notes");
    tab.fill("comment", "Aim for A");
    tab.back();
    tab.click("review");
    assert_eq!([tab.status(), detail(&mut tab, "comment")], ["Your line from move 2 · Blue to move", "Aim for A"]);
    tab.wait(100.0);
    assert!(tab.app.frame().0.labels.iter().any(|label| label.text.to_string() == "A"));
    ["moves", "3. 2"].into_iter().for_each(|button| tab.click(button));
    assert_eq!(tab.status(), "Move 3 of 3 · Blue to move");
}

#[test]
fn every_lesson_is_solved_by_its_line_and_missed_by_another() {
    let mut tab = open("mode=lessons");
    for (right, wrong, next) in [("2", "1", true), ("22", "1", true), ("1121", "11112", false)] {
        play(&mut tab, wrong);
        assert_eq!(detail(&mut tab, "goal"), "failed", "{wrong}");
        tab.command(Command::Restart);
        play(&mut tab, right);
        assert_eq!((detail(&mut tab, "goal"), tab.find("Next lesson").is_some()), ("solved".into(), next));
        tab.find("Next lesson").into_iter().for_each(|button| tab.operate(&button, ""));
    }
    assert_eq!(tab.browser.local()["template:solved"], "finish seven opening ");
}

#[test]
fn an_author_sets_a_lesson_in_an_address_and_is_told_of_a_fault() {
    let mut tab = open("mode=lessons#moves=2 2 2 {Your turn} 1 {Three to go} (2? 2 {Too far})");
    assert_eq!(tab.screen()["comment"], "Your turn");
    play(&mut tab, "2");
    assert_eq!([detail(&mut tab, "goal"), detail(&mut tab, "comment")], ["failed", "Too far"]);
    tab.click("undo");
    play(&mut tab, "1");
    assert_eq!(detail(&mut tab, "goal"), "solved");
    for (moves, fault) in [("1 x", "“x” is not a move."), ("1 (2", "“(” has no partner"), ("1 3", "one square or two")]
    {
        assert!(open(&format!("mode=review#moves={moves}")).status().contains(fault), "{moves}");
    }
}

#[test]
fn a_study_and_a_record_are_figures() {
    let mut figure = Figure::open(ILLUSTRATORS, STUDY, 0).unwrap().unwrap();
    figure.seek(1);
    assert_eq!(
        [figure.diagram.comment(), figure.diagram.description().to_string()],
        ["Leaves nine", "The counter is on 1 of 10."]
    );
    let mut picture = Picture::default();
    figure.diagram.paint(&Display::default(), &mut picture);
    assert_eq!(picture.labels.len(), 11);
    let played = Browser::default().open(&figure.link()).state();
    assert_eq!([&played["detail"], &played["step"]], [&figure.state()["detail"], &figure.state()["step"]]);

    let mut tab = open("mode=local");
    play(&mut tab, "21");
    let recorded = Figure::open(ILLUSTRATORS, &format!("#r={}", tab.state()["record"].text()), 0).unwrap().unwrap();
    assert_eq!((recorded.diagram.step().last, &recorded.state()["detail"]), (2, &tab.state()["detail"]));
}

#[test]
fn a_figure_opens_in_a_variation_and_the_game_takes_over_there() {
    let figure = Figure::open(ILLUSTRATORS, "?game=template&mode=review&variation=1&at=2#moves=1 2 (1 1) 2", 0);
    let (figure, expected) = (figure.unwrap().unwrap(), r#"["1","1"]"#);
    assert_eq!(Vec::from_iter(figure.diagram.sidelines().into_iter().map(|line| line.label)), ["2. 1"]);
    let played = Browser::default().open(&figure.link()).state();
    assert_eq!([figure.state()["detail"]["moves"].text(), played["detail"]["moves"].text()], [expected; 2]);
    assert_eq!(figure.state()["step"], played["step"]);
}

/// A site with no broker sends each move as a link. `tests/shell/seats.rs` plays the same rules through a broker.
#[test]
fn two_friends_play_online() {
    let link = |tab: &mut Tab| {
        tab.command(Command::Seat(SeatCommand::Link));
        let link = tab.control("invite")["value"].text();
        tab.command(Command::Close);
        link
    };
    let mut host = open("mode=online&target=4");
    host.send(Input::Online(OnlineReply::Config { text: None, can_encrypt: true }));
    play(&mut host, "1");
    let mut guest = Browser::default().open(&link(&mut host));
    play(&mut guest, "2");
    host.import(&link(&mut guest));
    play(&mut host, "1");
    guest.import(&link(&mut host));
    assert_eq!([detail(&mut host, "winner"), detail(&mut guest, "winner")], ["first", "first"]);
}
