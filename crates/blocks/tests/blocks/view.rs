use crate::table::session;
use crate::{GAME, player, practice, start};
use blocks::paint::layout::Layout;
use game_api::Request;
use picture::{Display, Form, Label};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_that_shows_changes_during_quiet_ticks(
        presses in prop::collection::vec((prop::sample::select(&["left", "right", "down", "cw"][..]), 0..3), 100),
    ) {
        for query in ["", "level=9&repeat=0", "mode=classic", "mode=sprint", "mode=ultra&soft_drop=0", "mode=practice"] {
            let mut table = start(query);
            // Without motion, every change of the picture is the rules' own.
            table.display.reduced_motion = true;
            for &(button, chance) in &presses {
                table.set(button, chance == 0);
                let (quiet, shown) = (table.session.rules().quiet_ticks().unwrap_or(100), table.paint().shapes);
                let (labels, steady) = (table.labels(), table.repaint_in().is_none());
                table.wait(quiet);
                prop_assert!(table.paint().shapes == shown && (!steady || table.labels() == labels), "{query}");
                table.wait(1);
            }
        }
    }
}

#[test]
fn the_page_sleeps_from_one_fall_to_the_next() {
    for (query, quiet) in [("", 59), ("mode=classic", 29)] {
        let mut table = start(query);
        assert_eq!((table.session.rules().quiet_ticks(), table.repaint_in()), (Some(quiet), None));
        table.hold("left", 60);
        table.set("left", true);
        table.wait(60);
        assert_eq!(table.session.rules().quiet_ticks(), Some(quiet), "a key held against a wall");
    }
}

#[test]
fn a_clear_is_named_sounded_and_felt_and_then_the_picture_rests() {
    let mut table = practice("x........./xxxxxx....", "i");
    table.tap("right*3 drop");
    assert!(table.labels().contains(&"Single".into()));
    assert!(table.heard.iter().any(|request| matches!(request, Request::Vibrate(_))));
    assert_eq!((table.sounds().len(), table.repaint_in()), (3 + 2, Some(0.0)));
    table.wait(90);
    assert!(!table.labels().contains(&"Single".into()));
    assert_eq!(table.repaint_in(), None);
}

#[test]
fn reduced_motion_names_a_clear_without_moving() {
    let mut table = practice("x........./xxxxxx....", "i");
    table.display.reduced_motion = true;
    table.tap("right*3 drop");
    let first = table.paint();
    table.wait(5);
    assert!(table.paint() == first && table.labels().contains(&"Single".into()));
}

