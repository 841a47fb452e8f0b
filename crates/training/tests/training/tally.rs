use training::contest::Tally;

/// Plays each pair of results the given number of times, as a new sample each time.
fn tally(pairs: &[([usize; 2], usize)]) -> Tally<usize> {
    let mut tally = Tally::default();
    for (sample, pair) in pairs.iter().flat_map(|&(pair, times)| vec![pair; times]).enumerate() {
        pair.into_iter().for_each(|half_points| tally.add(sample, half_points));
    }
    tally
}

#[test]
fn the_score_has_its_error_bar() {
    // The squares add up to 100 × 0.25² + 0.75² + 0.25² = 6.875, and 1.96 × √(6.875 / 101 / 100) = 0.051.
    let text = tally(&[([2, 2], 50), ([2, 0], 40), ([1, 1], 10)]).to_string();
    assert_eq!(text, "140 won, 40 lost, 20 drawn: 75.0 % ± 5.1, +191 Elo");
}

#[test]
fn repeating_a_sample_does_not_narrow_the_error_bar() {
    let mut repeated = Tally::default();
    for round in 0..40 {
        [2, 2 * (round % 2)].into_iter().for_each(|half_points| repeated.add(round % 4, half_points));
    }
    let once = tally(&[([2, 2], 2), ([2, 0], 2)]).to_string();
    assert_eq!(repeated.to_string(), once.replace("6 won, 2 lost", "60 won, 20 lost"));
}

#[test]
fn the_sequential_test_waits_for_evidence() {
    for (wins, losses, verdict) in [(3, 0, "undecided"), (200, 100, "stronger"), (100, 200, "no stronger")] {
        let line = tally(&[([2, 2], wins), ([0, 0], losses)]).verdict(10);
        assert!(line.starts_with(&format!("sequential test: {verdict} (")), "{line}");
    }
}
