//! A thread of comments as a leaderboard, and the race against its ghosts.

use crate::files::skinned_record;
use crate::json::Json;
use crate::player::{ARCADE, browser, open};
use crate::tab::{BASE, Tab, english};
use arcade_core::Record;
use home::leaderboard::{Leaderboard, thread};
use std::io::Write;
use std::process::{Command, Stdio};

/// Gives a game of Tally with this score.
fn record(seed: u32, score: u32) -> String {
    open(&format!("?game=tally&seed={seed}")).finish(score)["record"].text()
}

fn link(seed: u32, score: u32) -> String {
    format!("{BASE}?game=tally#r={}", record(seed, score))
}

fn ranked(text: &str) -> Tab {
    let mut tab = open("?leaderboard=1");
    tab.fill("leaderboard:rank", text);
    tab.wait(1000.0);
    tab
}

/// Each row as its rank, name and result.
fn rows(tab: &Tab) -> Vec<String> {
    let rows = tab.controls().into_iter().filter(|control| control["name"] == "leaderboard:watch");
    rows.map(|row| ["about", "label", "badge"].map(|part| english(&row[part])).join(" ")).collect()
}

#[test]
fn names_and_records_are_found_in_threads_as_sites_and_mail_write_them() {
    let (link, bare) = (link(1, 9), record(1, 9));
    let (start, rest) = link.split_at(70);
    for (text, name) in [
        (format!("ann: {link}"), "ann"),
        (format!("ann: got 9 today! {link}. Beat that"), "ann"),
        (format!("ann · 2h\nMy run: {link}\nSo close"), "ann"),
        (format!("**ann** commented 3 days ago\r\n\r\nNine!\r\n\r\n{link}\r\n"), "ann"),
        (format!("ann 3 hours ago | parent\n\n> {link}"), "ann"),
        (format!("Nice post.\n\n@ann\n[my run]({link})"), ""),
        (format!("ann: [{start}]({link})"), "ann"),
        (format!("ann: [{link}]({link})"), "ann"),
        (format!("ann wrote:\n{start}\n{rest}\nBye"), "ann"),
        (format!("ann: {}", link.replace('_', "\\_").replace("#r=", "%23r%3D")), "ann"),
        (format!("小明\t{bare}"), "小明"),
        (format!("\u{202e}a\u{1b}n: {link}"), "a\u{fffd}n"),
        (format!("小明：第三次终于过了 {link}"), "小明"),
        (format!("小红 · 3小时前\n差一点 {link}"), "小红"),
        (format!("Ann Lee: {link}"), "Ann Lee"),
        (format!("ann lee · Dec 3\nScore: {link}"), "ann lee"),
        (format!("ann lee: {bare}"), "ann lee"),
        (format!("bob: look at this ({link}&name=Ann+Lee%2E)."), "Ann Lee."),
        (format!("<a href=\"{link}&amp;name=%E5%B0%8F%E6%98%8E\">run</a>"), "小明"),
        (format!("{start}\n{rest}&name=小明，厉害"), "小明"),
        (format!("ann: {link}&name="), ""),
        (format!("ann\n2 hours ago\nMy third try {link}\nReply"), ""),
        (format!("As I said, it is hard: {link}"), ""),
        (format!("As I wrote:\n{link}"), ""),
        (format!("my third try: {link}"), ""),
        (format!("Score: {link}"), ""),
        (format!("我的成绩：{link}"), ""),
        (format!("cy: nice run!\n{link}"), ""),
        (format!("cy · 2h\nnice run!\n\n{link}"), ""),
        (format!("cy · 2h\nnice run!\nbob\n5 minutes ago\n{link}"), ""),
        (format!("cy · 2h\n> ann: {link}"), ""),
        (format!("Runner · Endless · 2026-12-25 · 1412\nSame course, your turn:\n{link}"), ""),
        (link.clone(), ""),
    ] {
        let found =
            thread::claims(&text).into_iter().map(|claim| (claim.name, claim.record.map(|record| record.encode())));
        assert_eq!(found.collect::<Vec<_>>(), [(name.into(), Ok(bare.clone()))], "{text}");
    }
    assert!(thread::claims("AQUA and Aardvark are no records, nor is https://example.org/#top").is_empty());
}

