//! Players for the audit. Each sees no further than a phone shows, and plays a real session.

use crate::STOP_JUMP;
use crate::adventure::Adventure;
use crate::adventure::hero::Flight;
use crate::adventure::solver::{Move, Node, Plan, Solver};
use crate::adventure::terrain::{SIGHT, TILE, tile_at};
use arcade_core::{Random, Session};

/// A person acts on what they saw this many ticks ago, and misses their moment by `SCATTER` hundredths of a tick, as a
/// standard deviation. These are 250 and 40 ms.
const REACTION: i32 = 15;
const SCATTER: i32 = 240;
/// A person prefers a move with more room, and aims at the middle of at most `AIMED` ticks.
const PERSONS_WINDOWS: [usize; 4] = [14, 10, 6, 2];
const AIMED: usize = 22;

/// This is how a pilot's session went.
pub struct Flown {
    pub session: Session,
    /// No move had fewer ticks than this in which it would have worked.
    pub least_window: Option<usize>,
}

fn node_of(session: &Session) -> Node {
    let run: &Adventure = session.state();
    Node { hero: run.hero, stars: if run.finish().is_some() { run.tally.stars as u8 } else { 0 } }
}

/// Gives the pixel up to which a player knows the way, in whole tiles.
fn horizon(session: &Session, sight: i32) -> i32 {
    let run: &Adventure = session.state();
    (tile_at(run.hero.x().saturating_add(sight)) * TILE).min(run.finish().unwrap_or(i32::MAX))
}

/// Returns false once the run is over.
fn step(session: &mut Session) -> bool {
    session.step();
    let hero = session.state::<Adventure>().hero;
    // A press that waits for the landing keeps its button down.
    if hero.holds_jump && hero.flight != Flight::Jump && !hero.is_press_waiting() {
        let _ = session.act(STOP_JUMP);
    }
    !session.is_over()
}

fn press(session: &mut Session, chosen: Move) {
    // A move may start with the release of a button that is up.
    chosen.actions().iter().for_each(|action| _ = session.act(*action));
}

/// Counts the ticks up to the last of `nodes` in which a move works.
fn width(solver: &mut Solver, session: &Session, nodes: &[Node], chosen: Move, horizon: i32) -> usize {
    let world = &session.state::<Adventure>().world;
    nodes.iter().rev().take(AIMED).take_while(|node| solver.works(world, **node, chosen, horizon)).count()
}

/// Plays until the end or for `ticks`, late in each window by each of `delays` in turn. With `seeks_stars` it knows the
/// whole level, as a player does who has come back for them.
pub fn fly(mut session: Session, ticks: u32, window: usize, delays: [usize; 2], seeks_stars: bool) -> Flown {
    let stars = if seeks_stars { session.state::<Adventure>().world.terrain.stars() } else { Vec::new() };
    let (mut solver, sight) = (Solver::new(window, stars, u32::MAX), if seeks_stars { i32::MAX } else { SIGHT });
    let (mut since_move, mut least_window, mut moves) = (Vec::new(), None::<usize>, 0);
    let mut planned = (i32::MIN, 0);
    while session.tick() < ticks && !session.is_over() {
        let (node, horizon) = (
            Node { stars: node_of(&session).stars * u8::from(seeks_stars), ..node_of(&session) },
            horizon(&session, sight),
        );
        if horizon != planned.0 || session.tick() >= planned.1 {
            match solver.plan(&session.state::<Adventure>().world, node, horizon) {
                None => break,
                Some(Plan::Wait) => planned = (horizon, u32::MAX),
                Some(Plan::Make(chosen, 0)) => {
                    let earlier = width(&mut solver, &session, &std::mem::take(&mut since_move), chosen, horizon);
                    least_window = Some(least_window.unwrap_or(usize::MAX).min(window + earlier));
                    (0..delays[moves % 2]).for_each(|_| _ = step(&mut session));
                    press(&mut session, chosen);
                    step(&mut session);
                    (moves, planned) = (moves + 1, (i32::MIN, 0));
                    continue;
                }
                Some(Plan::Make(_, wait)) => planned = (horizon, session.tick() + wait as u32),
            }
        }
        since_move.push(node);
        step(&mut session);
    }
    Flown { session, least_window }
}

/// Plays as a careful person does, who takes the easiest way and mistimes every press a little.
pub fn play_as_person(mut session: Session, ticks: u32, person: u64) -> Session {
    let mut random = Random::new(person, 1);
    // The sum of twelve even numbers from 0 to 1 is nearly normal, with a deviation of 1.
    let mut error = || ((0..12).map(|_| random.below(1001) as i32).sum::<i32>() - 6000) * SCATTER / 1000;
    let mut solvers = PERSONS_WINDOWS.map(|window| Solver::new(window, Vec::new(), u32::MAX));
    let (mut lateness, mut seen, mut intent) = (error(), i32::MIN, None);
    while session.tick() < ticks {
        let (world, node) = (&session.state::<Adventure>().world, Node { stars: 0, ..node_of(&session) });
        let horizon =
            horizon(&session, SIGHT - REACTION * i32::from(world.terrain.column(tile_at(node.hero.x())).pace) / 10);
        // Once a window is near, the person has made up their mind.
        let is_committed =
            intent.is_some_and(|(_, aim): (Move, i32)| aim - 100 * session.tick() as i32 <= 100 * REACTION / 3);
        if horizon != seen && !is_committed {
            seen = horizon;
            intent = solvers
                .iter_mut()
                .zip(PERSONS_WINDOWS)
                .find_map(|(solver, window)| {
                    let Plan::Make(chosen, wait) = solver.plan(world, node, horizon)? else { return Some(None) };
                    let trail: Vec<Node> = std::iter::successors(Some(node), |node| solver.wait(world, *node))
                        .take(wait + window)
                        .collect();
                    let width = width(solver, &session, &trail, chosen, horizon) as i32;
                    Some(Some((chosen, 100 * (session.tick() as i32 + trail.len() as i32 - 1) - 50 * (width - 1))))
                })
                .flatten();
        }
        if let Some((chosen, _)) = intent.filter(|(_, aim)| 100 * session.tick() as i32 + 50 > aim + lateness) {
            press(&mut session, chosen);
            (lateness, seen, intent) = (error(), i32::MIN, None);
        }
        if !step(&mut session) {
            break;
        }
    }
    session
}
