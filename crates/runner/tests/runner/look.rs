//! These tests cover how a run looks: its lands, the contrast of its obstacles, an upright phone, and what is noticed
//! along the way.

use crate::table::{Table, settings};
use crate::{GAME, solution, start, survivor};
use arcade_core::text::Text;
use arcade_core::{Playback, Session};
use game_api::Subject;
use picture::Sprite;
use picture::{Area, Display, Form, Palette, Picture, pixels};
use runner::audit::Answer;
use runner::collision::SOLIDS;
use runner::obstacle::Kind;
use runner::skin::Skin;
use runner::sprites;
use runner::tuning::FIELD_WIDTH;
use runner::{Runner, audit};

const PHONE: (f32, f32) = (390.0, 560.0);

fn display((width, height): (f32, f32), palette: Palette) -> Display {
    Display { width, height, palette, ..Display::default() }
}

fn still(session: &Session, display: &Display) -> Picture {
    GAME.picture(&Subject::still(session, session.settings(), display))
}

fn places(picture: &Picture, sprites: &[Sprite]) -> Vec<(Sprite, Area)> {
    let place = |form, area| sprites.iter().find(|sprite| form == Form::Sprite(**sprite)).map(|sprite| (*sprite, area));
    picture.shapes.iter().filter_map(|shape| place(shape.form, shape.area)).collect()
}

