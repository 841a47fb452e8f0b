use picture::wrap;

#[test]
fn lines_break_at_spaces_and_within_a_word_only_where_they_must() {
    assert_eq!(wrap("one two three\n\n four ", 5.0), ["one two", "three", "four"]);
    assert_eq!(wrap("aaaaaaaaaa bb", 5.0), ["aaaaaaa", "aaa bb"]);
    assert_eq!(wrap("a 黑棋活三，白棋", 5.0), ["a 黑棋活", "三，白棋"]);
}

/// Measuring the line again for each of these spaces would take hours.
#[test]
fn a_long_run_of_spaces_is_one_break_and_pushes_no_word_out_of_the_picture() {
    for space in [" ", "\t", "\u{a0}", "\u{3000}"] {
        assert_eq!(wrap(&format!("a b{}c d", space.repeat(2_000_000)), 20.0), ["a b", "c d"], "{space:?}");
    }
}
