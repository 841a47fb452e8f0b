use crate::runner;
use arcade_core::Rules;
use runner::collision::{Body, SOLIDS, size};
use runner::obstacle::{Kind, Obstacle};
use runner::skin::Skin;
use runner::tuning::{BIRD_LIFTS, FINE, PLAYER_X, ZOOM};
use runner::{DUCK, JUMP};

pub fn is_opaque(skin: &Skin, body: Body, x: i32, y: i32) -> bool {
    let (w, h) = size(body.sprite);
    let (x, y) = (x - body.x, y - body.y);
    let alpha = || {
        skin.sheet.get_pixel(u32::from(body.sprite.x) + (x / ZOOM) as u32, u32::from(body.sprite.y) + (y / ZOOM) as u32)
            [3]
    };
    (0..w).contains(&x) && (0..h).contains(&y) && alpha() != 0
}

#[test]
fn collision_agrees_with_a_naive_check_at_every_offset_of_every_pair() {
    let (skin, mut hits, mut near_misses) = (Skin::stock(), 0, 0);
    for first in SOLIDS.map(|sprite| Body { sprite, x: 0, y: 0 }) {
        let (w, h) = size(first.sprite);
        let pixels: Vec<_> =
            (0..w * h).map(|n| (n % w, n / w)).filter(|(x, y)| is_opaque(&skin, first, *x, *y)).collect();
        for sprite in SOLIDS {
            for (x, y) in (-size(sprite).0 - 1..=w + 1).flat_map(|x| (-size(sprite).1 - 1..=h + 1).map(move |y| (x, y)))
            {
                let second = Body { sprite, x, y };
                let naive = pixels.iter().any(|(x, y)| is_opaque(&skin, second, *x, *y));
                assert_eq!(skin.masks.touch(first, second), naive, "{first:?} {second:?}");
                hits += u32::from(naive);
                near_misses += u32::from(!naive && first.rectangle().overlap(second.rectangle()).is_some());
            }
        }
    }
    assert!(hits > 100_000 && near_misses > 100_000, "{hits} {near_misses}");
}

/// Old records replay only against these very pixels. New art needs a new rules version, not a new number here.
#[test]
fn the_masks_never_change() {
    assert_eq!(Skin::stock().masks.digest(), 14_946_257_250_712_809_443);
}

#[test]
fn nothing_tunnels_at_the_greatest_speed() {
    let mut grazes = 0;
    for (kind, lift) in [(Kind::Sprout, 0), (Kind::Saguaro, 0), (Kind::Bird, BIRD_LIFTS[2])] {
        for x in 90..700 {
            let mut run = runner("min_speed=20&max_speed=20", 0);
            let obstacle = Obstacle { kind, count: 1, lift, x };
            run.course.obstacles.push(obstacle);
            run.act(JUMP, &mut Vec::new()).unwrap();
            while !run.crashed && run.ticks < 45 {
                let (before, mut free) = (run.clone(), run.clone());
                free.course.obstacles.clear();
                free.tick(&mut Vec::new());
                run.tick(&mut Vec::new());
                // A contact is deep if, at any of many moments within the tick, it stays when the player is a pixel
                // off.
                let touches = |part: i64, slack: (i32, i32)| {
                    let scrolled = (before.distance + (free.distance - before.distance) * part / 64) / i64::from(FINE);
                    let height = before.player.height + (free.player.height - before.player.height) * part as i32 / 64;
                    let y = free.body().y + free.player.height / FINE - height / FINE + slack.1;
                    let body = Body { y, x: PLAYER_X + slack.0, ..free.body() };
                    obstacle.bodies(free.ticks, scrolled as i32).any(|other| Skin::stock().masks.touch(body, other))
                };
                let deep = (1..=64).any(|part| {
                    [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().all(|slack| touches(part, slack))
                });
                assert!(run.crashed || !deep, "{kind:?} at {x}");
                grazes += u32::from(run.crashed && !touches(64, (0, 0)));
            }
            assert!(
                !run.crashed
                    || obstacle.bodies(run.ticks, run.scrolled()).any(|other| run.skin.masks.touch(run.body(), other))
            );
        }
    }
    assert!(grazes > 0, "some of these hits fall wholly between two ticks");
}

#[test]
fn the_three_birds_are_jumped_ducked_and_run_under() {
    let survives = |lift, action| {
        (200..220).all(|x| {
            let mut run = runner("min_speed=10", 0);
            run.course.obstacles.push(Obstacle { kind: Kind::Bird, count: 1, lift, x });
            let _ = Option::map(action, |action| run.act(action, &mut Vec::new()));
            (0..60).all(|_| {
                run.tick(&mut Vec::new());
                !run.crashed
            })
        })
    };
    let outcomes = BIRD_LIFTS.map(|lift| [None, Some(DUCK), Some(JUMP)].map(|action| survives(lift, action)));
    assert_eq!(outcomes, [[false, false, true], [false, true, true], [true, true, false]]);
}
