use crate::table::{Table, session};
use crate::{GAME, start, survivor};
use game_api::Request;
use picture::Sprite;
use picture::{Area, Display, Form};
use runner::collision::SOLIDS;
use runner::sprites;

fn places(table: &mut Table, sprites: &[Sprite]) -> Vec<Area> {
    let shapes = table.paint().shapes.into_iter();
    shapes
        .filter(|shape| sprites.iter().any(|sprite| shape.form == Form::Sprite(*sprite)))
        .map(|shape| shape.area)
        .collect()
}

#[test]
fn a_fast_display_shows_even_motion_between_ticks() {
    let mut table = start("mode=classic&acceleration=0");
    table.wait(200);
    let mut positions = Vec::new();
    for _ in 0..5 {
        table.wait(1);
        for quarter in 0..4 {
            table.between = quarter as f32 / 4.0;
            positions.push(places(&mut table, &SOLIDS[5..])[0].x);
        }
    }
    let step = 6.5 * 50.0 / 240.0;
    assert!(positions.windows(2).all(|pair| (pair[0] - pair[1] - step).abs() < 0.01), "{positions:?}");
    assert_eq!(table.repaint_in(), Some(0.0));
}

#[test]
fn a_crash_shows_its_pose_is_heard_and_felt_and_then_rests() {
    let mut table = start("");
    while !table.session.is_over() {
        table.wait(1);
    }
    assert_eq!((places(&mut table, &[sprites::DINO_CRASH]).len(), table.sounds().len()), (1, 1));
    assert!(matches!(table.heard.last(), Some(Request::Vibrate(_))));
    table.wait(30);
    assert_eq!(table.repaint_in(), None);
    let summary = table.ask(|view, scene, _| view.summary(scene)).unwrap();
    assert!(summary.title.to_string().ends_with('!') && summary.rows[1].1.to_string() == "0");
}

#[test]
fn a_crash_while_ducking_is_drawn_ducking_where_it_touched() {
    let mut table = start("");
    table.set("duck", true);
    table.wait(1000);
    let (dinosaur, obstacle) =
        (places(&mut table, &[sprites::DINO_DUCK_CRASH])[0], places(&mut table, &SOLIDS[5..])[0]);
    assert!(table.session.is_over() && dinosaur.x + dinosaur.w > obstacle.x);
}

#[test]
fn a_rival_who_stopped_without_a_crash_is_no_longer_racing() {
    let (mut table, mut rival) = (start(""), start(""));
    rival.wait(30);
    for expected in ["Racing".into(), format!("Rival {}", rival.session.rules().score())] {
        table.wait(20);
        table.race(&rival.session);
        assert_eq!(table.labels(), [expected]);
    }
}

#[test]
fn every_hundred_points_chime_and_are_announced() {
    let mut table = Table::resuming(&GAME, survivor("", 500));
    while table.session.rules().score() < 100 {
        assert!(!table.session.is_over() && table.announcements().is_empty());
        let near = table.run().ahead().next().is_some_and(|next| next.rectangle(table.run().scrolled()).x < 150);
        table.set("jump", near && !table.run().player.is_airborne());
        table.wait(1);
    }
    assert_eq!((table.announcements(), table.sounds().last().unwrap().len()), (vec!["100 points".into()], 2));
}

#[test]
fn slow_can_be_played_by_ear() {
    for reaction in [12, 18] {
        let mut table = start("slow=1");
        let mut answers = std::collections::BTreeMap::new();
        while table.session.tick() < 8000 {
            let tick = table.session.tick();
            assert!(!table.session.is_over(), "tick {tick}, reacting in {reaction}");
            for cue in table.sounds().iter().filter(|sound| sound[0].wave == game_api::Wave::Sine) {
                let (button, held) = if cue.len() == 1 { ("jump", 20) } else { ("duck", 40) };
                answers.extend([((tick + reaction, button), true), ((tick + reaction + held, button), false)]);
            }
            table.heard.clear();
            for button in ["duck", "jump"] {
                answers.remove(&(tick, button)).into_iter().for_each(|down| table.set(button, down));
            }
            table.wait(1);
        }
    }
}

#[test]
fn night_falls_in_endless_alone() {
    let moons = |query, ticks| places(&mut Table::resuming(&GAME, survivor(query, ticks)), &[sprites::MOON]).len();
    assert_eq!([moons("", 3500), moons("", 4400), moons("", 5500), moons("mode=classic", 4400)], [0, 1, 0, 0]);
}

#[test]
fn the_rivals_ghost_runs_alongside_and_is_left_where_it_fell() {
    let mut table = start("");
    let mut rival = start("");
    rival.hold("jump", 10);
    table.wait(10);
    table.race(&rival.session);
    let (ghost, player) = (places(&mut table, &[sprites::DINO_JUMP])[0], places(&mut table, &SOLIDS[..2])[0]);
    assert!(ghost.x == player.x && ghost.y < player.y - 60.0);

    let mut table = Table::resuming(&GAME, survivor("", 600));
    let mut rival = session(&GAME, "", 7);
    while rival.step() {}
    let label = format!("Rival {}", rival.rules().score());
    table.race(&rival);
    assert_eq!((places(&mut table, &[sprites::DINO_CRASH]), table.labels()), (vec![], vec![label]));
}

#[test]
fn debug_hits_shows_both_rectangles_and_while_they_overlap_both_crops() {
    let mut table = start("debug=hits");
    table.wait(60);
    assert_eq!(
        table.paint().shapes.iter().filter(|shape| shape.stroke > 0.0).count(),
        1 + start("").paint().shapes.iter().filter(|shape| shape.stroke > 0.0).count()
    );
    table.wait(1000);
    let picture = table.paint();
    let outlined = |area: Area| picture.shapes.iter().any(|shape| shape.stroke > 0.0 && shape.area == area);
    let obstacle = places(&mut table, &SOLIDS[5..])[0];
    assert!(outlined(obstacle) && outlined(places(&mut table, &[sprites::DINO_CRASH])[0]));
    let solid = picture.shapes.iter().filter(|shape| matches!(shape.form, Form::Sprite(_)) && shape.colour.0[3] == 255);
    let crops = solid.filter_map(|shape| shape.clip).filter(|clip| clip.w < 200.0);
    let [player, other] = crops.collect::<Vec<_>>()[..] else { panic!("two crops") };
    assert!((player.y, player.w, player.h) == (other.y, other.w, other.h) && player.x + player.w < other.x);
}

#[test]
fn any_stage_is_filled_from_top_to_bottom_with_few_shapes_and_the_same_field() {
    let mut table = Table::resuming(&GAME, survivor("", 4400));
    for (width, height) in [(190.0, 150.0), (600.0, 200.0), (390.0, 700.0), (844.0, 200.0), (3840.0, 2000.0)] {
        table.display = Display { width, height, ..table.display };
        let shapes = table.paint().shapes;
        assert!(shapes.len() <= 70, "{} shapes at {width} × {height}", shapes.len());
        let covered = |y| shapes.iter().any(|shape| shape.area.contains(width / 2.0, y) && shape.area.w >= width / 2.0);
        assert!((0..20).all(|band| covered(0.5 + (height - 1.0) * band as f32 / 19.0)));
        // An upright stage shows the same field with its far part smaller, which `look.rs` checks.
        let across = shapes[0].area.w / places(&mut table, &SOLIDS[..2])[0].w * 48.0;
        assert!((across - if height > 0.7 * width { 415.0 } else { 600.0 }).abs() < 0.5, "{across}");
    }
}
