//! This module runs the network in floats, and finds the gradient of its losses over some samples.

use super::dataset::Sample;
use super::losses::Losses;
use super::vectors::{add, add_scaled, dot, layer, layer_back, positive, where_positive};
use bytemuck::{cast_slice, cast_slice_mut};
use gomoku_engine::regions::{self, REGIONS};
use gomoku_engine::variant::{ROLES, Variant};
use gomoku_engine::weights::*;
use std::array::from_fn;
use std::ops::Range;
use wide::{CmpLt, f32x8};

/// The value's error and the swings' count this many times the policy's.
const VALUE_WEIGHT: f32 = 4.0;
const SWING_WEIGHT: f32 = 0.6;
const ROW: usize = CHANNELS / 8;
const MOST_ROOT: f32 = MOST_SQUARED as f32 / ROW_STEPS;
const REGION_POOLING: f32 = 2.0 * POOLING;
const REGION_SHARE: f32 = 1.0 / REGIONS_A_POINT as f32;

type Lanes = [f32x8; VECTORS];
type Region = [f32x8; REGIONAL.len()];
type Inputs = [f32x8; INPUTS / 8];

/// Gives the vectors that hold these parameters.
const fn at(part: Range<usize>) -> Range<usize> {
    part.start / 8..part.end / 8
}

fn aligned(numbers: &[f32]) -> Vec<f32x8> {
    numbers.as_chunks().0.iter().copied().map(f32x8::new).collect()
}

/// A model holds the weights, as one batch reads them.
pub struct Model {
    /// Each variant's lines have, for each view, the rows that they sum.
    parts: Vec<[Vec<u16>; 2]>,
    /// The rows are as their file will hold them, so that training allows for the rounding.
    rows: Vec<f32x8>,
    /// Each role has a head.
    heads: Vec<Vec<f32x8>>,
}

impl Model {
    pub fn new(weights: &Weights) -> Self {
        let mut parts = vec![[Vec::new(), Vec::new()]; Variant::ALL.len() * LINES];
        for (variant, parts) in Variant::ALL.into_iter().zip(parts.chunks_exact_mut(LINES)) {
            for_each_line(variant, |line, view, rows| {
                parts[line][view as usize] = rows.iter().map(|&row| row as u16).collect();
            });
        }
        let mut model = Self { parts, rows: Vec::new(), heads: Vec::new() };
        model.load(weights);
        model
    }

    pub fn load(&mut self, weights: &Weights) {
        self.rows = aligned(&weights.0[ROWS]);
        self.rows.iter_mut().for_each(|row| *row = (*row * ROW_STEPS).round_int().round_float() / ROW_STEPS);
        self.heads = (0..ROLES).map(|role| aligned(&weights.head(role))).collect();
    }

    /// Tells where the rows of one half of a line's lanes start. `key` is twice its place in `parts`, plus the mover's
    /// colour.
    fn rows_of(&self, key: usize, half: usize) -> impl Iterator<Item = usize> {
        self.parts[key / 2][(key + half) % 2].iter().map(|&row| usize::from(row) * ROW)
    }
}

/// A line that the samples have met has its lanes as the mover sees them, and their gradient.
struct Line {
    lanes: Lanes,
    gradient: Lanes,
    key: usize,
}

struct FreePoint {
    lanes: Lanes,
    slots: [usize; 4],
    regions: [usize; REGIONS_A_POINT],
}

/// The errors say how the losses change with a head's inputs, and with each move's score.
struct Errors {
    inputs: Inputs,
    moves: Vec<f32>,
    policy: Inputs,
}

pub struct Gradient {
    pub losses: Losses,
    /// The sums are laid out as the weights are.
    sums: Vec<f32x8>,
    /// Each role has a head's gradient.
    heads: Vec<Vec<f32x8>>,
    lines: Vec<Line>,
    /// Each key has its line's place in `lines`.
    slots: Vec<Option<u32>>,
    points: Vec<FreePoint>,
    regions: Vec<Region>,
}

impl Gradient {
    pub fn new() -> Self {
        Self {
            losses: Losses::default(),
            sums: vec![f32x8::ZERO; PARAMETERS / 8],
            heads: vec![vec![f32x8::ZERO; HEAD / 8]; ROLES],
            lines: Vec::new(),
            slots: vec![None; 2 * Variant::ALL.len() * LINES],
            points: Vec::new(),
            regions: Vec::new(),
        }
    }

