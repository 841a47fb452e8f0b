//! A study as a document: what is stored of it, and which copy opens.

use crate::author::comment;
use crate::gomoku::{point, session};
use crate::json::Json;
use crate::review::{HEADER, from_sheet, saved};
use crate::tab::{Browser, Tab, english};
use arcade_core::link::query;
use arcade_core::{Action, Record, Session};
use game_api::{Command, DialogKind};
use gomoku::paint::layout::{Beside, Layout};
use gomoku::review::kifu;
use gomoku::rules::Gomoku;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shell::boundary::{Carried, Effect, Input, PageCommand};

const REVIEW: &str = "?game=gomoku&mode=review&engine=0&moves=h8i9j8";
const FILE: &str = "(;B[hh]C[The centre];W[ig]C[The author’s])";
const FIREFOXS_LONGEST_URL: usize = 1 << 20;

fn annotate(tab: &mut Tab, text: &str) {
    from_sheet(tab, "annotate");
    comment(tab, text);
    tab.click("done");
}

fn games(browser: &Browser) -> usize {
    browser.stored().keys().filter(|key| key.starts_with("record:")).count()
}

fn export(browser: &Browser) -> String {
    let mut tab = browser.open("");
    tab.command(Command::Export);
    tab.downloaded()
}

#[test]
fn neither_a_step_nor_a_letter_is_an_action_and_stepping_writes_no_game() {
    let mut tab = Browser::default().open(REVIEW);
    annotate(&mut tab, "A comment");
    tab.play("a1");
    let stored = tab.browser.archive.rows.borrow().clone();
    ["back", "back", "forward"].into_iter().for_each(|button| tab.click(button));
    tab.message(PageCommand::Input { input: "undo".into() });
    assert_eq!(Record::decode(&tab.state()["record"].text()).unwrap().log.actions(), 0);
    assert_eq!(*tab.browser.archive.rows.borrow(), stored);
    tab.reload();
    assert_eq!(tab.moves(), "h8 i9");
}

#[test]
fn a_game_that_was_left_on_its_last_move_is_reviewed_again_with_its_comments() {
    for ending in ["l8", "resign"] {
        let mut tab = Browser::default().open("?game=gomoku&mode=local&moves=h8a1i8a3j8a5k8g8");
        tab.message(PageCommand::Input { input: ending.into() });
        tab.click("review");
        annotate(&mut tab, "The end");
        tab.back();
        tab.click("review");
        assert_eq!((tab.phase(), tab.detail("comment")), ("over".into(), "The end".into()), "{ending}");
        tab.command(Command::Start);
        assert_eq!(tab.detail("comment"), "The end");
    }
}

#[test]
fn a_file_reopens_as_it_is_and_offers_the_edits() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    tab.import(FILE);
    annotate(&mut tab, "Mine");
    let link = tab.link().to_owned();
    let ways: [&dyn Fn(&mut Tab); 4] =
        [&|tab| *tab = browser.open(&link), &|tab| tab.import(FILE), &|tab| tab.command(Command::Restart), &|tab| {
            tab.command(Command::Menu);
            tab.import(FILE);
        }];
    for reopen in ways {
        reopen(&mut tab);
        for _ in 0..2 {
            assert_eq!(tab.detail("comment"), "The author’s");
            assert_eq!(english(&tab.ui()["note"]), "Shown without your edits.");
            tab.reload();
        }
        tab.operate(&tab.ui()["remedies"][0].clone(), "");
        tab.reload();
        assert!(tab.detail("comment") == "Mine" && tab.ui()["note"].is_null() && games(&browser) == 1);
    }
    let mut tab = browser.open(&link);
    annotate(&mut tab, "Another");
    assert!(tab.ui()["note"].is_null() && games(&browser) == 2);
}

#[test]
fn a_file_of_bare_moves_reopens_as_it_is_too() {
    let mut tab = Browser::default().open("");
    tab.import("(;B[hh];W[ig])");
    annotate(&mut tab, "Mine");
    tab.import("(;B[hh];W[ig])");
    assert!(tab.detail("comment").is_empty() && !tab.ui()["note"].is_null());
}

