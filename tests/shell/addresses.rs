use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::DAY_MS;

#[test]
fn a_new_game_gets_a_menu_tile_a_touch_button_and_a_settings_form() {
    let mut tab = open("");
    assert_eq!(tab.phase(), "menu");
    tab.click("tally.name");
    assert_eq!(tab.link(), "?game=tally&mode=dash");
    assert_eq!(tab.screen()["pad"]["buttons"][0]["name"], "count");
    let field = &tab.setting("setting:seconds")["widget"]["value"];
    assert_eq!([&field["min"], &field["max"], &field["step"]], ["1", "600", "1"]);
    tab.fill("setting:seconds", "2");
    assert_eq!(tab.link(), "?game=tally&mode=dash&seconds=2");
    assert_eq!(tab.finish(1)["tick"], 120);
    tab.back();
    assert_eq!(tab.phase(), "menu", "a change of the rules adds no entry to the history");
}

#[test]
fn an_address_as_people_and_platforms_write_it_opens_the_same_game() {
    let clean = open("?game=tally&seconds=5&seed=7").state();
    assert_eq!(clean["seed"], 7);
    for link in [
        "?GAME=Tally&Seconds=05&SEED=7",
        "?game=tally&amp;seconds=5&amp;seed=7",
        "?utm_source=x&game=tally&seconds=5&seed=7&fbclid=%zz&mode=",
        "?game=tally&seconds=5&seed=7?ref=feed",
        "?game=tally%20&seconds=+5&seed=7&lang=zh-CN&theme=DARK#comments",
    ] {
        assert_eq!(open(link).state(), clean, "{link}");
    }
}

#[test]
fn a_bad_value_is_named_with_what_it_accepts() {
    for (query, name, accepts) in [
        ("game=chess", "game", "blocks, runner, gomoku, tally"),
        ("game=tally&mode=slow", "mode", "dash"),
        ("game=tally&seconds=0", "seconds", "600"),
        ("game=tally&seed=1.5", "seed", "daily, or a whole number"),
        ("game=tally&ink=url(x)", "ink", "a colour"),
        ("theme=sepia", "theme", "auto, light, dark"),
        ("lang=tlh", "lang", "en, zh"),
        ("accent=%3Cb%3E", "accent", "a colour"),
    ] {
        let mut tab = open(&format!("?{query}"));
        let message = tab.status();
        assert_eq!(tab.phase(), "error");
        assert!(message.starts_with(&format!("“{name}”")) && message.contains(accepts), "{message}");
    }
    assert!(open(&"?x=".repeat(9000)).status().starts_with("This address is too long"));
}

#[test]
fn the_daily_seed_is_the_date_for_everyone() {
    let seed_after = |days: f64| {
        let browser = browser();
        browser.pass(days * DAY_MS);
        browser.open("?game=tally&seed=Daily").number("seed")
    };
    assert_eq!([seed_after(0.0), seed_after(7.0)], [20261225, 20270101]);
}

#[test]
fn the_pages_look_stays_as_the_player_moves_about() {
    let mut tab = open("?game=tally&seconds=3&theme=dark&lang=zh&id=left");
    tab.click("menu");
    assert_eq!(tab.link(), "?theme=dark&id=left&lang=zh");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_changes_with_the_date() {
    let stones = |days: u32, link| {
        let browser = browser();
        browser.pass(f64::from(days) * DAY_MS);
        browser.open(link).state()["detail"]["moves"].text()
    };
    let daily = |days| stones(days, "?game=gomoku&mode=puzzle&seed=daily");
    let week: std::collections::BTreeSet<String> = (0..7).map(daily).collect();
    assert!(week.len() >= 5 && week.contains(&daily(3)));
    assert_eq!(stones(0, "?game=gomoku&mode=puzzle"), stones(0, "?game=gomoku&mode=puzzle&puzzle=1"));
}
