use arcade_core::Clock;

fn ticks_in_a_minute(hertz: u32) -> u32 {
    let mut clock = Clock::starting(0.0);
    // Timestamps are rounded to a tenth of a millisecond, as browsers round them.
    (1..=60 * hertz)
        .map(|frame| clock.take_due((f64::from(frame) * 10_000.0 / f64::from(hertz)).round() / 10.0, 0))
        .sum()
}

#[test]
fn a_minute_is_3600_ticks_at_any_refresh_rate() {
    for hertz in [30, 60, 75, 120, 144, 240] {
        assert_eq!(ticks_in_a_minute(hertz), 3600, "{hertz} Hz");
    }
}

#[test]
fn at_60_hz_every_frame_has_exactly_one_tick() {
    let mut clock = Clock::starting(0.0);
    assert!((1..2000).all(|frame| clock.take_due((f64::from(frame) * 1000.0 / 60.0).floor(), 0) == 1));
}

#[test]
fn a_stall_is_dropped_but_a_chosen_sleep_is_not() {
    let mut clock = Clock::starting(0.0);
    assert_eq!(clock.take_due(60_000.0, 0), 6);
    assert_eq!(clock.take_due(60_017.0, 0), 1);
    assert_eq!(clock.take_due(60_517.0, 29), 30);
    assert_eq!(clock.take_due(100.0, 0), 0);
}
