use crate::tab::Tab;
use jzon::object;
use pocket_arcade::games::GAMES;

#[test]
fn a_game_runs_at_the_same_speed_at_any_refresh_rate() {
    for game in ["runner", "blocks"] {
        let states = [30.0, 60.0, 144.0, 240.0].map(|hertz| {
            let mut tab = Tab::open(&format!("?game={game}&seed=4"));
            tab.hertz = hertz;
            tab.message("start");
            tab.wait(2505.0);
            tab.state()
        });
        assert_eq!(states[0]["tick"], 150);
        assert!(states.iter().all(|state| *state == states[0]), "{game}");
    }
}

#[test]
fn a_long_stall_never_fast_forwards() {
    let mut tab = Tab::open("?game=runner&seed=4");
    tab.message("start");
    tab.now += 600_000.0;
    assert_eq!(tab.state()["tick"], 6);
}

#[test]
fn a_fast_display_gets_a_new_picture_for_every_frame_of_a_run() {
    let mut tab = Tab::open("?game=runner&seed=4");
    tab.send(object! { type: "display", width: 1200, height: 500, ratio: 2 });
    tab.hertz = 144.0;
    tab.message("start");
    tab.wait(1000.0);
    assert!(tab.all("draw").len() >= 140, "{}", tab.all("draw").len());
}

#[test]
fn nothing_runs_in_the_menu_before_the_start_in_a_pause_or_offscreen() {
    let assert_rests = |tab: &mut Tab, when: &str| {
        tab.wait(3000.0);
        assert!(tab.is_asleep(), "{when}");
    };
    assert_rests(&mut Tab::open(""), "the menu");
    for game in GAMES {
        let mut tab = Tab::open(&format!("?game={}", game.spec.name));
        assert_rests(&mut tab, "before the start");
        tab.message("start");
        tab.wait(300.0);
        tab.press("KeyP");
        assert_rests(&mut tab, "in a pause");
        tab.message("resume");
        tab.send(object! { type: "visible", visible: false });
        assert!(tab.is_asleep());
        assert_eq!(tab.state()["phase"], "paused");
    }
}

#[test]
fn a_frame_is_drawn_only_when_the_picture_changes() {
    let mut tab = Tab::open("?game=tally");
    tab.finish(3);
    assert_eq!(tab.all("draw").len(), 4);
}

#[test]
fn the_frame_after_a_press_shows_it() {
    let mut tab = Tab::open("?game=tally");
    tab.count(0);
    tab.wait(405.0);
    tab.key("Space", true);
    tab.wait(1000.0 / 60.0);
    assert_eq!(tab.app.frame().0[0].area.w, 1.0);
}

#[test]
fn a_resume_counts_in_unless_the_player_is_quicker() {
    let mut tab = Tab::open("?game=tally");
    tab.count(1);
    tab.send(object! { type: "blur" });
    let paused_at = tab.message("resume")["tick"].as_u32().unwrap();
    tab.wait(1150.0);
    let beats: Vec<u32> = tab.all("ui").iter().filter_map(|ui| ui["count"].as_u32()).collect();
    assert_eq!((beats, tab.state()["tick"].as_u32()), (vec![3, 2, 1], Some(paused_at)));
    tab.wait(560.0);
    assert_eq!(tab.state()["tick"], paused_at + 30);

    tab.press("Escape");
    tab.press("Escape");
    tab.press("Space");
    tab.wait(105.0);
    assert_eq!((tab.state()["score"].as_u32(), tab.state()["tick"].as_u32()), (Some(2), Some(paused_at + 36)));
}