#[test]
fn another_level_is_the_same_study() {
    let mut tab = Browser::default().open(REVIEW);
    tab.click("back");
    tab.play("a15");
    tab.command(Command::Show(DialogKind::Settings));
    tab.fill("setting:level", "5");
    tab.reload();
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh];W[ig](;B[jh])(;B[aa]))\n"));
    tab.click("play_on");
    tab.click("Take White");
    assert!(tab.link().ends_with("&level=5") && games(&tab.browser) == 1, "{}", tab.link());
}

#[test]
fn a_study_that_no_address_holds_is_kept_like_any_other() {
    let (browser, long) = (Browser::default(), "五".repeat(150_000));
    let mut tab = browser.open("");
    tab.import(&format!("(;B[hh]C[{long}];W[ig])"));
    tab.reload();
    annotate(&mut tab, "Mine");
    tab.play("a1");
    tab.wait(2500.0);
    tab.relaunch(true, None);
    assert_eq!(tab.moves(), "h8 i9 a1");
    tab.command(Command::NewTab);
    let lengths = tab.all(|effect| match effect {
        Effect::Address { link, .. } | Effect::NewTab(link) => Some(link.len()),
        _ => None,
    });
    assert!(lengths.len() == 2 && lengths.iter().all(|&length| length < FIREFOXS_LONGEST_URL), "{lengths:?}");

    let mut elsewhere = Browser::default().open(tab.link());
    assert!(elsewhere.status().starts_with("This address stands for a file"));
    elsewhere.import(&export(&browser));
    elsewhere.command(Command::Show(DialogKind::Games));
    elsewhere.click("library:continue");
    let sgf = saved(&mut elsewhere, "SGF");
    assert!(sgf.contains(&long) && sgf.contains("C[Mine]") && elsewhere.link() == tab.link());
}

#[test]
fn where_storage_is_blocked_a_new_wasm_is_handed_the_study_with_its_cursor() {
    let browser = Browser::default();
    browser.archive.is_blocked.set(true);
    browser.quota.set(0);
    let mut tab = browser.open(&format!("?game=gomoku&mode=review#sgf={FILE}"));
    annotate(&mut tab, "Mine");
    tab.click("back");
    tab.send(Input::ContextLost);
    let mut carried: Vec<Option<Carried>> =
        tab.all(|effect| if let Effect::Relaunch(carried) = effect { Some(carried.clone()) } else { None });
    tab.relaunch(false, carried.pop().unwrap());
    tab.click("forward");
    assert_eq!(tab.detail("comment"), "Mine");
}

#[test]
fn a_readers_stone_is_told_from_the_authors_line() {
    let mut tab = Browser::default().open("?game=gomoku&mode=review&engine=0#sgf=(;B[hh](;W[ig])(;W[ii]))");
    let badges = |tab: &mut Tab| {
        tab.wait(1000.0);
        let (picture, display) = tab.app.frame();
        let width = Layout::new(display, 15, true, Beside::Nothing).spot(point("h8"), 0.36).w;
        picture.shapes.iter().filter(|shape| shape.area.w == width).count() / 2
    };
    tab.click("back");
    tab.play("i7");
    assert_eq!((tab.status(), badges(&mut tab)), ("Variation from move 1".into(), 0));
    tab.play("a1 a2");
    tab.reload();
    assert_eq!((tab.status(), badges(&mut tab)), ("Your line from move 2".into(), 2));
    tab.click("moves");
    let marked = tab.controls().into_iter().filter(|control| english(&control["badge"]) == "Yours");
    assert_eq!(Vec::from_iter(marked.map(|control| english(&control["label"]))), ["3. a1"]);
    tab.command(Command::Close);
    tab.press("End");
    tab.play("o1");
    assert_eq!((tab.status(), badges(&mut tab)), ("Your line from move 2".into(), 1));
}

