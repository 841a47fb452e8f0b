//! Tally's duel, with each kind of holder in the other seat.

use crate::json::Json;
use crate::player::{browser, open};
use crate::relay::Relay;
use crate::tab::Tab;
use crate::tally::{ENGINES, GAME};
use arcade_core::text::Text;
use game_api::{DialogKind, Game, Service, Subject};
use picture::{Display, pixels, svg};
use shell::boundary::{Input, PageCommand};

fn winner(tab: &mut Tab) -> String {
    tab.state()["detail"]["winner"].text()
}

/// Gives a host at `link`, and a guest in another browser who has taken the seat.
fn seated(link: &str) -> (Relay, Tab, Tab) {
    let (mut relay, mut host) = (Relay::default(), open(link));
    relay.run([&mut host, &mut open("")]);
    let mut guest = open(host.control("invite")["value"].as_str().unwrap());
    relay.run([&mut host, &mut guest]);
    relay.pulse([&mut host, &mut guest]);
    (relay, host, guest)
}

#[test]
fn two_people_at_one_device_hold_both_seats() {
    let mut tab = open("?game=tally&mode=local&target=5");
    for key in ["Digit2", "Digit1", "Digit2"] {
        tab.press(key);
    }
    assert_eq!([tab.phase(), winner(&mut tab)], ["over", "first"]);
    assert_eq!(tab.browser.records(), [tab.record()]);
}

#[test]
fn the_computer_takes_its_turns_after_a_pause_and_the_player_cannot_take_them() {
    let mut tab = open("?game=tally&mode=computer&target=6");
    for (key, reached) in [("Digit1", 3), ("Digit2", 6)] {
        tab.press(key);
        let before = tab.number("score");
        tab.press("Digit1");
        assert_eq!([tab.status(), tab.notice()], ["Thinking…", "It is not your turn."]);
        tab.answer_with(ENGINES);
        tab.wait(250.0);
        assert_eq!(tab.number("score"), before);
        tab.wait(100.0);
        assert_eq!(tab.number("score"), reached);
    }
    assert_eq!(winner(&mut tab), "second");
}

#[test]
fn the_computer_opens_only_once_the_game_is_started_and_goes_on_after_a_reload() {
    let mut tab = open("?game=tally&mode=computer&side=second");
    assert_eq!(tab.question, None);
    tab.message(PageCommand::Start);
    tab.answer_with(ENGINES);
    tab.wait(400.0);
    tab.press("Digit2");
    tab.reload();
    tab.answer_with(ENGINES);
    tab.wait(400.0);
    assert_eq!((tab.phase().as_str(), tab.number("score")), ("paused", 3));
    tab.tap((5.0, 5.0));
    assert_eq!(tab.number("score"), 4);
}

#[test]
fn an_engine_that_fails_or_talks_nonsense_can_be_tried_again() {
    let failure = Input::ServiceFailed { service: Service::Engine, cause: "offline".into() };
    for fault in [failure, Input::EngineAnswer("<html>".into()), Input::EngineAnswer("7".into())] {
        let mut tab = open("?game=tally&mode=computer");
        tab.press("Digit2");
        tab.send(fault);
        assert_eq!((tab.status().as_str(), &tab.question), ("The computer player did not answer.", &None));
        tab.click("Try again");
        tab.answer_with(ENGINES);
        tab.wait(400.0);
        assert_eq!(tab.number("score"), 4);
    }
}

#[test]
fn two_browsers_play_online_through_a_reload_and_each_keeps_the_game() {
    let (mut relay, mut host, mut guest) = seated("?game=tally&mode=online&target=5");
    guest.press("Digit1");
    assert_eq!(guest.notice(), "It is not your turn.");
    host.press("Digit2");
    relay.run([&mut host, &mut guest]);
    guest.reload();
    relay.run([&mut host, &mut guest]);
    guest.press("Digit1");
    relay.run([&mut host, &mut guest]);
    host.press("Digit2");
    relay.run([&mut host, &mut guest]);
    for tab in [&mut host, &mut guest] {
        assert_eq!([tab.phase(), winner(tab)], ["over", "first"]);
        assert_eq!(tab.browser.records(), [tab.record()]);
    }
}

#[test]
fn an_online_game_is_continued_from_the_menu_and_a_rematch_is_another_game() {
    let (mut relay, mut host, mut guest) = seated("?game=tally&mode=online");
    host.press("Digit2");
    relay.run([&mut host, &mut guest]);
    guest.click("menu");
    guest.click("Continue");
    relay.run([&mut host, &mut guest]);
    guest.confirm("resign");
    relay.run([&mut host, &mut guest]);
    assert_eq!(winner(&mut host), "first");
    let first_round = host.record();
    host.click("rematch");
    relay.run([&mut host, &mut guest]);
    guest.click("rematch");
    guest.press("Digit1");
    relay.run([&mut host, &mut guest]);
    assert_eq!(host.number("score"), 1);
    let mut records = host.browser.records();
    records.retain(|record| *record != first_round);
    assert_eq!((records, host.browser.records().len()), (vec![host.record()], 2));
}

#[test]
fn no_setting_leaves_a_live_game() {
    let (mut relay, mut host, mut guest) = seated("?game=tally&mode=online");
    host.show(DialogKind::Advanced);
    assert!(host.find("setting:target").is_none());
    host.set("setting:ink", "red");
    host.set("preference:theme", "dark");
    host.press("Escape");
    host.press("Digit2");
    relay.run([&mut host, &mut guest]);
    assert_eq!(guest.number("score"), 2);
}

#[test]
fn an_invitation_that_was_sent_stays_good_under_other_rules() {
    let (mut relay, mut host) = (Relay::default(), open("?game=tally&mode=online"));
    relay.run([&mut host, &mut open("")]);
    let sent = host.control("invite")["value"].text();
    host.set("setting:target", "3");
    relay.run([&mut host, &mut open("")]);
    host.press("Escape");

    let mut guest = open(&sent);
    relay.run([&mut host, &mut guest]);
    relay.pulse([&mut host, &mut guest]);
    host.press("Digit1");
    relay.run([&mut host, &mut guest]);
    guest.press("Digit2");
    relay.run([&mut host, &mut guest]);
    assert_eq!([winner(&mut host), winner(&mut guest)], ["second", "second"]);
}

#[test]
fn a_record_becomes_svg_and_pixels_with_no_view() {
    let record = browser().leave_paused("?game=tally", 7)["record"].text();
    let (game, session) = Game::open_record(&[&GAME], &record).unwrap();
    let (display, mut settings) = (Display::default(), session.settings().clone());
    settings.set("ink", "red").unwrap();
    let picture = game.picture(&Subject::still(&session, &settings, &display));
    assert!(svg(&picture, &display, &Text::to_string).contains(">7</text>"));
    let image = pixels(&picture, &display, &Text::to_string).unwrap();
    assert_eq!([6, 7].map(|x| image.get_pixel(x, 10).0 == [255, 0, 0, 255]), [true, false]);
}