#[test]
fn patterns_tell_all_seven_colours_apart() {
    let marks = |query: &str| {
        let shapes = start(&format!("mode=practice&board=ozstjli...&{query}")).paint().shapes;
        let sprite = |form| if let Form::Sprite(sprite) = form { Some((sprite.x, sprite.y)) } else { None };
        shapes.iter().filter_map(|shape| sprite(shape.form)).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(marks("patterns=1") - marks(""), 7);
}

#[test]
fn a_challenge_shows_the_rivals_score_or_lines() {
    for mode in ["marathon", "sprint"] {
        let mut rival = start(&format!("mode={mode}"));
        player::play(&mut rival, 20, false);
        let ticks = rival.session.tick();
        rival.wait(1);
        let standing = match mode {
            "sprint" => format!("{}/40", rival.game().position.tally.lines),
            _ => rival.score().to_string(),
        };
        let mut table = start(&format!("mode={mode}"));
        table.wait(ticks);
        table.race(&rival.session);
        assert!(table.labels().ends_with(&["Rival".into(), standing]));
        assert!(table.repaint_in().is_some());
    }
}

#[test]
fn everything_fits_any_canvas_with_legible_text() {
    for query in ["", "mode=classic", "mode=classic&cols=20&rows=30&gap=10", "mode=classic&cols=20&rows=8&gap=0"] {
        for (width, height, ratio) in [
            (190.0, 150.0, 1.0),
            (200.0, 250.0, 1.0),
            (320.0, 330.0, 2.0),
            (390.0, 600.0, 3.0),
            (844.0, 250.0, 2.625),
            (3840.0, 2000.0, 1.0),
        ] {
            let mut table = start(query);
            table.display = Display { width, height, ratio, ..table.display };
            table.race(&session(&GAME, query, 7));
            let (picture, canvas) = (table.paint(), table.display.area().inset(-0.01));
            for area in picture.shapes.iter().map(|shape| shape.area) {
                let inside = canvas.contains(area.x, area.y) && canvas.contains(area.x + area.w, area.y + area.h);
                assert!(inside && area.w > 0.0 && area.h > 0.0, "{query} at {width} × {height}: {area:?}");
            }
            assert!(picture.labels.iter().all(|label| label.size >= 11.0 && canvas.contains(label.x, label.y)));
        }
    }
}

#[test]
fn a_tiny_canvas_leaves_figures_out_and_keeps_its_wells() {
    for (mode, width, height) in [("practice", 204.0, 144.0), ("marathon", 204.0, 120.0), ("local", 300.0, 256.0)] {
        let mut table = start(&format!("mode={mode}"));
        table.display = Display { width, height, ..table.display };
        let labels = table.paint().labels;
        for (index, one) in labels.iter().enumerate() {
            let is_clear = |other: &Label| (one.x - other.x).abs() > 20.0 || (one.y - other.y).abs() > 9.0;
            assert!(labels[index + 1..].iter().all(is_clear), "{mode}");
        }
    }
    assert!(Layout::half(&Display { width: 150.0, height: 256.0, ..Display::default() }).pitch >= 7.0);
}

#[test]
fn classic_draws_square_cells_a_gap_apart_with_the_score_below() {
    let picture = start("mode=classic&cols=6&rows=9&gap=5").paint();
    let side = picture.shapes[2].area.w;
    let grid: Vec<_> = picture.shapes.iter().map(|shape| shape.area).skip(2).take(6 * 9).collect();
    assert!(grid.iter().all(|cell| (cell.w, cell.h) == (side, side)));
    assert_eq!((grid[1].x - grid[0].x, grid[0].y - grid[6].y), (side + 5.0, side + 5.0));
    assert!(picture.labels.len() == 2 && picture.labels.iter().all(|label| label.y > grid[0].y + side));
}

#[test]
fn a_sprint_names_its_clears_without_points_or_levels() {
    for (mode, is_scored) in [("marathon", true), ("sprint", false)] {
        let mut table = start(&format!("mode={mode}"));
        player::play(&mut table, 40, false);
        let said = table.announcements().join(" ");
        assert!(said.contains("Single"), "{said}");
        assert_eq!([said.contains('+'), said.contains("Level")], [is_scored; 2], "{said}");
    }
}

#[test]
fn the_help_tells_only_of_what_the_mode_has() {
    for (query, expected) in [
        ("", [true, true, true]),
        ("mode=classic", [false, true, false]),
        ("mode=sprint", [false, true, true]),
        ("gestures=0", [true, false, false]),
    ] {
        let mut table = start(query);
        table.device = game_api::Device::Touch;
        let help = table.help();
        assert_eq!(["T-spins", "drag", "flick"].map(|word| help.contains(word)), expected, "{query}");
    }
}

#[test]
fn the_well_has_a_thumbs_room_in_a_small_frame_and_fills_a_phone() {
    for mode in ["marathon", "classic", "sprint", "ultra", "dig", "versus", "practice"] {
        for (width, height, least) in [(262.0, 430.0, 190.0), (358.0, 430.0, 190.0), (390.0, 790.0, 300.0)] {
            // Practice has a row of tools under it.
            let height = if mode == "practice" { height - 56.0 } else { height };
            for ratio in [1.0, 2.0, 3.0] {
                let mut table = start(&format!("mode={mode}"));
                table.display = Display { width, height, ratio, ..table.display };
                let layout = table.ask(|_, scene, _| Layout::new(scene));
                // A match keeps the rival's board large enough to read.
                let least = if mode == "versus" { 190.0 } else { least };
                assert!(layout.grid.w + 2.0 * layout.rim >= least, "{mode} at {width} × {height}: {:?}", layout.grid);
                let canvas = table.display.area().inset(-0.01);
                for area in table.paint().shapes.iter().map(|shape| shape.area) {
                    let inside = canvas.contains(area.x, area.y) && canvas.contains(area.x + area.w, area.y + area.h);
                    assert!(inside, "{mode} at {width} × {height}: {area:?}");
                }
            }
        }
    }
}

#[test]
fn free_practice_gives_up_rows_to_leave_a_thumbs_room_over_the_sliders_for_handling() {
    let mut table = start("mode=practice");
    table.display = Display { width: 262.0, height: 305.0, ..table.display };
    let layout = table.ask(|_, scene, _| Layout::new(scene));
    assert_eq!((layout.pitch, layout.rows), (19.0, 13));
}

#[test]
fn rates_and_finesse_show_only_in_the_modes_about_them() {
    for (query, expected) in [
        ("mode=marathon", [false, false]),
        ("mode=ultra", [false, false]),
        ("mode=dig", [false, false]),
        ("mode=classic", [false, false]),
        ("mode=practice", [false, false]),
        ("mode=drill&drill=tki", [false, false]),
        ("mode=drill&drill=finesse", [false, true]),
        ("mode=sprint", [true, true]),
        ("mode=versus", [true, false]),
    ] {
        let mut table = start(query);
        let rows = table.ask(|view, scene, _| view.summary(scene)).map(|summary| summary.rows);
        let ending = rows.map(|rows| rows.iter().map(|(name, _)| name.to_string()).collect());
        for words in [table.labels()].into_iter().chain(ending).map(|words: Vec<String>| words.join(" ")) {
            let has_rates = ["PPS", "APM", "per second"].iter().any(|word| words.contains(word));
            assert_eq!([has_rates, words.contains("aults")], expected, "{query}: {words}");
        }
    }
}

#[test]
fn an_ending_offers_review_and_in_practice_undo_before_it() {
    for (query, expected) in [("", "review"), ("mode=classic", ""), ("mode=practice", "undo review")] {
        let mut table = start(query);
        let buttons = |table: &mut crate::Table| table.ask(|view, scene, _| view.card_buttons(scene));
        assert!(buttons(&mut table).is_empty());
        while !table.session.is_over() {
            table.tap("down*20 drop");
            table.wait(30);
        }
        let names = Vec::from_iter(buttons(&mut table).into_iter().map(|button| button.0.name));
        assert_eq!(names.join(" "), expected);
        table.command("undo", "");
        assert_eq!(table.session.is_over(), query != "mode=practice");
    }
}
