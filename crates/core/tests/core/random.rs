use arcade_core::Random;

/// Every record depends on these numbers.
#[test]
fn the_generator_is_pinned() {
    let draws = |seed, index| {
        let mut random = Random::new(seed, index);
        [(); 4].map(|()| random.below(1_000_000))
    };
    assert_eq!(
        [draws(0, 0), draws(7, 3), draws((1 << 53) - 1, u64::MAX)],
        [[560831, 892616, 52537, 708060], [384361, 12532, 107819, 299609], [563543, 61419, 615770, 244008]]
    );
}

#[test]
fn a_range_reaches_both_ends_evenly() {
    let (mut random, mut counts) = (Random::new(1, 0), [0_u32; 5]);
    for _ in 0..50_000 {
        counts[(random.between(-2, 2) + 2) as usize] += 1;
    }
    assert!(counts.iter().all(|count| count.abs_diff(10_000) < 400), "{counts:?}");
}
