//! The My games screen, and what the menu remembers.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Browser, Tab, controls_in, english};
use game_api::{Command, DialogKind};
use shell::boundary::PageCommand;

fn listing(browser: &Browser) -> Tab {
    let mut tab = browser.open("");
    tab.click("My games");
    tab
}

/// Each item of the list as its words, and the labels of its buttons.
fn items(tab: &Tab) -> Vec<String> {
    let items = tab.controls().into_iter().filter(|control| control["widget"]["value"]["arrangement"] == "item");
    let words = |item| {
        let texts = controls_in(item)
            .into_iter()
            .flat_map(|control| ["label", "about", "badge"].map(|key| english(&control[key])));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ")
    };
    items.map(words).collect()
}

#[test]
fn the_list_tells_each_game_the_newest_first() {
    let browser = browser();
    assert_eq!(items(&listing(&browser)), [""; 0]);
    browser.open("?game=tally").finish(3);
    browser.pass(3_600_000.0);
    let mut tab = browser.open("?game=gomoku&mode=local&rule=renju");
    ["h8", "i9", "j8"].iter().for_each(|point| _ = tab.message(PageCommand::Input { input: (*point).into() }));
    assert_eq!(
        items(&listing(&browser)),
        [
            "Gomoku · Two players · Renju | Unfinished · 2026-12-25 13:00 | Continue | Watch | Share | Delete",
            "tally.name · tally.mode.dash | Finished · 3 · 2026-12-25 12:00 | Best | Open | Watch | Share | Delete",
        ]
    );
}

#[test]
fn a_game_is_opened_watched_and_shared_from_the_list() {
    let browser = browser();
    let finished = browser.open("?game=tally&seconds=3").finish(3);
    let [mut opened, mut watched, mut shared] = ["Open", "Watch", "Share"].map(|label| {
        let mut tab = listing(&browser);
        tab.click(label);
        tab
    });
    opened.reload();
    assert_eq!(opened.state(), finished);
    assert_eq!((watched.phase().as_str(), watched.number("tick")), ("playing", 0));
    assert_eq!(shared.control("share-link")["value"], format!("?game=tally#r={}", finished["record"].text()));
    assert_eq!((shared.phase().as_str(), browser.records().len()), ("menu", 1));
}

#[test]
fn a_game_that_was_given_up_can_be_continued_as_the_same_game() {
    let mut tab = open("?game=tally&mode=local");
    tab.press("Digit2");
    tab.message(PageCommand::Restart);
    tab.show(DialogKind::Games);
    tab.click("Continue");
    tab.press("Digit2");
    tab.reload();
    assert_eq!((tab.number("score"), tab.browser.records().len()), (4, 1));
}

#[test]
fn a_look_at_a_finished_game_leaves_the_address_to_the_one_in_progress() {
    let browser = browser();
    browser.open("?game=tally").finish(3);
    let left = browser.leave_paused("?game=tally", 1);
    let mut tab = listing(&browser);
    tab.click("Open");
    assert_eq!(tab.number("score"), 3);
    assert_eq!(browser.open("?game=tally").state(), left);
}

#[test]
fn a_delete_is_undone_in_every_part() {
    let browser = browser();
    browser.open("?game=tally&seconds=3").finish(3);
    browser.leave_paused("?game=tally", 1);
    let (mut tab, before) = (listing(&browser), browser.stored());
    let listed = items(&tab);
    tab.click("Delete");
    tab.click("Delete");
    assert!(browser.records().is_empty() && items(&tab).iter().all(|item| item.contains("Deleted")));
    assert_eq!(browser.open("?game=tally").phase(), "ready");
    assert_eq!(browser.stored()["best:?game=tally&mode=dash&seconds=3&rules=2"], "3", "a best outlives its game");
    tab.click("Undo");
    tab.click("Undo");
    assert_eq!((browser.stored(), items(&tab)), (before, listed));
}

#[test]
fn undoing_a_delete_keeps_what_another_tab_has_played_since() {
    let browser = browser();
    let mut other = browser.open("?game=tally&mode=local");
    other.press("Digit1");
    let mut tab = listing(&browser);
    tab.click("Delete");
    other.press("Digit2");
    tab.click("Undo");
    assert_eq!(browser.records(), [other.record()]);
}