#[test]
fn a_study_that_is_edited_on_stays_one_game_and_two_that_part_ways_are_both_kept() {
    let browser = Browser::default();
    annotate(&mut browser.open(REVIEW), "First");
    let early = export(&browser);
    annotate(&mut browser.open(REVIEW), "Second");
    browser.open("").import(&early);
    assert_eq!((games(&browser), browser.open(REVIEW).detail("comment")), (1, "Second".into()));

    let [mut one, mut other] = [browser.open(REVIEW), browser.open(REVIEW)];
    annotate(&mut one, "One");
    annotate(&mut other, "Other");
    assert_eq!(games(&browser), 2);
}

#[test]
fn the_record_of_a_study_opens_as_that_study() {
    let mut tab = Browser::default().open(REVIEW);
    annotate(&mut tab, "Mine");
    tab.click("back");
    let left = tab.state();
    for kind in ["r", "resume"] {
        let mut reader = Browser::default().open(&format!("#{kind}={}", left["record"].text()));
        assert_eq!([&reader.state()["detail"], &reader.state()["step"]], [&left["detail"], &left["step"]]);
        reader.click("forward");
        assert_eq!(reader.detail("comment"), "Mine");
    }
}

/// Version 4 wrote this record, so it is never regenerated.
#[test]
fn a_released_study_opens_whole() {
    let mut tab = Browser::default().open(concat!(
        "#resume=AZIBBmdvbW9rdQEDBG1vZGUGcmV2aWV3A3NnZjEoO0JbaGhdQ1tUaGUgY2VudHJlXSg7V1tpZ107QltqZl0pKDtXW2loXVRSW2hoXSkpBXN0",
        "dWR5MkFjZW44SVVEQWdVQUFBRUFBQUlBQUFBRHZRRi1wUUVEQWdJREJRQUZBUVlBQmdFSEFB_tjelQ8Aj1oSPO0Vb5UcowGh",
    ));
    let tree = ";B[hh]C[The centre](;W[ig](;B[jf])(;B[jf];W[gi];B[fg]))(;W[ih]TR[hh]))\n";
    assert_eq!([tab.moves(), saved(&mut tab, "SGF")], ["h8 i9 j10 g7 f9", &format!("{HEADER}{tree}")]);
}

/// These have a result, faulty variations, a foul, passes that end a game and passes after its end.
const AWKWARD: &[&str] = &[
    "",
    "(;RE[B+R];B[hh]C[x](;W[ig];B[gg](;W[ii])(;W[];B[ih]))(;W[ih];W[gg])(;W[hh]))",
    "(;RU[Renju]AB[hh][ih][jg][jf]AW[aa][ab][ac][ad]PL[B](;B[jh];W[];B[])(;B[gg];W[ae]))",
    "(;B[hh];W[];B[];W[])",
    "(;AB[gg][gh][gi]PL[B];B[gj];W[hh];B[gk];W[])",
];

/// Gives a stone, a step or an edit, in the codes that reviews were logged in.
fn logged_action() -> impl Strategy<Value = Action> {
    let on_point = (prop::sample::select(&[16, 70_000, 70_400][..]), 4..9_u32, 6..10_u32);
    let on_point = on_point.prop_map(|(first, row, column)| first + 20 * row + column);
    let step = prop_oneof![Just(0), 512..519_u32, 2048..2051_u32];
    let edit = prop_oneof![Just(5), 6..14_u32, 100_097..100_100_u32];
    prop_oneof![4 => on_point, 6 => step, 3 => edit].prop_map(Action)
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_logged_review_becomes_a_document_that_opens_whole(
        sgf in prop::sample::select(AWKWARD),
        actions in prop::collection::vec(logged_action(), 0..90),
    ) {
        let mut review = session(&format!("mode=review&{}", query(&[("sgf".into(), sgf.into())]))).unwrap();
        actions.into_iter().for_each(|action| _ = review.act(action));
        let whole = |session: &Session| (session.detail(), kifu(session.state::<Gomoku>().review.as_ref().unwrap()).sgf());
        let logged = whole(&review);
        review.sit_down(1);
        prop_assert_eq!(whole(&Session::replay(&gomoku::GAME.spec, review.record()).unwrap()), logged);
    }
}
