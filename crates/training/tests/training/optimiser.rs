use crate::cases::for_cases;
use training::optimiser::Optimiser;

#[test]
fn the_weights_settle_at_the_bottom_of_a_bowl_however_steep_it_is() {
    for_cases(20, (-2.0..2.0f32, -2.0..2.0f32, 10.0..10_000.0f32), |(start, bottom, steepness)| {
        let (mut optimiser, mut weights) = (Optimiser::new(1, 0.998, 0.1), [start]);
        for left in (0..1000).rev() {
            let gradient = [steepness * (weights[0] - bottom)];
            optimiser.step(&mut weights, &gradient, 0.05 * left as f32 / 1000.0);
        }
        assert!((weights[0] - bottom).abs() < 0.05, "{weights:?}");
    });
}