#[test]
fn a_game_that_another_tab_deleted_is_said_to_be_gone() {
    let browser = browser();
    browser.leave_paused("?game=tally", 1);
    let mut stale = listing(&browser);
    listing(&browser).click("Delete");
    stale.click("Continue");
    assert_eq!([stale.notice(), stale.phase()], ["That game is no longer here.", "menu"]);
}

#[test]
fn a_long_list_comes_a_page_at_a_time() {
    let browser = browser();
    (0..25).for_each(|seed| drop(browser.leave_paused(&format!("?game=tally&seed={seed}"), 1)));
    let mut tab = listing(&browser);
    assert_eq!(items(&tab).len(), 20);
    tab.click("Show more");
    assert_eq!((items(&tab).len(), tab.find("Show more")), (25, None));
}

#[test]
fn a_search_finds_games_by_every_word_of_their_names_dates_and_results() {
    let browser = browser();
    browser.stock_games(200);
    browser.open("?game=tally&seed=daily").finish(37);
    let mut gomoku = browser.open("?game=gomoku&mode=local&rule=renju");
    ["h8", "i9", "j8"].iter().for_each(|point| _ = gomoku.message(PageCommand::Input { input: (*point).into() }));
    let mut tab = listing(&browser);
    for (query, count) in [
        ("RENJU gom", "1 of 202"),
        ("finished", "101 of 202"),
        ("daily best 37", "1 of 202"),
        ("1970-01-03 unfinished", "12 of 202"),
        ("renju daily", "0 of 202"),
        (" ", "202"),
    ] {
        let terms = Vec::from_iter(tab.control("library:search")["widget"]["value"]["terms"].members().map(english));
        tab.fill("library:search", &format!("{query}\n{}", terms.join("\n")));
        assert_eq!(english(&tab.control("library:search")["about"]), count, "{query}");
        assert_eq!(items(&tab).len(), count.split(' ').next().unwrap().parse::<usize>().unwrap().min(20));
    }
}

#[test]
fn the_menu_continues_the_latest_unfinished_game_wherever_it_was_played() {
    let challenge = format!("?game=tally#challenge={}", open("?game=tally").finish(3)["record"].text());
    let browser = browser();
    assert!(browser.open("").find("Continue").is_none());
    for link in ["?game=tally", "?game=tally&seconds=7&ink=red&seed=4&id=Left", "?game=tally&seed=daily", &challenge] {
        let left = browser.leave_paused(link, 2);
        browser.open("?game=tally&seconds=1").finish(1);
        let mut tab = browser.open("");
        tab.click("Continue");
        assert_eq!(tab.state(), left);
        assert_eq!(tab.subtitle(), browser.open(link).subtitle());
    }
}

#[test]
fn the_menu_opens_each_mode_with_its_last_options_and_so_finds_its_game() {
    for (game, mode, changes) in [
        ("Gomoku", "computer", &[("level", "3"), ("size", "13"), ("rule", "renju")][..]),
        ("Runner", "adventure", &[("slow", "1")]),
    ] {
        let mut tab = open("");
        tab.click(game);
        changes.iter().for_each(|(name, value)| tab.set(&format!("setting:{name}"), value));
        let link = tab.link().to_owned();
        assert!(link.contains(mode) && changes.iter().all(|(name, value)| link.contains(&format!("{name}={value}"))));
        tab.command(Command::Menu);
        tab.click(game);
        assert_eq!(tab.link(), link);

        tab.message(PageCommand::Start);
        tab.press("Space");
        let left = tab.message(PageCommand::Pause);
        tab.click("menu");
        tab.click(game);
        assert_eq!(tab.message(PageCommand::Pause), left);
    }
}

#[test]
fn the_options_of_a_link_are_remembered_once_played_unless_it_sets_up_a_position() {
    let browser = browser();
    let offered = || {
        let mut tab = browser.open("");
        tab.click("gomoku:friend");
        tab.click("Two players");
        tab.link().to_owned()
    };
    let mut tab = browser.open("?game=gomoku&mode=local&size=9");
    assert_eq!(offered(), "?game=gomoku&mode=local");
    tab.press("Enter");
    browser.open("?game=gomoku&mode=local&size=11&moves=a1").press("Enter");
    assert_eq!(offered(), "?game=gomoku&mode=local&size=9");
}
