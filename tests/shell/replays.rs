use crate::tab::Tab;
use jzon::{JsonValue, array};
use pocket_arcade::stage::{MemoryStorage, Storage};

/// A finished game of five presses, and its link.
fn shared() -> (JsonValue, String) {
    let mut tab = Tab::open("?game=tally&seconds=4&ink=red");
    let state = tab.finish(5);
    tab.command("share", "");
    assert_eq!(tab.control("share-link")["value"], tab.last("share"));
    (state, tab.last("share").to_string())
}

#[test]
fn a_link_opens_at_the_recomputed_result_and_sets_no_best() {
    let ((played, link), storage) = (shared(), MemoryStorage::default());
    let mut tab = Tab::with(&storage, &link);
    let mut state = tab.state();
    assert_eq!(state.remove("replay")["length"], 240);
    assert_eq!(state, played);
    assert_eq!(tab.last("ui")["card"]["figure"], "5");
    tab.message("start");
    tab.wait(5000.0);
    assert_eq!(tab.state()["phase"], "over");
    assert_eq!(storage.keys(), ["version"]);
}

#[test]
fn the_viewer_plays_pauses_changes_speed_and_seeks_both_ways() {
    let mut tab = Tab::open(&shared().1);
    tab.press("Space");
    tab.wait(505.0);
    let at_30 = tab.message("pause");
    tab.wait(1000.0);
    assert_eq!((at_30["tick"].as_u32(), tab.state()["tick"].as_u32()), (Some(30), Some(30)));
    tab.command("replay:speed", "16");
    tab.message("resume");
    tab.wait(505.0);
    assert_eq!(tab.message("pause")["tick"], 150);
    tab.command("replay:seek", "13");
    assert_eq!((tab.state()["tick"].as_u32(), tab.state()["score"].as_u32()), (Some(13), Some(2)));
    tab.command("replay:seek", "30");
    assert_eq!(tab.state(), at_30);
}

#[test]
fn a_game_without_a_clock_is_replayed_a_move_at_a_time() {
    let mut tab = Tab::open("?game=gomoku&mode=local");
    for key in ["Enter", "ArrowRight", "Enter", "ArrowUp", "Enter"] {
        tab.press(key);
    }
    tab.command("watch", "");
    tab.wait(1300.0);
    assert_eq!(tab.state()["detail"]["moves"], array!["h8", "i8"]);
    tab.press("ArrowLeft");
    assert_eq!(tab.state()["detail"]["moves"], array!["h8"]);
}

#[test]
fn a_challenge_has_the_senders_seed_and_rules_and_races_their_score() {
    let (played, link) = shared();
    let mut tab = Tab::open(&link);
    tab.command("record:challenge", "");
    assert_eq!(tab.state()["seed"], played["seed"]);
    tab.count(1);
    tab.wait(220.0);
    tab.state();
    tab.wait(20.0);
    assert_eq!(tab.app.frame().0.iter().map(|bar| bar.area.w).collect::<Vec<_>>(), [1.0, 3.0]);
    assert_eq!(tab.finish(5)["tick"], 240);
    assert_eq!(tab.last("ui")["card"]["remark"], array!["challenge.won", "5"]);
}

#[test]
fn a_shared_file_opens_in_the_viewer_and_a_cut_one_leaves_the_game_alone() {
    let mut sender = Tab::open("?game=tally");
    let played = sender.finish(2);
    sender.command("record:download", "");
    let file = sender.last("download")["text"].to_string();

    let mut tab = Tab::open("?game=tally");
    tab.count(1);
    let before = tab.state();
    tab.command("import", &file[..file.len() - 9]);
    assert_eq!((tab.last("notify"), tab.state()), (array!["record.cut"], before));
    tab.command("import", &file);
    assert_eq!(tab.state()["digest"], played["digest"]);
}

#[test]
fn a_game_moves_to_a_new_tab_whose_storage_is_its_own() {
    let mut frame = Tab::open("?game=tally");
    frame.count(3);
    frame.command("page:tab", "");
    let storage = MemoryStorage::default();
    let mut tab = Tab::with(&storage, frame.last("tab").as_str().unwrap());
    assert_eq!(tab.state(), frame.state());
    assert_eq!(tab.last("replace"), "?game=tally");
    assert_eq!(Tab::with(&storage, "?game=tally").state(), frame.state());

    tab.count(1);
    let own = tab.message("pause");
    assert_eq!(Tab::with(&storage, frame.last("tab").as_str().unwrap()).state(), own, "a link replaces no save");
}
