//! Searches that follow every way at once: for dead ends, and for how far one fixed jump gets.

use crate::adventure::hazards::World;
use crate::adventure::hero::{Flight, Hero};
use crate::adventure::solver::{Move, Node, Solver};
use crate::adventure::terrain::SIGHT;
use crate::{DUCK, JUMP, STOP_DUCK, STOP_JUMP};
use std::collections::BTreeSet;

/// Dives multiply the ways, and those a tick or two apart land together.
const TICKS_A_DIVE: usize = 3;

/// Gives a hero on the ground who can see a way on as far as a phone shows, and yet can never finish.
pub fn unseen_dead_end(world: &World, finish: i32, window: usize) -> Option<Hero> {
    let [mut careful, mut perfect] = [window, 1].map(|window| Solver::new(window, Vec::new(), u32::MAX));
    let (mut nodes, mut standing) =
        (BTreeSet::from([Node { hero: Hero::start(&world.terrain), stars: 0 }]), Vec::new());
    for tick in 0.. {
        let mut next = BTreeSet::new();
        for node in nodes.into_iter().filter(|node| node.hero.x() < finish) {
            standing.extend(node.hero.is_grounded().then_some(node));
            let is_tried = |chosen: &Move| *chosen != Move::Duck || node.hero.is_grounded() || tick % TICKS_A_DIVE == 0;
            next.extend(Move::ALL.into_iter().filter(is_tried).filter_map(|chosen| careful.make(world, node, chosen)));
            next.extend(careful.wait(world, node));
        }
        nodes = next;
        if nodes.is_empty() {
            break;
        }
    }
    // The last come first, so that each search soon meets what is known.
    let lost = standing.into_iter().rev().filter(|node| {
        !careful.reaches(world, *node, finish)
            && careful.reaches(world, *node, finish.min(node.hero.x() + SIGHT))
            && !perfect.reaches(world, *node, finish)
    });
    lost.last().map(|node| node.hero)
}

/// Returns whether a player lasts for `ticks` or gets to `finish`, with perfect timing but only a duck on the ground and a
/// jump that is always held for `hold` ticks.
pub fn fixed_jump_lasts(world: &World, hold: u32, ticks: u32, finish: i32) -> bool {
    let (mut heroes, deeds) = (BTreeSet::from([(Hero::start(&world.terrain), 0)]), &mut Vec::new());
    for _ in 0..ticks {
        let mut next = BTreeSet::new();
        for &(hero, held) in &heroes {
            let presses = [
                (JUMP, !hero.holds_jump && hero.can_jump(&world.terrain)),
                (DUCK, hero.is_grounded()),
                (STOP_DUCK, true),
            ];
            for press in
                presses.into_iter().filter(|(_, is_tried)| *is_tried).map(|(press, _)| Some(press)).chain([None])
            {
                let (mut hero, held) = (hero, if press == Some(JUMP) { 0 } else { held });
                if press.is_some_and(|press| !hero.act(press, &world.terrain, deeds)) {
                    continue;
                }
                if held >= hold || hero.flight != Flight::Jump {
                    hero.act(STOP_JUMP, &world.terrain, deeds);
                }
                deeds.clear();
                if hero.tick(world, deeds).is_ok() {
                    next.insert((hero, (held + 1) * u32::from(hero.holds_jump)));
                }
            }
        }
        heroes = next;
        if heroes.first().is_none_or(|(hero, _)| hero.x() >= finish) {
            break;
        }
    }
    !heroes.is_empty()
}