    pub fn sums(&self) -> &[f32] {
        cast_slice(&self.sums)
    }

    /// Replaces the gradient with that of `samples`, and adds their losses.
    pub fn compute(&mut self, model: &Model, samples: impl Iterator<Item = Sample>) {
        for sample in samples {
            let role = sample.variant.role(sample.to_move);
            let inputs = self.pool(model, &sample, &model.heads[role]);
            let errors = self.through_head(&sample, &inputs, &model.heads[role], role);
            self.back_to_lines(&errors, &model.heads[role], role);
        }
        self.sums.fill(f32x8::ZERO);
        for line in &self.lines {
            self.slots[line.key] = None;
            for (half, error) in line.gradient.as_chunks::<ROW>().0.iter().enumerate() {
                model.rows_of(line.key, half).for_each(|row| add(&mut self.sums[row..][..ROW], error));
            }
        }
        self.lines.clear();
        for (role, head) in self.heads.iter_mut().enumerate() {
            add(&mut self.sums[at(SHARED_HEAD)], head);
            add_scaled(&mut self.sums[at(CORRECTIONS)][role * CORRECTED / 8..], CORRECTION, &head[..CORRECTED / 8]);
            head.fill(f32x8::ZERO);
        }
    }

    #[inline(never)]
    fn meet(&mut self, model: &Model, key: usize) -> u32 {
        let mut lanes = Lanes::default();
        for (half, lanes) in lanes.as_chunks_mut::<ROW>().0.iter_mut().enumerate() {
            model.rows_of(key, half).for_each(|row| add(lanes, &model.rows[row..][..ROW]));
        }
        self.lines.push(Line { lanes, gradient: Lanes::default(), key });
        *self.slots[key].insert(self.lines.len() as u32 - 1)
    }

    /// Fills `points` and `regions`, and gives the head's inputs.
    fn pool(&mut self, model: &Model, sample: &Sample, head: &[f32x8]) -> Inputs {
        let first_key = 2 * sample.variant as usize * LINES + sample.to_move as usize;
        let (mut board, mut excess) = (Lanes::default(), Region::default());
        self.points.clear();
        self.regions.clear();
        self.regions.resize(regions::count(sample.variant.size()), Region::default());
        for &(cell, lines) in &sample.points {
            let mut slots = [0; 4];
            for (slot, line) in slots.iter_mut().zip(lines) {
                let key = first_key + 2 * usize::from(line);
                *slot = self.slots[key].unwrap_or_else(|| self.meet(model, key)) as usize;
            }
            let [a, b, c, d] = slots.map(|slot| &self.lines[slot].lanes);
            let mut lanes: Lanes = from_fn(|at| positive((a[at] + b[at]) + (c[at] + d[at])));
            for vector in SQUARED {
                let root = lanes[vector].fast_min(MOST_ROOT.into());
                lanes[vector] = root * root;
            }
            add(&mut board, &lanes);
            let regions = regions::holding(cell);
            regions.iter().for_each(|&region| add(&mut self.regions[region], &REGIONAL.map(|at| lanes[at])));
            self.points.push(FreePoint { lanes, slots, regions });
        }
        let thresholds = &head[at(THRESHOLDS)];
        for region in &self.regions {
            add(&mut excess, &from_fn::<_, { REGIONAL.len() }, _>(|at| positive(region[at] - thresholds[at])));
        }
        from_fn(|at| if at < VECTORS { board[at] / POOLING } else { excess[at - VECTORS] / REGION_POOLING })
    }

