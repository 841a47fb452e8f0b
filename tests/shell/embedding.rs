//! The arcade in an article: its commands and events, and the Embed screen.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Tab, english};
use shell::boundary::{Answer, Effect, EventKind, Gamepad, Input, PageCommand};

fn asks_for_focus(tab: &mut Tab, command: PageCommand) -> bool {
    tab.send(Input::Message(command)).iter().any(|effect| matches!(effect, Effect::TakeFocus))
}

#[test]
fn events_tell_the_story() {
    use EventKind::*;
    let mut tab = open("?game=tally&seconds=2");
    tab.count(1);
    tab.message(PageCommand::Pause);
    tab.message(PageCommand::Resume);
    tab.wait(5000.0);
    assert_eq!(tab.events(), [Ready, Start, Score, Pause, Start, Over]);
}

#[test]
fn a_command_that_needs_a_game_is_refused_on_the_menu() {
    let mut tab = open("");
    tab.send(Input::Message(PageCommand::Start));
    let refusal = |effect: &Effect| match effect {
        Effect::Answer(Answer::Error(reason)) => Some(reason.to_string()),
        _ => None,
    };
    assert_eq!(tab.all(refusal), ["No game is open."]);
}

#[test]
fn the_embed_screen_makes_an_iframe_of_the_choices() {
    let mut tab = open("?game=tally&seconds=3#secret");
    tab.embed_for("html");
    tab.fill("embed:form", "iframe");
    for (name, value) in
        [("theme", "dark"), ("accent", "#00AA88"), ("ink", "red"), ("lang", "zh"), ("width", "320"), ("height", "10")]
    {
        tab.fill(&format!("embed:{name}"), value);
    }
    let label = english(&tab.control("embed:height")["label"]);
    assert!(tab.notice().starts_with(&format!("“{label}” cannot be “10”")), "{}", tab.notice());
    let code = tab.embed_code();
    let source =
        "https://example.org/arcade/?game=tally&mode=dash&seconds=3&ink=ff0000&theme=dark&accent=00aa88&lang=zh";
    assert!(code.starts_with(&format!(r#"<iframe src="{}" "#, source.replace('&', "&amp;"))), "{code}");
    assert!(code.contains(r#"width="320" height="560""#), "{code}");
}

#[test]
fn watching_ones_own_game_is_no_second_end_and_a_shared_replay_has_one() {
    let ends = |tab: &Tab| tab.events().into_iter().filter(|event| *event == EventKind::Over).count();
    let mut tab = browser().embed("?game=tally&seconds=2");
    tab.finish(2);
    for _ in 0..2 {
        tab.click("Watch");
        tab.wait(3000.0);
        assert_eq!((tab.phase().as_str(), ends(&tab)), ("over", 1));
    }
    let mut shared = browser().embed(tab.link());
    shared.message(PageCommand::Start);
    shared.wait(3000.0);
    assert_eq!(ends(&shared), 1);
}

/// Black has won on this device.
fn won_gomoku(link: &str) -> Tab {
    let mut tab = browser().embed(link);
    for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
        tab.message(PageCommand::Input { input: point.into() });
    }
    assert_eq!(tab.phase(), "over");
    tab
}

/// Gives the starts, pauses and ends that the article hears while the reader steps to and fro, looking away now and
/// then.
fn heard_while_stepping(tab: &mut Tab) -> Vec<EventKind> {
    tab.effects.clear();
    for to in ["end", "8", "end", "3", "end", "0", "end"] {
        tab.message(PageCommand::Seek { to: to.into() });
        tab.send(Input::Blur);
    }
    assert!(tab.events().contains(&EventKind::Step));
    let mut events = tab.events();
    events.retain(|event| [EventKind::Start, EventKind::Pause, EventKind::Over].contains(event));
    events
}

#[test]
fn stepping_to_and_fro_in_a_review_or_a_replay_starts_and_ends_no_game() {
    let mut tab = won_gomoku("?game=gomoku&mode=local");
    let record = tab.state()["record"].text();
    tab.click("Review");
    assert_eq!(heard_while_stepping(&mut tab), []);
    assert_eq!(heard_while_stepping(&mut browser().embed(tab.link())), []);
    assert_eq!(heard_while_stepping(&mut browser().embed(&format!("#r={record}"))), []);
    let from_the_start = heard_while_stepping(&mut browser().embed(&format!("?at=0#r={record}")));
    assert_eq!(from_the_start, [EventKind::Over]);
}

#[test]
fn after_watch_or_review_the_article_starts_a_new_game_of_its_own_address() {
    for button in ["Watch", "Review"] {
        for command in [PageCommand::Start, PageCommand::Restart] {
            let mut tab = won_gomoku("?game=gomoku&mode=local&size=13&numbers=1");
            let link = tab.link().to_owned();
            if button == "Watch" {
                tab.click("show:more");
            }
            tab.click(button);
            tab.effects.clear();
            let state = tab.message(command);
            assert_eq!((state["mode"].as_str(), state["phase"].as_str()), (Some("local"), Some("playing")));
            assert!(state["detail"]["moves"].is_empty() && state["replay"].is_null(), "{state}");
            assert_eq!((tab.link(), tab.events().last()), (link.as_str(), Some(&EventKind::Start)));
        }
    }
}

#[test]
fn resume_goes_on_with_what_is_watched_and_start_plays_a_replay_that_the_article_has_loaded() {
    let mut tab = browser().embed("?game=tally&seconds=2");
    let link = format!("#r={}", tab.finish(2)["record"].text());
    tab.click("Watch");
    tab.message(PageCommand::Pause);
    assert!(tab.message(PageCommand::Resume).get("replay").is_some());
    tab.message(PageCommand::Open { link });
    let state = tab.message(PageCommand::Start);
    assert!(state.get("replay").is_some() && state["phase"] == "playing", "{state}");
}

#[test]
fn a_finished_game_that_is_shown_again_is_no_second_end() {
    let mut tab = browser().embed("?game=tally&seconds=2");
    tab.finish(2);
    tab.effects.clear();
    tab.reload();
    tab.import(&tab.browser.export());
    assert_eq!((tab.phase().as_str(), tab.events().contains(&EventKind::Over)), ("over", false));
}

#[test]
fn an_iframe_out_of_sight_is_never_said_to_be_playing() {
    let replay = format!("#r={}", open("?game=tally").finish(1)["record"].text());
    for link in ["?game=runner", "?game=tally&mode=local", &replay] {
        let mut tab = browser().embed(link);
        tab.send(Input::Visible(false));
        for command in [PageCommand::Start, PageCommand::Resume, PageCommand::Restart] {
            assert!(!asks_for_focus(&mut tab, command));
            tab.wait(5000.0);
            assert_eq!((tab.phase().as_str(), tab.number("tick")), ("paused", 0), "{link}");
        }
        assert!(!tab.events().contains(&EventKind::Start));
    }
}

#[test]
fn an_iframe_out_of_sight_leaves_keys_and_gamepads_to_the_article() {
    for link in ["?game=runner", "?game=gomoku&mode=local"] {
        let mut tab = browser().embed(link);
        tab.message(PageCommand::Start);
        tab.wait(20_000.0);
        tab.send(Input::Visible(false));
        let before = tab.state();
        assert_eq!(["ArrowDown", "Space", "Enter", "KeyR"].map(|code| tab.press(code)), [false; 4]);
        tab.send(Input::Gamepad(Gamepad { pressed: vec![0, 9], ..Gamepad::default() }));
        assert_eq!(tab.state(), before);
    }
}

#[test]
fn a_game_that_the_article_starts_takes_the_keyboard_or_waits_for_a_press() {
    let mut tab = browser().embed("?game=runner");
    assert!(!asks_for_focus(&mut tab, PageCommand::Resume), "nothing was there to resume");
    assert!(asks_for_focus(&mut tab, PageCommand::Start));
    // The host's answer where the browser refuses.
    tab.send(Input::Blur);
    tab.wait(60_000.0);
    assert_eq!((tab.number("tick"), tab.events().contains(&EventKind::Over)), (0, false));
    tab.click("Resume");
    assert_eq!(tab.phase(), "playing");
    assert!(!asks_for_focus(&mut tab, PageCommand::State) && !asks_for_focus(&mut tab, PageCommand::Pause));
}

#[test]
fn a_game_with_no_clock_has_no_pause_card_and_the_next_press_just_plays() {
    let practice = "?game=blocks&mode=practice&board=...x....../xxx...xxxx/xxxx.xxxxx&queue=TIO";
    for (link, keys) in [(practice, ["ArrowLeft", "Space"]), ("?game=tally&mode=local", ["Digit1", "Digit2"])] {
        let (mut tab, mut undisturbed) = (browser().embed(link), open(link));
        tab.press(keys[0]);
        tab.send(Input::Blur);
        assert_eq!((tab.phase().as_str(), tab.events().last()), ("paused", Some(&EventKind::Pause)));
        assert!(tab.card().is_null() && tab.screen()["count"].is_null());
        tab.press(keys[1]);
        assert!(keys.iter().all(|key| undisturbed.press(key)));
        assert_eq!((tab.phase(), tab.number("score")), (undisturbed.phase(), undisturbed.number("score")));
        assert_eq!(tab.state()["detail"], undisturbed.state()["detail"]);
    }
}

#[test]
fn the_embed_screen_keeps_the_seed_and_offers_an_id() {
    for seed in ["42", "daily"] {
        let mut tab = open(&format!("?game=tally&seed={seed}"));
        tab.embed_for("html");
        tab.fill("embed:form", "iframe");
        tab.fill("embed:id", "second");
        tab.fill("embed:seed", "soon");
        let label = english(&tab.control("embed:seed")["label"]);
        assert!(tab.notice().starts_with(&format!("“{label}” cannot be “soon”")), "{}", tab.notice());
        let link = tab.control("Preview")["value"].text();
        assert_eq!(link, format!("?game=tally&mode=dash&seed={seed}&id=second"));
        assert_eq!(open(&link).number("seed"), tab.number("seed"));
        assert!(tab.embed_code().contains(" allow=\"fullscreen"));
    }
}
