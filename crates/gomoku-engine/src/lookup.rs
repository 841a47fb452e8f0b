//! Every line's shapes and every combination's threat are worked out once for each rule, so that a move only looks them
//! up.

use super::line::{Key, RULE_ARMS, arms, reach};
use super::shape::{Shape, ShapePair, Shapes, is_restricted};
use super::threat::Threat;
use super::window::Line;
use gomoku::board::{Rule, Stone};
use std::sync::OnceLock;

pub struct Lookup {
    /// The shapes go by [`Key::for_rules`].
    shapes: Box<[ShapePair; RULE_ARMS * RULE_ARMS]>,
    /// The threats go by colour and [`Shapes::combination`].
    threats: [[Threat; Shapes::COMBINATIONS]; 2],
}

impl Lookup {
    pub fn of(rule: Rule) -> &'static Self {
        // The tables are boxed, or they would be part of the wasm file.
        static BY_RULE: [OnceLock<Box<Lookup>>; Rule::ALL.len()] = [const { OnceLock::new() }; Rule::ALL.len()];
        BY_RULE[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    fn new(rule: Rule) -> Self {
        let mut lookup =
            Self { shapes: boxed(ShapePair::default()), threats: [[Threat::None; Shapes::COMBINATIONS]; 2] };
        let used = arms(reach(rule));
        let halves = [Stone::Black, Stone::White].map(|stone| Line::halves(used, stone));
        for (behind, pairs) in lookup.shapes.chunks_exact_mut(RULE_ARMS).take(used).enumerate() {
            for (ahead, pair) in pairs.iter_mut().take(used).enumerate() {
                let shape = |stone: Stone| {
                    let halves = &halves[stone as usize];
                    Shape::of(halves[behind][0].join(halves[ahead][1]), rule, stone)
                };
                *pair = ShapePair::new(shape(Stone::Black), shape(Stone::White));
            }
        }
        for stone in [Stone::Black, Stone::White] {
            for (combination, threat) in lookup.threats[stone as usize].iter_mut().enumerate() {
                *threat = Threat::of(Shapes::of_combination(combination), is_restricted(rule, stone));
            }
        }
        lookup
    }

    /// Gives a point's shapes once one of its lines has this key.
    pub fn reshape(&self, shapes: Shapes, line: usize, key: Key) -> Shapes {
        shapes.with(line, self.shapes[key.for_rules()])
    }

    pub fn threat(&self, shapes: Shapes, stone: Stone) -> Threat {
        self.threats[stone as usize][shapes.combination(stone)]
    }
}

/// Builds an array on the heap, as a large one would overflow the wasm's stack.
pub fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().ok().expect("a vector of that length")
}
