//! Perfect clears in the page: their rate and solutions, and the hints of that goal.

use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use arcade_core::Engine;
use blocks::perfect::percentage;
use blocks_bot::Bot;
use shell::boundary::Input;

const OPENER: &str = "board=xxxx....xx/xxxx...xxx/xxxx..xxxx/xxxx...xxx";

fn open(rest: &str) -> Tab {
    Browser::default().open(&format!("?game=blocks&mode=practice&seed=1&{rest}"))
}

/// One Worker answers up to `most` times.
fn answer(tab: &mut Tab, most: usize) {
    let mut bot = Bot::default();
    for _ in 0..most {
        let Some((_, question)) = tab.question.take() else { return };
        tab.send(Input::EngineAnswer(bot.reply(&question).unwrap()));
    }
}

fn words(tab: &Tab) -> String {
    Vec::from_iter(tab.controls().iter().map(|control| english(&control["label"]))).join("|")
}

fn pattern(tab: &Tab) -> String {
    tab.control("pattern")["value"].text()
}

fn rated(rest: &str) -> Tab {
    let mut tab = open(rest);
    tab.click("perfect");
    answer(&mut tab, 100);
    tab
}

#[test]
fn a_setup_gets_its_rate_and_its_solutions_as_a_study() {
    let mut tab = rated(OPENER);
    assert_eq!(pattern(&tab), "*p4");
    assert!(words(&tab).contains("61.2%|514 of 840 queues have a perfect clear by line 4."), "{}", words(&tab));
    tab.click("Show the 18 solutions");
    assert_eq!(
        (tab.status().as_str(), tab.state()["detail"]["comment"].text().as_str()),
        ("Page 1 of 19", "*p4: 61.2% (514/840)")
    );
    tab.press("PageDown");
    let detail = &tab.state()["detail"];
    assert!(detail["comment"].text().starts_with("#1 "));
    assert!(detail["board"].members().skip(16).all(|row| !row.text().contains('.')));
}

#[test]
fn the_pattern_is_what_can_still_come() {
    let wide = "board=xxx.....xx/xxx....xxx/xxx...xxxx/xxx....xxx";
    assert!(words(&rated(&format!("{wide}&hold=i"))).contains("711 of 840"));
    for (rest, expected) in [("hold=i", "I,*p4"), ("hold=off", "*p4"), ("queue=tso", "TSO,*p2"), ("queue=t", "T,*p4")] {
        assert_eq!(pattern(&rated(&format!("{wide}&{rest}"))), expected);
    }
    // Three pieces of the bag are gone, and a hold changes nothing until its piece is placed.
    let mut tab = open("seed=2");
    let dealt = blocks::dealer::bag(tab.state()["seed"].as_u64().unwrap(), 0);
    for shifts in [["ArrowLeft"; 4].as_slice(), &[], &["ArrowRight"; 4]] {
        shifts.iter().chain(&["Space"]).for_each(|key| _ = tab.press(key));
        tab.wait(500.0);
    }
    tab.press("KeyC");
    tab.click("perfect");
    let rest =
        String::from_iter("OZSTJLI".chars().filter(|letter| dealt[3..].iter().any(|kind| kind.letter() == *letter)));
    assert_eq!(pattern(&tab), format!("[{rest}]!,*p4"));
    tab.fill("previews", "1");
    assert!(pattern(&tab).starts_with(&blocks::piece::Kind::letters(&dealt[3..])) && pattern(&tab).ends_with("]p2"));
}

#[test]
fn a_typed_pattern_is_answered_or_refused_with_its_cause() {
    let mut tab = rated(OPENER);
    tab.type_into("pattern", "t, *p3");
    answer(&mut tab, 100);
    assert!(words(&tab).contains(" of 210 queues"));
    for (typed, cause) in [("*p9", "from 1 to 7"), ("TI", "at least 3 pieces"), ("[TS", "never closed")] {
        tab.type_into("pattern", typed);
        assert!(words(&tab).contains(cause) && tab.question.is_none(), "{}", words(&tab));
    }
    let mut tab = rated("");
    tab.type_into("pattern", "*p5,*!");
    assert!(words(&tab).contains("too many queues") && tab.question.is_none());
    assert!(words(&rated("board=x.........")).starts_with("An odd number"));
    assert!(words(&rated(&format!("board={}", "xxxxxxxx../".repeat(7)))).contains("up to 6 lines"));
}

#[test]
fn long_work_shows_progress_and_can_be_stopped() {
    let mut tab = open("");
    tab.click("perfect");
    tab.type_into("pattern", "IOTSZ,[JL]!,*p4");
    answer(&mut tab, 1);
    assert!(words(&tab).contains("Searching… ") && tab.question.is_some());
    tab.click("Stop");
    assert!(tab.question.is_none() && tab.ui()["sheet"].is_null());
}

#[test]
fn the_editor_rates_its_drawing_and_comes_back_to_its_own_sheet() {
    let mut tab = open(OPENER);
    tab.click("edit");
    tab.click("done");
    tab.click("perfect");
    answer(&mut tab, 100);
    assert!(words(&tab).contains("514 of 840"));
    tab.press("Escape");
    tab.type_into("queue", "ti");
    tab.click("perfect");
    assert_eq!(pattern(&tab), "TI,*p2");
}

#[test]
fn the_worker_gives_the_hints_and_the_solution_of_a_whole_clear() {
    let mut tab = open("queue=IOTSZJLTOSZ&goal=perfect");
    assert!(tab.find("perfect").is_none());
    tab.click("hint");
    assert!(tab.question.is_some());
    answer(&mut tab, 1);
    assert!(tab.status().contains(" at column "), "{}", tab.status());
    while tab.state()["detail"]["goal"] == "open" {
        tab.press("Space");
        tab.wait(500.0);
    }
    tab.click("solution");
    answer(&mut tab, 1);
    assert_eq!(tab.status(), "Solution, step 1 of 10");
}

#[test]
fn a_hint_says_when_no_clear_is_left_and_serves_high_boards_too() {
    let hint = |rest: &str| {
        let mut tab = open(&format!("goal=perfect&{rest}"));
        tab.click("hint");
        answer(&mut tab, 1);
        tab.status()
    };
    assert_eq!(hint("queue=SZSZSZSZSZS"), "There is no way on from here. Try Undo.");
    assert_eq!(hint(&format!("queue=II&board={}", "xxxxxxxxx./".repeat(8))), "Put the I at column 10, row 1.");
}

#[test]
fn a_percentage_is_0_or_100_only_when_it_is_exactly_that() {
    let shares = [(0, 7), (1, 5040), (514, 840), (1, 2), (5039, 5040), (1 << 53, 1 << 53)];
    assert_eq!(shares.map(|(part, whole)| percentage(part, whole)), ["0%", "0.1%", "61.2%", "50%", "99.9%", "100%"]);
}
