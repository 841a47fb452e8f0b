//! Today: the three tasks, their medals, the way from one to the next, and the result to share.

use crate::json::Json;
use crate::tab::{Browser, DAY_MS, Tab, english};
use arcade_core::{Date, Playback, Session, Settings, link};
use game_api::{Command, DailyTask};
use pocket_arcade::{ENGINES, EXTRAS, GAMES};
use runner::adventure::audit::play_as_person;
use shell::boundary::PageCommand;

/// Every browser starts on 25 December.
const DAY: u32 = 360;

fn link_of(browser: &Browser, game: &str) -> String {
    browser.open("?today=1").control(game)["command"]["play"]["link"].text()
}

/// Gives the streak and the medals, as the menu's button shows them.
fn on_menu(tab: &Tab) -> (String, Vec<String>) {
    let button = tab.control("today");
    let medals = button["widget"]["value"]["medals"].members().map(|medal| english(&medal["title"]));
    (english(&button["badge"]), medals.collect())
}

fn medals(browser: &Browser) -> String {
    on_menu(&browser.open("")).1.join(", ")
}

fn card_words(tab: &Tab) -> String {
    ["title", "figure", "remark"].map(|part| english(&tab.card()[part])).join("|")
}

/// Gives the card's first two, after which the game may have one of its own.
fn buttons(tab: &Tab) -> Vec<String> {
    tab.card()["buttons"].members().take(2).map(|button| english(&button["label"])).collect()
}

/// Gives the record of `whole` without its last action or tick.
fn all_but_last(whole: &Session) -> String {
    let mut playback = Playback::new(whole.settings().spec, whole.record()).unwrap();
    let mut before = playback.session().clone();
    while playback.advance() && !playback.session().is_over() {
        before = playback.session().clone();
    }
    before.record().encode()
}

fn near_end(browser: &Browser, whole: &Session) -> Tab {
    browser.open(&format!("{}#resume={}", link_of(browser, whole.settings().spec.name), all_but_last(whole)))
}

fn finish(tab: &mut Tab) {
    tab.command(Command::Resume);
    tab.wait(1700.0);
    if tab.phase() != "over" {
        tab.press("Space");
    }
    tab.wait(1000.0);
}

fn dig(browser: &Browser) -> Tab {
    let mut tab = near_end(browser, &training::today::dig(DAY).unwrap());
    finish(&mut tab);
    tab
}

fn let_engine_answer(tab: &mut Tab) {
    while tab.question.is_some() {
        tab.answer_with(ENGINES);
        tab.wait(1000.0);
    }
}

/// Wins the puzzle with the moves that the computer plays in another browser.
fn solve(tab: &mut Tab) {
    while tab.phase() != "over" {
        let detail = tab.state()["detail"].clone();
        let moves: Vec<String> = detail["moves"].members().map(Json::text).collect();
        let (side, rule) = (["white", "black"][moves.len() % 2], detail["rule"].text());
        let mut adviser =
            Browser::default().open(&format!("?game=gomoku&level=5&side={side}&rule={rule}&moves={}", moves.concat()));
        adviser.message(PageCommand::Start);
        let_engine_answer(&mut adviser);
        tab.message(PageCommand::Input { input: adviser.state()["detail"]["moves"][moves.len()].text() });
        let_engine_answer(tab);
    }
}

#[test]
fn the_marks_are_what_the_bot_and_the_solvers_find() {
    for (game, task) in EXTRAS.iter().filter_map(|extras| Some((extras.game, extras.today?))) {
        assert_eq!(task.days.lines().count() as u32, DailyTask::DAYS, "{game}");
        for day in [1, 60, 200, DailyTask::DAYS] {
            assert_eq!(training::today::numbers(game, day), Some(task.numbers(day)), "{game} {day}");
        }
        for day in 1..=DailyTask::DAYS {
            let (numbers, spec) = (task.numbers(day), &game_api::Game::find(GAMES, game).unwrap().spec);
            let [bronze, silver, gold] = (task.marks)(&numbers);
            assert!((bronze < silver && silver < gold) || (bronze > silver && silver > gold), "{game} {day}");
            let settings = Settings::parse(spec, &link::parse_query(&(task.rules)(&numbers)));
            assert!(Session::new(settings.unwrap(), day.into()).is_ok());
        }
    }
}

