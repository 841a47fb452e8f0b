//! A search for a way through a terrain in which every press has a window of several ticks. It moves the real hero, and
//! knows nothing of how a course was made.

use super::hazards::World;
use super::hero::{Deed, Flight, Hero};
use super::terrain::{Place, TILE};
use crate::{DUCK, JUMP, STOP_DUCK, STOP_JUMP};
use arcade_core::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The jump is let go within its first 60 pixels, all of which come to the same.
    Hop,
    /// The jump is held for as long as it rises.
    Leap,
    /// In the air this is a dive.
    Duck,
    Rise,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Hop, Self::Leap, Self::Duck, Self::Rise];

    pub fn actions(self) -> &'static [Action] {
        match self {
            Self::Hop => &[JUMP, STOP_JUMP],
            Self::Leap => &[JUMP],
            Self::Duck => &[STOP_DUCK, DUCK],
            Self::Rise => &[STOP_DUCK],
        }
    }
}

/// A node is a hero that has taken this many of the stars that are sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub hero: Hero,
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Nothing needs doing before the horizon.
    Wait,
    /// The move works in each tick of a window that opens after this many. No later window has a move that works.
    Make(Move, usize),
}

/// A node is known to get as far as one pixel, and not as far as another.
struct Known {
    node: Node,
    reaches: i32,
    fails: i32,
}

pub struct Solver {
    window: usize,
    /// A way that passes one of these without taking it does not count.
    stars: Vec<Place>,
    /// There is a list for each few pixels.
    known: Vec<Vec<Known>>,
    deeds: Vec<Deed>,
    /// The search may try this many more ticks. Once there are none, every way seems to fail.
    pub work_left: u32,
    /// No way has brought the hero further than this.
    furthest: Option<Hero>,
}

impl Solver {
    pub fn new(window: usize, stars: Vec<Place>, work_left: u32) -> Self {
        Self { window, stars, known: Vec::new(), deeds: Vec::new(), work_left, furthest: None }
    }

    /// Gives where the way ends, on a course that cannot be finished.
    pub fn stuck(&self) -> Option<Hero> {
        self.furthest
    }

    /// Gives the node a tick later, if it is still on its way.
    pub fn wait(&mut self, world: &World, mut node: Node) -> Option<Node> {
        self.work_left = self.work_left.checked_sub(1)?;
        self.deeds.clear();
        let result = node.hero.tick(world, &mut self.deeds);
        self.furthest = self.furthest.max(Some(node.hero));
        node.hero.holds_jump &= node.hero.flight == Flight::Jump || node.hero.is_press_waiting();
        if let Some(&star) = self.stars.get(usize::from(node.stars)) {
            node.stars += u8::from(node.hero.reaches(star));
            if node.hero.x() > (star.0 + 1) * TILE {
                return None;
            }
        }
        result.ok().map(|()| node)
    }

    /// Gives the node a tick after this move, if the move does anything now.
    pub fn make(&mut self, world: &World, mut node: Node, chosen: Move) -> Option<Node> {
        let hero = &mut node.hero;
        let is_possible = match chosen {
            Move::Hop | Move::Leap => !hero.holds_jump && hero.can_jump(&world.terrain),
            Move::Duck => hero.flight != Flight::Dive && !(hero.is_grounded() && hero.holds_duck),
            Move::Rise => hero.holds_duck && hero.flight != Flight::Dive,
        };
        is_possible.then_some(())?;
        for action in chosen.actions() {
            hero.act(*action, &world.terrain, &mut self.deeds);
        }
        self.wait(world, node)
    }

    fn known(&mut self, node: Node) -> &mut Known {
        let index = (node.hero.x() + 16 * TILE).max(0) as usize / 4;
        if self.known.len() <= index {
            self.known.resize_with(index + 1, Vec::new);
        }
        let list = &mut self.known[index];
        let place = list.iter().position(|known| known.node == node).unwrap_or(list.len());
        if place == list.len() {
            list.push(Known { node, reaches: i32::MIN, fails: i32::MAX });
        }
        &mut list[place]
    }

    /// Returns whether the node can get to the pixel `horizon`, however early or late in its window each move is made.
    pub fn reaches(&mut self, world: &World, node: Node, horizon: i32) -> bool {
        let known = self.known(node);
        known.reaches >= horizon || (known.fails > horizon && self.search(world, node, horizon, true).is_some())
    }

    pub fn works(&mut self, world: &World, node: Node, chosen: Move, horizon: i32) -> bool {
        self.make(world, node, chosen).is_some_and(|next| self.reaches(world, next, horizon))
    }

    /// Gives the first move of a way to the horizon.
    pub fn plan(&mut self, world: &World, node: Node, horizon: i32) -> Option<Plan> {
        self.search(world, node, horizon, false)
    }

    /// With `is_brief` the search stops at a node whose fate is known, and its plan says only that there is a way.
    fn search(&mut self, world: &World, node: Node, horizon: i32, is_brief: bool) -> Option<Plan> {
        // The trail is where the hero goes with no press. A window may still reach a little past a node that is lost.
        let (mut trail, mut next, mut longest, mut plan) = (Vec::new(), Some(node), usize::MAX, None);
        while let Some(node) = next.filter(|_| trail.len() < longest) {
            let known = self.known(node);
            if node.hero.x() >= horizon || (is_brief && known.reaches >= horizon) {
                plan = Some(Plan::Wait);
                break;
            } else if known.fails <= horizon {
                longest = longest.min(trail.len() + self.window - 1);
            }
            trail.push(node);
            next = self.wait(world, node);
        }
        // Windows are tried from the last. A tick in which a move fails rules out every window that holds it.
        let (mut limits, mut end) = ([trail.len(); 4], trail.len());
        while plan.is_none() && end >= self.window {
            for (chosen, limit) in Move::ALL.into_iter().zip(&mut limits) {
                if plan.is_none() && *limit >= end {
                    match (end - self.window..end).find(|tick| !self.works(world, trail[*tick], chosen, horizon)) {
                        Some(tick) => *limit = tick,
                        None => plan = Some(Plan::Make(chosen, end - self.window)),
                    }
                }
            }
            end -= 1;
        }
        let safe = match plan {
            Some(Plan::Make(_, wait)) => wait + 1,
            Some(Plan::Wait) => trail.len(),
            None => 0,
        };
        for (index, node) in trail.into_iter().enumerate() {
            let known = self.known(node);
            if index < safe {
                known.reaches = known.reaches.max(horizon)
            } else {
                known.fails = known.fails.min(horizon)
            }
        }
        plan
    }
}