    /// Adds the losses, and their gradient by the head's parameters.
    fn through_head(&mut self, sample: &Sample, inputs: &Inputs, head: &[f32x8], role: usize) -> Errors {
        let first: [_; FIRST / 8] = layer(inputs, &head[at(FIRST_WEIGHTS)], &head[at(FIRST_BIASES)]).map(positive);
        let uncut: [_; SECOND / 8] = layer(&first, &head[at(SECOND_WEIGHTS)], &head[at(SECOND_BIASES)]);
        let second = uncut.map(positive);
        let policy: Inputs = layer(&first, &head[at(POLICY_WEIGHTS)], &head[at(POLICY_BIASES)]);
        let (of_first, of_second) = head[at(VALUE_WEIGHTS)].split_at(first.len());
        let value = dot(&first, of_first) + dot(&second, of_second) + cast_slice::<_, f32>(head)[VALUE_BIAS.start];
        let value_error = VALUE_WEIGHT * self.losses.add_value(value, sample.chance);
        let (moves, policy_error) = self.score_moves(sample, &policy);

        let gradient = &mut self.heads[role];
        cast_slice_mut::<_, f32>(gradient)[VALUE_BIAS.start] += value_error;
        add_scaled(&mut gradient[at(VALUE_WEIGHTS)], value_error, &first);
        add_scaled(&mut gradient[at(VALUE_WEIGHTS)][first.len()..], value_error, &second);
        let mut second_error: [_; SECOND / 8] = from_fn(|at| where_positive(second[at], of_second[at] * value_error));
        // The swings are taken before the cut at zero, so that these units cannot die.
        let units = [RISE_UNIT, FALL_UNIT];
        let swings = units.map(|unit| cast_slice(&uncut)[unit]);
        for (unit, error) in units.into_iter().zip(self.losses.add_swings(swings, value, sample.chance)) {
            cast_slice_mut::<_, f32>(&mut second_error)[unit] += SWING_WEIGHT * error;
        }
        let by_second = layer_back(&first, &second_error, head, gradient, [SECOND_WEIGHTS, SECOND_BIASES].map(at));
        let by_policy = layer_back(&first, &policy_error, head, gradient, [POLICY_WEIGHTS, POLICY_BIASES].map(at));
        let first_error: [_; FIRST / 8] =
            from_fn(|at| where_positive(first[at], of_first[at] * value_error + by_second[at] + by_policy[at]));
        let inputs = layer_back(inputs, &first_error, head, gradient, [FIRST_WEIGHTS, FIRST_BIASES].map(at));
        Errors { inputs, moves, policy }
    }

    /// Gives the gradient of the policy's loss by each move's score, and by the weights that gave the scores.
    fn score_moves(&mut self, sample: &Sample, policy: &Inputs) -> (Vec<f32>, Inputs) {
        let Some(best) = sample.best else { return Default::default() };
        let seen = |point: &FreePoint| -> Inputs {
            let [a, b, c, d] = point.regions.map(|region| &self.regions[region]);
            let around = |at: usize| ((a[at] + b[at]) + (c[at] + d[at])) * REGION_SHARE;
            from_fn(|at| if at < VECTORS { point.lanes[at] } else { around(at - VECTORS) })
        };
        let moves = &self.points[..sample.moves];
        let errors = self.losses.add_policy(moves.iter().map(|point| dot(&seen(point), policy)).collect(), best);
        let mut policy_error = Inputs::default();
        errors.iter().zip(moves).for_each(|(&error, point)| add_scaled(&mut policy_error, error, &seen(point)));
        (errors, policy_error)
    }

    fn back_to_lines(&mut self, errors: &Errors, head: &[f32x8], role: usize) {
        let (thresholds, threshold_errors) = (&head[at(THRESHOLDS)], &mut self.heads[role][at(THRESHOLDS)]);
        let mut region_errors = [Region::default(); REGIONS];
        for (error, region) in region_errors.iter_mut().zip(&self.regions) {
            *error =
                from_fn(|at| where_positive(region[at] - thresholds[at], errors.inputs[VECTORS + at] / REGION_POOLING));
            add_scaled(threshold_errors, -1.0, error);
        }
        for (&error, point) in errors.moves.iter().zip(&self.points) {
            let error: Region = from_fn(|at| errors.policy[VECTORS + at] * (error * REGION_SHARE));
            point.regions.iter().for_each(|&region| add(&mut region_errors[region], &error));
        }
        let by_board: Lanes = from_fn(|at| errors.inputs[at] / POOLING);
        for (index, point) in self.points.iter().enumerate() {
            let mut error = by_board;
            add_scaled(&mut error, errors.moves.get(index).copied().unwrap_or(0.0), &errors.policy);
            for region in point.regions {
                REGIONAL.iter().zip(region_errors[region]).for_each(|(&vector, part)| error[vector] += part);
            }
            for vector in SQUARED {
                let square = point.lanes[vector];
                error[vector] *= (square.sqrt() * 2.0) & square.cmp_lt(MOST_ROOT * MOST_ROOT);
            }
            let error: Lanes = from_fn(|at| where_positive(point.lanes[at], error[at]));
            point.slots.iter().for_each(|&slot| add(&mut self.lines[slot].gradient, &error));
        }
    }
}
