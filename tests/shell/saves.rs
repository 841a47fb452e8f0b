use crate::tab::Tab;
use jzon::{array, object};
use pocket_arcade::stage::{MemoryStorage, Storage};

const SAVE: &str = "save:?game=tally&mode=dash";
const BEST: &str = "best:?game=tally&mode=dash";

fn paused(storage: &MemoryStorage, link: &str, count: u32) -> jzon::JsonValue {
    let mut tab = Tab::with(storage, link);
    tab.count(count);
    tab.message("pause")
}

fn set_aside(storage: &MemoryStorage) -> Vec<String> {
    storage.keys().iter().filter(|key| key.starts_with("aside:")).filter_map(|key| storage.get(key)).collect()
}

/// Reads as usual, and takes nothing more.
#[derive(Clone)]
struct Full(MemoryStorage);

impl Storage for Full {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.get(key).is_some() && self.0.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

#[test]
fn an_unfinished_game_comes_back_paused_and_a_finished_one_does_not() {
    let storage = MemoryStorage::default();
    let left = paused(&storage, "?game=tally", 3);
    let mut tab = Tab::with(&storage, "?GAME=tally&mode=dash&seconds=10&theme=dark");
    assert_eq!(tab.state(), left);
    assert_eq!(tab.finish(1)["score"], 4);
    assert_eq!(Tab::with(&storage, "?game=tally").state()["phase"], "ready");
}

#[test]
fn a_killed_page_loses_at_most_two_seconds_and_leaves_no_button_down() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::with(&storage, "?game=tally");
    tab.count(0);
    tab.key("Space", true);
    tab.wait(5000.0);
    let resumed = Tab::with(&storage, "?game=tally").message("resume");
    assert!(resumed["tick"].as_u32().unwrap() >= 180);
    assert_eq!(resumed["detail"]["held"], false);
}

#[test]
fn saves_are_kept_apart_by_settings_seed_date_and_id() {
    let storage = MemoryStorage::default();
    let links = ["", "&seconds=20", "&ink=red", "&seed=1", "&seed=daily", "&id=a", "&id=b"]
        .map(|rest| format!("?game=tally{rest}"));
    let states: Vec<_> = links.iter().zip(1..).map(|(link, count)| paused(&storage, link, count)).collect();
    for (link, state) in links.iter().zip(states) {
        assert_eq!(Tab::with(&storage, link).state(), state);
    }
    assert_eq!(Tab::on(20261226, &storage, "?game=tally&seed=daily").state()["phase"], "ready");
}

#[test]
fn an_idle_tab_does_not_overwrite_a_newer_save() {
    let storage = MemoryStorage::default();
    paused(&storage, "?game=tally", 1);
    let mut idle = Tab::with(&storage, "?game=tally");
    let newer = paused(&storage, "?game=tally", 4);
    idle.wait(9000.0);
    idle.command("menu", "");
    assert_eq!(Tab::with(&storage, "?game=tally").state(), newer);
}

#[test]
fn a_damaged_save_is_set_aside_and_never_stops_the_start() {
    let other_rules = paused(&MemoryStorage::default(), "?game=tally&seconds=9", 1)["record"].to_string();
    let mut storage = MemoryStorage::default();
    for (count, damaged) in ["{\"nonsense\"", &other_rules[..20], &other_rules].into_iter().enumerate() {
        storage.set(SAVE, damaged);
        let mut tab = Tab::with(&storage, "?game=tally");
        assert_eq!(tab.last("notify")[0], "save.damaged");
        assert_eq!(tab.finish(1)["score"], 1);
        assert!(set_aside(&storage).contains(&damaged.to_owned()) && set_aside(&storage).len() == count + 1);
    }
}

#[test]
fn with_full_storage_play_goes_on_a_note_says_so_and_a_damaged_save_stays() {
    let mut storage = MemoryStorage::default();
    storage.set(SAVE, "damaged");
    let mut tab = Tab::with(&Full(storage.clone()), "?game=tally");
    assert_eq!(tab.finish(2)["score"], 2);
    assert_eq!(tab.last("ui")["note"], array!["save.failing"]);
    assert_eq!(storage.get(SAVE).unwrap(), "damaged");
}

#[test]
fn two_tabs_do_not_erase_each_others_best() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::with(&storage, "?game=tally"));
    let best = first.finish(9);
    second.finish(4);
    assert_eq!(first.last("ui")["card"]["remark"], array!["shell.new_best"]);
    assert_eq!(second.last("ui")["card"]["remark"], array!["shell.best_is", "9"]);
    assert_eq!(Tab::with(&storage, "").last("ui")["body"][3]["badge"], array!["shell.best_is", "9"]);
    second.command("record:best", "");
    second.wait(11_000.0);
    assert_eq!(second.state()["digest"], best["digest"]);
}