#[test]
fn a_careful_person_mostly_wins_a_medal_in_runner_and_seldom_gold() {
    let (task, mut won) = (&runner::today::TASK, [0; 4]);
    for day in (1..=DailyTask::DAYS).step_by(12) {
        let settings = Settings::parse(&runner::SPEC, &link::parse_query(runner::today::RULES)).unwrap();
        let run = play_as_person(Session::new(settings, day.into()).unwrap(), 2 * 3600, day.into());
        won[(task.marks)(&task.numbers(day)).iter().filter(|mark| run.rules().score() >= **mark).count()] += 1;
    }
    assert!(won[0] <= 6 && won[2] > 0 && won[3] <= 10, "{won:?}");
}

#[test]
fn a_date_has_one_task_in_every_year() {
    let days = [20270101, 20270228, 20280229, 20270301, 20280301, 20261225, 20281231];
    assert_eq!(days.map(|date| Date::of_number(date).day_of_leap_year()), [1, 59, 60, 61, 61, DAY, 366]);
}

#[test]
fn each_task_leads_to_the_next_and_the_three_make_one_result() {
    let browser = Browser::default();
    let mut tab = browser.open("");
    assert_eq!(on_menu(&tab), ("Start a streak".into(), vec!["No medal yet".into(); 3]));
    tab.click("today");
    assert_eq!((tab.phase().as_str(), tab.link(), tab.find("Share")), ("today", "?today=1", None));
    tab.click("blocks");
    assert_eq!([tab.phase(), tab.subtitle()], ["playing", "Today · 1 of 3"]);

    let (mut tab, pieces) = (dig(&browser), blocks::today::TASK.numbers(DAY)[0]);
    assert_eq!(card_words(&tab), format!("Gold|{pieces} pieces|"));
    assert_eq!(buttons(&tab), ["Next: Runner", "Play again"]);
    tab.click("Next: Runner");
    assert!(tab.phase() == "ready" && card_words(&tab).contains("|Bronze "), "{}", card_words(&tab));

    let lowest = training::today::runs(DAY).unwrap().remove(0);
    let (mut tab, score) = (near_end(&browser, &lowest), lowest.rules().score());
    finish(&mut tab);
    assert!(card_words(&tab).starts_with(&format!("Silver|{score} pts|Gold at ")), "{}", card_words(&tab));
    tab.click("Next: Gomoku");
    solve(&mut tab);
    let moves = gomoku::today::TASK.numbers(DAY)[1];
    assert_eq!(english(&tab.card()["title"]), format!("Gold · {moves} moves"));
    tab.click("Today’s result");
    assert_eq!(tab.status(), "All done. New tasks come at 00:00");
    tab.click("Share");
    let post = tab.control("share-today");
    let lines = format!("🥇 Blocks: {pieces} pieces\n🥈 Runner: {score} pts\n🥇 Gomoku: {moves} moves");
    assert_eq!(english(&post["about"]), format!("Pocket Arcade · 2026-12-25\n{lines}\n🔥 Streak: 1 day"));
    assert_eq!(post["value"], "?today=1");
}

#[test]
fn a_run_without_a_medal_offers_another_try_first_and_takes_no_medal_away() {
    let browser = Browser::default();
    let crash = || {
        let mut tab = browser.open("?today=1");
        tab.click("runner");
        tab.wait(8000.0);
        assert!(card_words(&tab).starts_with("No medal yet|"), "{}", card_words(&tab));
        buttons(&tab)
    };
    assert_eq!(crash(), ["Play again", "Skip"]);
    assert_eq!(on_menu(&browser.open("")).0, "Start a streak");
    training::today::runs(DAY).unwrap().iter().rev().step_by(3).for_each(|run| finish(&mut near_end(&browser, run)));
    assert_eq!(crash(), ["Next: Gomoku", "Play again"]);
    assert_eq!(medals(&browser), "No medal yet, Gold, No medal yet");
}