/// Gives WCAG's relative luminance, plus the 0.05 that its ratio adds.
fn lightness([red, green, blue, _]: [u8; 4]) -> f32 {
    let linear = |value: u8| match f32::from(value) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    0.05 + 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

/// Gives, for each row of each obstacle, the contrast of its left edge with the worst colour of the scenery there.
fn edge_contrasts(session: &Session, display: &Display) -> Vec<f32> {
    let (picture, mut contrasts) = (Picture { labels: Vec::new(), ..still(session, display) }, Vec::new());
    let is_actor = |form| SOLIDS.iter().any(|solid| [Form::Sprite(*solid), Form::Silhouette(*solid)].contains(&form));
    let mut bare = picture.clone();
    bare.shapes.retain(|shape| !is_actor(shape.form));
    let [whole, bare] = [&picture, &bare].map(|picture| pixels(picture, display, &Text::to_string).unwrap());
    for (sprite, area) in
        places(&picture, &SOLIDS[5..]).into_iter().filter(|(_, area)| (100.0..540.0).contains(&area.x))
    {
        for row in 0..sprite.h {
            let is_solid =
                |x: &u16| Skin::stock().sheet.get_pixel((sprite.x + x).into(), (sprite.y + row).into())[3] > 0;
            let Some(first) = (0..sprite.w).find(is_solid) else { continue };
            let (x, y) = (area.x.round() as u32 + 2 * u32::from(first), area.y as u32 + 2 * u32::from(row));
            let edge = [x - 1, x, x + 1];
            let against = |scenery: f32| {
                let ratios = edge.map(|x| lightness(whole.get_pixel(x, y).0) / scenery);
                ratios.into_iter().fold(1.0, |best: f32, ratio| best.max(ratio).max(1.0 / ratio))
            };
            let each = edge.map(|x| against(lightness(bare.get_pixel(x, y).0)));
            contrasts.push(each.into_iter().fold(f32::INFINITY, f32::min));
        }
    }
    contrasts
}

#[test]
fn every_obstacle_stands_out_at_three_to_one_in_every_land_at_every_hour() {
    let mut playback = Playback::new(&GAME.spec, survivor("", 9000).record()).unwrap();
    let mut rows = 0;
    while !playback.is_at_end() {
        // The samples are closer together where night falls.
        let is_twilight = (660..730).contains(&playback.session().rules().score());
        playback.advance_to(playback.session().tick() + if is_twilight { 9 } else { 211 });
        for palette in [Palette::LIGHT, Palette::DARK] {
            let contrasts = edge_contrasts(playback.session(), &display((600.0, 200.0), palette));
            assert!(
                contrasts.iter().all(|contrast| *contrast >= 3.0),
                "tick {}: {contrasts:?}",
                playback.session().tick()
            );
            rows += contrasts.len();
        }
    }
    assert!(rows > 2000, "{rows}");
}

#[test]
fn a_run_passes_through_four_lands_and_round_again() {
    let far = [sprites::SPIRES, sprites::HILLS, sprites::PEAKS, sprites::VOLCANO];
    let (mut playback, mut seen) = (Playback::new(&GAME.spec, survivor("", 6500).record()).unwrap(), Vec::new());
    while playback.advance() {
        seen.push(places(&still(playback.session(), &Display::default()), &far)[0].0);
    }
    seen.dedup();
    assert_eq!(seen[..5], [far[0], far[1], far[2], far[3], far[0]]);
}

#[test]
fn an_upright_phone_has_a_large_runner_and_sees_each_obstacle_as_soon_as_a_desktop() {
    let mut playback = Playback::new(&GAME.spec, survivor("min_speed=12", 1500).record()).unwrap();
    let mut entries = 0;
    while playback.advance() {
        let (picture, run) =
            (still(playback.session(), &display(PHONE, Palette::LIGHT)), playback.session().state::<Runner>());
        assert!(places(&picture, &SOLIDS[..3]).iter().all(|(_, area)| area.h >= 44.0 && area.x > 0.0));
        let mut shown = places(&picture, &SOLIDS[5..]).into_iter().map(|(_, area)| area);
        for obstacle in &run.course.obstacles {
            let (x, first) = (obstacle.x - run.scrolled(), shown.next().unwrap());
            assert!(first.x < PHONE.0 + 0.01 && (x < FIELD_WIDTH || first.x > PHONE.0 - 0.5), "{x} is at {first:?}");
            entries += u32::from(x == FIELD_WIDTH);
            shown.by_ref().take(obstacle.count as usize - 1).for_each(drop);
        }
    }
    assert!(entries > 15);
}

/// Jumps the first obstacle `delay` ticks into the time in which that works, and gives every label that showed.
fn labels_of_a_jump(delay: fn(u32) -> u32, reduced_motion: bool) -> (Vec<String>, Table) {
    let (pass, mut table, mut labels) = (solution("mode=classic", 7, 200)[0], start("mode=classic"), Vec::new());
    assert!(pass.answer == Answer::Jump && pass.obstacle.kind != Kind::Bird);
    table.display.reduced_motion = reduced_motion;
    table.wait(pass.from + delay(pass.window));
    table.hold("jump", 0);
    for _ in 0..60 {
        table.wait(1);
        labels.extend(table.labels());
    }
    labels.dedup();
    (labels, table)
}

#[test]
fn a_near_miss_is_noticed_and_a_safe_jump_is_not_and_neither_changes_the_record() {
    assert_eq!(labels_of_a_jump(|window| window / 2, false).0, [""; 0]);
    for reduced_motion in [false, true] {
        let (labels, table) = labels_of_a_jump(|window| window - 1, reduced_motion);
        assert_eq!((labels, table.session.is_over()), (vec!["Close!".into()], false));
        let pass = solution("mode=classic", 7, 200)[0];
        let mut unseen = audit::perform(&settings(&GAME, "mode=classic"), 7, &[pass], [pass.window - 1; 2]).unwrap();
        while unseen.tick() < table.session.tick() && unseen.step() {}
        assert_eq!(unseen.record(), table.session.record());
    }
}

#[test]
fn a_landing_squashes_the_runner_unless_motion_is_reduced() {
    for (reduced_motion, is_squashed) in [(false, true), (true, false)] {
        let mut table = start("mode=classic");
        table.display.reduced_motion = reduced_motion;
        table.hold("jump", 1);
        while table.run().player.is_airborne() {
            table.wait(1);
        }
        let (_, area) = places(&table.paint(), &SOLIDS[..2])[0];
        assert_eq!(area.w > area.h * 1.3, is_squashed);
        table.wait(12);
        let (_, area) = places(&table.paint(), &SOLIDS[..2])[0];
        assert_eq!((area.w, area.h), (48.0, 48.0));
    }
}

#[test]
fn a_pennant_marks_where_the_best_run_ended_and_passing_it_is_heard() {
    let mut table = start("");
    table.best = Some(20);
    let mut marks = Vec::new();
    while table.session.rules().score() < 22 {
        table.wait(1);
        marks.extend(
            table.paint().labels.iter().map(|label| (label.text.to_string(), label.x + table.run().scrolled() as f32)),
        );
    }
    // 20 points are 800 pixels on from the runner, who starts at 40.
    assert!(marks.len() > 90 && marks.iter().all(|(words, x)| words == "Best 20" && (x - 840.0).abs() <= 1.0));
    assert_eq!((table.announcements(), table.sounds().len()), (vec!["A new best!".into()], 1));
}

#[test]
fn every_drawing_of_the_scenery_has_pixels_and_a_transparent_border() {
    use sprites::*;
    let lands = [SPIRES, MESA, BUTTE, HILLS, GROVE, OAK, PEAKS, FIRS, VOLCANO, PALMS];
    let shared = [DUNE, GRIT, CLOUD_LARGE, CLOUD_SMALL, SUN, MOON, STAR, TUFT];
    let atlas = Skin::stock().atlas();
    for sprite in lands.into_iter().chain(shared).chain((0..10).map(digit)) {
        let opaque = |margin: u32| {
            let [x, y, w, h] = [sprite.x, sprite.y, sprite.w, sprite.h].map(u32::from);
            let part = image::imageops::crop_imm(&*atlas, x - margin, y - margin, w + 2 * margin, h + 2 * margin);
            part.to_image().pixels().filter(|pixel| pixel[3] > 0).count()
        };
        assert!(opaque(0) > 0 && opaque(1) == opaque(0), "{sprite:?}");
    }
}
