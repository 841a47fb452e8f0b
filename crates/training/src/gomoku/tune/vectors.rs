//! This arithmetic is on vectors of eight floats. Sums keep one order, so that every processor gets the same weights.

use bytemuck::{cast_slice, cast_slice_mut};
use std::array::from_fn;
use std::ops::Range;
use wide::{CmpGt, f32x8};

#[inline(always)]
pub fn positive(numbers: f32x8) -> f32x8 {
    numbers.fast_max(f32x8::ZERO)
}

/// Keeps `numbers` in the lanes where `gate` is above zero.
#[inline(always)]
pub fn where_positive(gate: f32x8, numbers: f32x8) -> f32x8 {
    numbers & gate.cmp_gt(f32x8::ZERO)
}

#[inline(always)]
pub fn add(sums: &mut [f32x8], items: &[f32x8]) {
    sums.iter_mut().zip(items).for_each(|(sum, &item)| *sum += item);
}

#[inline(always)]
pub fn add_scaled(sums: &mut [f32x8], scale: f32, items: &[f32x8]) {
    sums.iter_mut().zip(items).for_each(|(sum, &item)| *sum += item * scale);
}

#[inline(always)]
pub fn dot(left: &[f32x8], right: &[f32x8]) -> f32 {
    let [a, b, c, d, e, f, g, h] = left.iter().zip(right).fold(f32x8::ZERO, |sum, (&x, &y)| sum + x * y).to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// `weights` go by input, then by output.
pub fn layer<const OUT: usize>(inputs: &[f32x8], weights: &[f32x8], biases: &[f32x8]) -> [f32x8; OUT] {
    let mut sums = from_fn(|at| biases[at]);
    for (&input, row) in cast_slice(inputs).iter().zip(weights.as_chunks::<OUT>().0) {
        add_scaled(&mut sums, input, row);
    }
    sums
}

/// Adds the gradient of the [`layer`] whose weights and biases are `parts` of `head`, and gives its inputs' errors.
pub fn layer_back<const IN: usize, const OUT: usize>(
    inputs: &[f32x8; IN],
    errors: &[f32x8; OUT],
    head: &[f32x8],
    gradient: &mut [f32x8],
    [weights, biases]: [Range<usize>; 2],
) -> [f32x8; IN] {
    add(&mut gradient[biases], errors);
    let rows = head[weights.clone()].as_chunks::<OUT>().0.iter().zip(gradient[weights].as_chunks_mut::<OUT>().0);
    let mut input_errors = [f32x8::ZERO; IN];
    for ((&input, error), (row, sums)) in
        cast_slice::<_, f32>(inputs).iter().zip(cast_slice_mut(&mut input_errors)).zip(rows)
    {
        // An input of zero was cut off, so its error goes no further.
        if input > 0.0 {
            add_scaled(sums, input, errors);
            *error = dot(row, errors);
        }
    }
    input_errors
}