#[test]
fn a_run_that_is_given_up_still_counts() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::with(&storage, "?game=tally");
    tab.count(6);
    tab.message("restart");
    assert_eq!(storage.get(BEST).unwrap(), "6");
}

#[test]
fn an_export_brings_everything_to_another_browser_and_loses_nothing_there() {
    let (here, there) = (MemoryStorage::default(), MemoryStorage::default());
    Tab::with(&here, "?game=tally").finish(3);
    Tab::with(&here, "?game=tally&seconds=5").finish(7);
    let saved = paused(&here, "?game=tally", 2);
    let mut tab = Tab::with(&here, "?game=tally");
    tab.command("setting:ink", "teal");
    tab.command("data:export", "");
    let file =
        format!("\u{feff}{}\r\n", jzon::parse(tab.last("download")["text"].as_str().unwrap()).unwrap().pretty(2));

    Tab::with(&there, "?game=tally").finish(5);
    let replaced = paused(&there, "?game=tally", 1);
    let mut tab = Tab::with(&there, "?game=tally");
    tab.command("import", &file);
    assert_eq!(tab.state(), saved);
    assert_eq!([there.get(BEST).unwrap(), there.get(&format!("{BEST}&seconds=5")).unwrap()], ["5", "7"]);
    assert_eq!(there.get("settings:tally"), here.get("settings:tally"));
    assert_eq!(set_aside(&there), [replaced["record"].to_string()]);
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let file = |version: u32, value: jzon::JsonValue| {
        object! { format: "pocket-arcade-data", version: version, entries: { a: "1", b: value } }.dump()
    };
    for (text, cause) in [
        (file(2, "2".into()), "data.newer"),
        (file(1, 2.into()), "data.damaged"),
        (file(1, "2".into())[..50].into(), "data.damaged"),
        ("{}".into(), "data.foreign"),
        (format!("{{\"a\":{}", "[".repeat(100_000)), "data.damaged"),
        (format!("{{{}", "\"a\":1,".repeat(30_000)), "data.too_many"),
        ("x".repeat(12_000_001), "error.file_too_large"),
    ] {
        let storage = MemoryStorage::default();
        let mut tab = Tab::with(&storage, "");
        tab.command("import", &text);
        assert_eq!(tab.last("notify")[0], cause);
        assert_eq!(storage.keys(), ["version"]);
    }
}

/// As it lies in a browser, and as an exported file. Add to it; never regenerate it.
#[test]
fn what_a_release_stored_opens_whole() {
    let file = include_str!("../data/saved-data.json");
    let (mut kept, imported) = (MemoryStorage::default(), MemoryStorage::default());
    for (key, value) in jzon::parse(file).unwrap()["entries"].entries() {
        kept.set(key, value.as_str().unwrap());
    }
    Tab::with(&imported, "").command("import", file);
    for storage in [kept, imported] {
        let open = |link: &str| Tab::with(&storage, link);
        assert_eq!(open("?game=runner&slow=1").state()["digest"], "d24337300c040fc1");
        assert_eq!(
            open("?id=left&seed=daily&rows=30&cols=4&mode=classic&game=blocks").state()["digest"],
            "cefe1be7d7669533"
        );
        let mut tab = open("?game=blocks&mode=sprint");
        assert_eq!(tab.last("ui")["pad"][0]["keys"], array![["KeyJ", "J"]]);
        tab.command("show:settings", "");
        assert_eq!(tab.control("setting:delay")["value"], "7");
        assert_eq!(
            [tab.control("setting:patterns")["pressed"].clone(), tab.control("preference:sound")["pressed"].clone()],
            [true, false]
        );
        assert_eq!(tab.control("preference:theme")["value"], "dark");
        tab.command("record:best", "");
        tab.command("replay:seek", "99999");
        assert_eq!(tab.last("ui")["card"]["figure"], "0:49.78");
    }
}

#[test]
fn the_best_game_against_the_computer_is_the_shortest_win() {
    let mut tab = Tab::open("?game=gomoku&moves=d8a1e8a2f8a3g8a5");
    tab.press("Enter");
    let card = tab.last("ui")["card"].clone();
    assert_eq!((&card["figure"], &card["remark"]), (&array!["shell.moves", "9"], &array!["shell.new_best"]));
    tab.message("restart");
    tab.command("resign", "");
    assert_eq!(tab.last("ui")["card"]["remark"], array!["shell.best_is", ["shell.moves", "9"]]);
}