#[test]
fn a_task_leaves_the_players_own_options_alone() {
    let browser = Browser::default();
    for game in ["blocks", "runner"] {
        let mut tab = browser.open("?today=1");
        tab.click(game);
        tab.wait(8000.0);
        assert!(tab.number("tick") > 0);
    }
    solve(&mut browser.open(&link_of(&browser, "gomoku")));
    assert_eq!(browser.storage_keys("options:"), [""; 0]);
}

#[test]
fn a_hint_leaves_bronze_and_a_second_try_silver() {
    let browser = Browser::default();
    let mut tab = browser.open(&link_of(&browser, "gomoku"));
    tab.click("Hint");
    let_engine_answer(&mut tab);
    solve(&mut tab);
    assert_eq!(medals(&browser), "No medal yet, No medal yet, Bronze");
    tab.click("Play again");
    tab.reload();
    solve(&mut tab);
    assert_eq!(medals(&browser), "No medal yet, No medal yet, Silver");
}

#[test]
fn only_the_days_own_game_played_to_its_end_here_wins_a_medal() {
    let (browser, whole) = (Browser::default(), training::today::dig(DAY).unwrap());
    let link = link_of(&browser, "blocks");
    assert_eq!(
        browser.open(&format!("{link}#resume={}", whole.record().encode())).card()["art"],
        serde_json::Value::Null
    );
    let mut tab = browser.open(&format!("#r={}", all_but_last(&whole)));
    tab.fill("replay:seek", "9999");
    tab.command(Command::TakeOver);
    finish(&mut tab);
    assert_eq!(tab.phase(), "over");
    for other in [link.replace("garbage=8", "garbage=1"), link.replace("seed=360", "seed=359")] {
        assert!(!browser.open(&other).subtitle().contains("Today"), "{other}");
    }
    assert_eq!(browser.storage_keys("today:"), [""; 0]);
    // The library's address lacks the parameter that makes a reload load the whole arcade.
    assert_eq!(browser.open(&link.replace("&today=1", "")).link(), link);
}

#[test]
fn a_task_that_runs_past_midnight_counts_for_its_own_day() {
    let browser = Browser::default();
    let mut tab = near_end(&browser, &training::today::dig(DAY).unwrap());
    browser.pass(DAY_MS / 2.0);
    finish(&mut tab);
    assert_eq!(buttons(&tab)[0], "Today’s result");
    assert_eq!(on_menu(&browser.open("")), ("Streak: 1 day".into(), vec!["No medal yet".into(); 3]));
}

#[test]
fn medals_go_on_with_an_earlier_streak_and_an_import_keeps_the_better_one() {
    let (browser, elsewhere) = (Browser::default(), Browser::default());
    browser.pass(-DAY_MS);
    let mut tab = browser.open("?game=runner&mode=classic&seed=daily");
    (0..2).for_each(|_| _ = tab.press("Space"));
    tab.wait(9000.0);
    browser.pass(DAY_MS);
    dig(&browser);
    elsewhere.store("today:medals", "20261225.blocks.1.60,20261225.gomoku.2.4,nonsense,20261225.runner.9.1");
    elsewhere.open("").import(&browser.export());
    assert_eq!(
        on_menu(&elsewhere.open("")),
        ("Streak: 2 days".into(), ["Gold", "No medal yet", "Silver"].map(String::from).into())
    );
}

#[test]
fn a_page_left_over_midnight_shows_the_new_day() {
    let browser = Browser::default();
    dig(&browser);
    let (mut menu, mut page) = (browser.open(""), browser.open("?today=1"));
    assert_eq!(on_menu(&menu).1[0], "Gold");
    menu.wait(DAY_MS / 2.0 + 100.0);
    assert_eq!(on_menu(&menu).1[0], "No medal yet");
    // This page's timer stood still meanwhile, as on a device that sleeps.
    page.wait(61_000.0);
    assert!(page.control("blocks")["command"]["play"]["link"].text().contains("seed=361"));
}
