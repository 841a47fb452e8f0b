//! Links among other words.

use arcade_core::link::{after_mark, in_prose};

#[test]
fn a_link_ends_where_the_words_around_it_go_on() {
    const LINK: &str = "://example.org/?game=gomoku&moves=h8i9";
    for around in [
        "Look: https{}.",
        "(see https{})",
        "[my game](https{}), or not?",
        "<a href=\"https{}\">it</a>",
        "<https{}>",
        "看这局https{}。你呢？",
        "[https{}]",
    ] {
        assert_eq!(Vec::from_iter(in_prose(&around.replace("{}", LINK))), [LINK], "{around}");
    }
}

#[test]
fn a_link_keeps_the_brackets_and_words_of_a_file_or_a_caption() {
    for link in ["?game=gomoku#sgf=(;B[hh]C[<b>:)，\"];W[ig])", "?game=gomoku&caption=你好，世界"] {
        assert_eq!(Vec::from_iter(in_prose(&format!("Why? Try ({link})!"))), [link]);
    }
}

#[test]
fn every_link_is_found_and_no_question_is_one() {
    let found = Vec::from_iter(in_prose("Ready?Go: [?a=1](?b=2) then http://c"));
    assert_eq!(found, ["?a=1", "?b=2", "://c"]);
}

#[test]
fn a_mark_is_found_escaped_or_not() {
    for text in ["x#r=AB c", "x%23r=AB c", "100% x%23r%3DAB c", "#resume=no #r=AB c"] {
        assert_eq!(after_mark(text, "r"), Some("AB c"), "{text}");
    }
}
