use crate::json::Json;
use crate::player::open;
use crate::tab::Tab;
use shell::boundary::{Colours, Effect, Input, PageCommand};

fn draws(tab: &Tab) -> usize {
    tab.effects.iter().filter(|effect| matches!(effect, Effect::Draw)).count()
}

#[test]
fn a_game_runs_at_the_same_speed_at_any_refresh_rate() {
    for game in ["runner", "blocks"] {
        let states = [30.0, 60.0, 144.0, 240.0].map(|hertz| {
            let mut tab = open(&format!("?game={game}&seed=4"));
            tab.hertz = hertz;
            tab.message(PageCommand::Start);
            tab.wait(2505.0);
            tab.state()
        });
        assert_eq!(states[0]["tick"], 150);
        assert!(states.iter().all(|state| *state == states[0]), "{game}");
    }
}

#[test]
fn a_long_stall_never_fast_forwards() {
    let mut tab = open("?game=runner&seed=4");
    tab.message(PageCommand::Start);
    tab.now += 600_000.0;
    assert_eq!(tab.state()["tick"], 6);
}

#[test]
fn a_fast_display_gets_a_new_picture_for_every_frame_of_a_run() {
    let (mut tab, colours) = (open("?game=runner&seed=4"), Colours::default());
    tab.send(Input::Display { width: 1200.0, height: 500.0, ratio: 2.0, colours, reduced_motion: false });
    tab.hertz = 144.0;
    tab.message(PageCommand::Start);
    tab.wait(1000.0);
    assert!(draws(&tab) >= 140, "{}", draws(&tab));
}

#[test]
fn nothing_runs_in_the_menu_before_the_start_in_a_pause_or_offscreen() {
    let assert_rests = |tab: &mut Tab, when: &str| {
        tab.wait(3000.0);
        assert!(tab.is_asleep(), "{when}");
    };
    // The menu only reads the date once a minute.
    let mut menu = open("");
    menu.wait(3000.0);
    let effects = menu.effects.len();
    menu.wait(3.0 * 60_000.0);
    assert!(matches!(menu.effects[effects..], [Effect::Wake(_), Effect::Wake(_), Effect::Wake(_)]));
    for game in crate::player::ARCADE.games {
        let mut tab = open(&format!("?game={}", game.spec.name));
        assert_rests(&mut tab, "before the start");
        tab.message(PageCommand::Start);
        tab.wait(300.0);
        tab.press("KeyP");
        assert_rests(&mut tab, "in a pause");
        tab.message(PageCommand::Resume);
        tab.send(Input::Visible(false));
        assert!(tab.is_asleep());
        assert_eq!(tab.phase(), "paused");
    }
}

#[test]
fn a_frame_is_drawn_only_when_the_picture_changes() {
    let mut tab = open("?game=tally");
    tab.finish(3);
    assert_eq!(draws(&tab), 4);
}

#[test]
fn the_frame_after_a_press_shows_it() {
    let mut tab = open("?game=tally");
    tab.count(0);
    tab.wait(405.0);
    tab.key("Space", true);
    tab.wait(1000.0 / 60.0);
    assert_eq!(tab.app.frame().0.shapes[0].area.w, 1.0);
}

#[test]
fn a_resume_counts_in_unless_the_player_is_quicker() {
    let mut tab = open("?game=tally");
    tab.count(1);
    tab.send(Input::Blur);
    let paused_at = tab.message(PageCommand::Resume)["tick"].as_u32().unwrap();
    let beats = [350.0, 400.0, 400.0].map(|milliseconds| {
        tab.wait(milliseconds);
        tab.screen()["count"].text()
    });
    assert_eq!((beats, tab.number("tick")), (["3", "2", "1"].map(String::from), paused_at));
    tab.wait(560.0);
    assert_eq!(tab.number("tick"), paused_at + 30);

    tab.press("Escape");
    tab.press("Escape");
    tab.press("Space");
    tab.wait(105.0);
    assert_eq!((tab.number("score"), tab.number("tick")), (2, paused_at + 36));
}