#[test]
fn no_run_of_an_ordinary_thread_goes_to_someone_who_did_not_post_it() {
    for (text, names) in [
        (include_str!("../data/threads/wrong-person.txt"), ["ann", "bob"]),
        (include_str!("../data/threads/chinese.txt"), ["小明", "小红"]),
        (include_str!("../data/threads/name-above-time.txt"), ["", ""]),
        (&format!("ann: {}\n{}", link(1, 1), link(1, 2)), ["ann", ""]),
        (&format!("{}&name=ann&ghost={}&name=bob", link(1, 1), record(1, 2)), ["ann", "bob"]),
    ] {
        for text in [text.into(), text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
            assert_eq!(Vec::from_iter(thread::claims(&text).into_iter().map(|claim| claim.name)), names, "{text}");
        }
    }
}

#[test]
fn the_owner_corrects_any_name_and_that_outlasts_a_reload() {
    let link = link(1, 7);
    let (start, rest) = link.split_at(70);
    let mut tab = ranked(&format!("cy: {}&name=x, good\n{start}\n{rest}.\nmal: {}", self::link(1, 9), record(1, 2)));
    assert_eq!(rows(&tab), ["1 x 9", "2 Line 2 7", "3 mal 2"]);
    tab.click("Correct names");
    for (label, name) in [("Line 1 · 9", "Ann & co."), ("Line 2 · 7", "小明"), ("Line 4 · 2", "")] {
        tab.fill(label, name);
    }
    tab.reload();
    tab.wait(1000.0);
    assert_eq!(rows(&tab), ["1 Ann & co. 9", "2 小明 7", "3 Line 4 2"]);
}

#[test]
fn a_players_name_goes_in_their_own_links_and_never_in_a_friends() {
    let mut tab = open("?game=tally&seed=1");
    tab.finish(3);
    tab.click("Share");
    tab.fill("preference:name", " Ann Lee ");
    let shared = tab.control("share-link")["value"].text();
    assert_eq!(rows(&ranked(&format!("bob: look {BASE}{shared}"))), ["1 Ann Lee 3"]);
    assert!(open(&shared).subtitle().contains("Ann Lee"));

    for friends in [format!("?game=tally#r={}", record(1, 5)), format!("?game=tally#r={}&name=bob", record(1, 5))] {
        let mut tab = tab.browser.open(&friends);
        tab.click("Share");
        assert!(tab.control("share-link")["value"] == friends.as_str() && tab.find("preference:name").is_none());
    }
}

#[test]
fn a_contest_is_offered_as_a_link_with_one_seed() {
    let mut tab = ranked(&format!("{}\n{}\n{}", link(2, 1), link(1, 1), link(1, 2)));
    assert_eq!(open(tab.control("contest-link")["value"].as_str().unwrap()).number("seed"), 1);
    let mut empty = open("?leaderboard=1");
    for tab in [&mut tab, &mut empty] {
        tab.fill("leaderboard:contest", "?game=blocks&mode=sprint");
        let contest = tab.control("contest-link")["value"].text();
        let browser = browser();
        let [one, other] = [(); 2].map(|()| browser.open(&contest).state());
        assert!(one["mode"] == "sprint" && one["seed"] == other["seed"]);
    }
}

#[test]
fn a_race_goes_on_with_all_its_ghosts() {
    let mut tab = ranked(&(1..=6).map(|score| format!("p{score}: {}\n", link(1, score))).collect::<String>());
    tab.click("Race the top 6");
    tab.count(2);
    tab.message(shell::boundary::PageCommand::Pause);
    let mut tab = tab.browser.open("");
    tab.click("Continue");
    tab.finish(2);
    assert_eq!(english(&tab.card()["remark"]), "Place 3 of 7");
}

#[test]
fn hours_without_input_cost_no_more_work_than_a_short_run() {
    let mut table = Leaderboard::new(include_str!("../data/threads/idle-records.txt").into());
    table.work(ARCADE, 20 * 400);
    assert_eq!((table.is_done(), table.courses.len(), table.refused.len()), (true, 20, 0));
}

#[test]
fn runs_are_ranked_within_their_course_and_the_bad_ones_are_named() {
    let mut forged = Record::decode(&record(1, 2)).unwrap();
    forged.digest ^= 1;
    let slower = {
        let mut tab = open("?game=tally&seed=1");
        tab.count(2);
        tab.wait(300.0);
        tab.finish(3)["record"].text()
    };
    let lines = [
        format!("eve: {}", link(2, 1)),
        format!("ann: {}", link(1, 3)),
        format!("bob<b>: {}", link(1, 5)),
        format!("cat: {slower}"),
        format!("mal: {}", forged.encode()),
        format!("dan: {}", &link(1, 9)[..90]),
        String::new(),
        format!("copy: {}", link(1, 5)),
    ];
    let tab = ranked(&lines.join(" ,\n"));
    assert_eq!(rows(&tab), ["1 bob<b> 5", "1 cat 5", "3 ann 3", "1 eve 1"]);
    let named = tab
        .controls()
        .into_iter()
        .filter(|control| control["widget"]["type"] == "paragraph" && control.get("about").is_some());
    let named: Vec<String> =
        named.map(|control| format!("{}: {}", english(&control["label"]), english(&control["about"]))).collect();
    assert!(named[0].starts_with("mal · Line 5: This record has been altered"), "{named:?}");
    assert!(named[1].starts_with("dan · Line 6") && named[1].contains("cut"), "{named:?}");
    assert_eq!(named[2..], ["copy · Line 8: The same run was posted on line 3."]);
    assert!(tab.status().contains("does not prove that a person made them"));
}

