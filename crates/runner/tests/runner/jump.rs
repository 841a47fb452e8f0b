use crate::json::Json;
use crate::start;
use crate::table::Table;
use game_api::PointerPhase::{Down, Up};
use runner::tuning::FINE;

/// Waits for the landing, and gives the greatest height and the ticks that it took.
fn flight(table: &mut Table) -> (i32, u32) {
    let (mut peak, from) = (0, table.session.tick());
    while table.run().player.is_airborne() {
        assert!(table.run().body().y >= 0 && table.session.tick() < from + 100);
        peak = peak.max(table.run().player.height / FINE);
        table.wait(1);
    }
    (peak, table.session.tick() - from)
}

/// Gives the height and the ticks of a jump whose button is down for `held` ticks.
fn arc(query: &str, held: u32) -> (i32, u32) {
    let mut table = start(query);
    table.hold("jump", held);
    let (peak, ticks) = flight(&mut table);
    (peak, held + ticks)
}

#[test]
fn classic_has_one_arc_and_no_duck() {
    assert_eq!([0, 5, 12].map(|held| arc("mode=classic", held)), [(106, 38); 3]);
    assert_eq!(arc("mode=classic&min_speed=20&max_speed=20", 1), (106, 38));
    let mut table = start("mode=classic");
    table.set("duck", true);
    assert!(!table.run().player.is_ducking());
}

#[test]
fn an_endless_jump_follows_the_press_and_slow_floats() {
    assert_eq!([1, 5, 12].map(|held| arc("", held)), [(54, 26), (80, 32), (94, 35)]);
    assert_eq!([1, 12].map(|held| arc("slow=1", held)), [(52, 35), (93, 49)]);
}

#[test]
fn duck_in_the_air_falls_fast_and_lands_ducking() {
    let mut table = start("");
    table.hold("jump", 14);
    table.set("duck", true);
    assert!(flight(&mut table).1 <= 10);
    assert_eq!(table.session.rules().detail()["player"].text(), r#"{"x":40,"y":146,"w":60,"h":30}"#);
    table.set("jump", true);
    assert_eq!(flight(&mut table), arc("", 12), "the newer button wins");
}

#[test]
fn a_press_just_before_landing_counts_and_an_earlier_one_does_not() {
    for query in ["", "mode=classic"] {
        let air = arc(query, 1).1;
        for (early, jumps) in [(1, 2), (7, 2), (8, 1)] {
            let mut table = start(query);
            table.hold("jump", 1);
            table.wait(air - 1 - early);
            table.hold("jump", 0);
            table.wait(early);
            assert_eq!(table.run().player.jumps, jumps, "{query}: {early}");
        }
    }
}

#[test]
fn a_touch_on_the_canvas_is_the_jump_button() {
    for held in [1, 12] {
        let mut table = start("");
        table.touch(Down, 300.0, 300.0);
        table.wait(held);
        table.touch(Up, 300.0, 300.0);
        assert_eq!(held + flight(&mut table).1, arc("", held).1);
    }
}

#[test]
fn the_runner_comes_down_whenever_its_buttons_are_let_go() {
    for (held, duck) in (0..40).flat_map(|held| [(held, false), (held, true)]) {
        let mut table = start("");
        table.set("jump", true);
        table.wait(held);
        table.set("duck", duck);
        table.set("jump", false);
        table.set("duck", false);
        table.wait(36);
        assert_eq!(table.session.rules().detail()["player"].text(), r#"{"x":40,"y":128,"w":48,"h":48}"#);
    }
}
