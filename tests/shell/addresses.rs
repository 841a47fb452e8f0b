use crate::tab::Tab;
use jzon::{array, object};
use pocket_arcade::stage::MemoryStorage;

#[test]
fn a_new_game_gets_a_menu_tile_a_touch_button_and_a_settings_form() {
    let mut tab = Tab::open("");
    let tile = tab.last("ui")["body"][3].clone();
    assert_eq!((tab.state()["phase"].as_str(), tile["label"][0].as_str()), (Some("menu"), Some("tally.name")));
    tab.command("open", tile["value"].as_str().unwrap());
    assert_eq!(tab.last("push"), "?game=tally");
    assert_eq!(tab.last("ui")["pad"][0]["name"], "count");
    tab.command("show:settings", "");
    assert_eq!(tab.control("setting:seconds")["bounds"], array!["1", "600", "1"]);
    tab.command("setting:seconds", "2");
    assert_eq!(tab.last("replace"), "?game=tally&mode=dash&seconds=2");
    assert_eq!(tab.finish(1)["tick"], 120);
}

#[test]
fn an_address_as_people_and_platforms_write_it_opens_the_same_game() {
    let clean = Tab::open("?game=tally&seconds=5&seed=7").state();
    assert_eq!(clean["seed"], 7);
    for link in [
        "?GAME=Tally&Seconds=05&SEED=7",
        "?game=tally&amp;seconds=5&amp;seed=7",
        "?utm_source=x&game=tally&seconds=5&seed=7&fbclid=%zz&mode=",
        "?game=tally&seconds=5&seed=7?ref=feed",
        "?game=tally%20&seconds=+5&seed=7&lang=zh-CN&theme=DARK#comments",
    ] {
        assert_eq!(Tab::open(link).state(), clean, "{link}");
    }
}

#[test]
fn a_bad_value_is_named_with_what_it_accepts() {
    for (query, name, accepts) in [
        ("game=chess", "game", "blocks, runner, gomoku, tally"),
        ("game=tally&mode=slow", "mode", "dash"),
        ("game=tally&seconds=0", "seconds", "600"),
        ("game=tally&seed=1.5", "seed", "accepts.seed"),
        ("game=tally&ink=url(x)", "ink", "accepts.colour"),
        ("theme=sepia", "theme", "auto, light, dark"),
        ("lang=tlh", "lang", "en, zh"),
        ("accent=%3Cb%3E", "accent", "accepts.colour"),
    ] {
        let mut tab = Tab::open(&format!("?{query}"));
        let message = tab.last("ui")["status"].clone();
        assert_eq!((tab.state()["phase"].as_str(), message[1].as_str()), (Some("error"), Some(name)));
        assert!(message[3].dump().contains(accepts), "{message}");
    }
    assert_eq!(Tab::open(&"?x=".repeat(9000)).last("ui")["status"][0], "error.address_too_long");
}

#[test]
fn the_daily_seed_is_the_date_for_everyone() {
    let seed = |date| Tab::on(date, &MemoryStorage::default(), "?game=tally&seed=Daily").state()["seed"].clone();
    assert_eq!([seed(20261225), seed(20270101)], [20261225, 20270101]);
}

#[test]
fn the_pages_look_stays_as_the_player_moves_about() {
    let mut tab = Tab::open("?game=tally&seconds=3&theme=dark&lang=zh&id=left");
    tab.command("menu", "");
    assert_eq!(tab.last("push"), "?theme=dark&id=left&lang=zh");
}

#[test]
fn events_tell_the_story_and_a_bad_command_is_refused() {
    let mut tab = Tab::open("?game=tally&seconds=2");
    tab.count(1);
    tab.message("pause");
    tab.message("resume");
    tab.wait(5000.0);
    let events: Vec<String> = tab.all("event").iter().map(|event| event["event"].to_string()).collect();
    assert_eq!(events, ["ready", "start", "score", "pause", "start", "over"]);
    tab.send(object! { type: "message", command: "explode" });
    assert_eq!(tab.last("answer"), object! { error: ["boot.command", "explode"] });
}

#[test]
fn the_embed_screen_makes_a_frame_of_the_choices() {
    let mut tab = Tab::open("?game=tally&seconds=3#secret");
    tab.command("show:embed", "");
    for (name, value) in
        [("theme", "dark"), ("accent", "#00AA88"), ("ink", "red"), ("lang", "zh"), ("width", "320"), ("height", "10")]
    {
        tab.command(&format!("embed:{name}"), value);
    }
    assert_eq!(tab.last("notify")[1], "height");
    let code = tab.control("embed-code")["value"].to_string();
    let source =
        "https://example.org/arcade/?game=tally&mode=dash&seconds=3&ink=ff0000&theme=dark&accent=00aa88&lang=zh";
    assert!(code.starts_with(&format!(r#"<iframe src="{}" "#, source.replace('&', "&amp;"))), "{code}");
    assert!(code.contains(r#"width="320" height="560""#), "{code}");
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_changes_with_the_date() {
    let stones = |date, link| Tab::on(date, &MemoryStorage::default(), link).state()["detail"]["moves"].dump();
    let daily = |date| stones(date, "?game=gomoku&mode=puzzle&seed=daily");
    let week: std::collections::BTreeSet<String> = (20261201..20261208).map(daily).collect();
    assert!(week.len() >= 5 && week.contains(&daily(20261203)));
    assert_eq!(stones(20261225, "?game=gomoku&mode=puzzle"), stones(20261225, "?game=gomoku&mode=puzzle&puzzle=1"));
}