#[test]
fn the_work_is_done_in_slices_and_comes_to_the_same() {
    let text: String = (1..=6).map(|score| format!("p{score}: {}\n", link(1, score))).collect();
    let scores = |steps| {
        let (mut table, mut slices) = (Leaderboard::new(text.clone()), 0);
        while !table.is_done() {
            assert!(table.work(ARCADE, steps).is_none());
            slices += 1;
        }
        (table.courses[0].runs.iter().map(|run| run.score).collect::<Vec<_>>(), slices > 20)
    };
    assert_eq!([scores(100), scores(u32::MAX)], [(vec![6, 5, 4, 3, 2, 1], true), (vec![6, 5, 4, 3, 2, 1], false)]);
}

#[test]
fn the_top_twenty_are_raced_at_once_and_the_table_is_a_step_back() {
    let mut tab = open("?game=runner");
    tab.import(&(1..=22).map(|score| format!("p{score}: {}\n", link(1, score))).collect::<String>());
    tab.wait(1000.0);
    assert_eq!((tab.phase(), rows(&tab).len()), ("leaderboard".into(), 20));
    tab.click("Show more");
    assert_eq!(rows(&tab).len(), 22);

    tab.click("Race the top 20");
    tab.reload();
    tab.finish(18);
    assert_eq!(tab.app.frame().0.shapes.len(), 1 + 20);
    assert_eq!(english(&tab.card()["remark"]), "Place 5 of 21");
    tab.back();
    tab.wait(1000.0);
    assert_eq!(rows(&tab)[0], "1 p22 22");
}

#[test]
fn a_ghost_of_another_course_is_refused() {
    let tab = open(&format!("#challenge={}&ghost={}", record(1, 2), record(2, 2)));
    assert_eq!(tab.status(), "A ghost in this link ran another course.");
}

#[test]
fn an_article_shows_the_table_and_a_run_leads_back_to_it() {
    let mut author = ranked(&format!("ann: private words {}\nbob: {}", link(1, 3), link(1, 5)));
    author.click("leaderboard:embed");
    let code = author.control("embed-code")["value"].text();
    let mut tab = browser().embed(&code.split('"').nth(1).unwrap().replace("&amp;", "&"));
    tab.wait(1000.0);
    assert!(!code.contains("private") && tab.find("leaderboard:rank").is_none());
    tab.click("bob");
    assert_eq!(tab.number("score"), 5);
    tab.click("Leaderboard");
    assert_eq!(rows(&tab), ["1 bob 5", "2 ann 3"]);
}

#[test]
fn a_run_with_a_skin_is_ranked_once_that_has_come() {
    let mut tab = ranked(&format!("ann: {}", skinned_record()));
    assert!(tab.status() == "Replaying: 0 of 1" && tab.is_asleep());
    tab.serve(Some("cat"));
    tab.wait(1000.0);
    assert_eq!((rows(&tab).len(), tab.fetched().len()), (1, 1));
}

#[test]
fn the_command_line_ranks_the_same() {
    let run = |jump_at: f64| {
        let mut tab = open("?game=runner&seed=7&mode=classic");
        tab.press("Space");
        tab.wait(jump_at);
        tab.press("Space");
        tab.wait(20_000.0);
        tab.state()
    };
    let (worse, better) = (run(100.0), run(4450.0));
    let text = format!("ann: {}\nbob: {}\nmal: {BASE}#r=AQ", worse["record"].text(), better["record"].text());
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let mut child = command
        .args(["rank", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<_> = printed.lines().map(crate::json::parse).collect();
    for (line, (rank, state)) in lines.iter().zip([(1, better), (2, worse)]) {
        assert_eq!((&line["score"], &line["record"]), (&state["score"], &state["record"]));
        assert!(line["rank"] == rank && line["course"] == "?game=runner&mode=classic&seed=7", "{line}");
    }
    assert!(output.status.success() && lines.len() == 2);
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("arcade: line 3 (mal): "));
}
