//! These tests run `arcade blocks perfect` as a user runs it.

use crate::bot::blocks;
use crate::json::{Json, parse};
use blocks::board::Board;
use blocks::fumen::{self, Fumen, Page};

const OPENER: &str = "xxxx....xx/xxxx...xxx/xxxx..xxxx/xxxx...xxx";
/// A half turn opens more ways on this board.
const FLIPPED: &str = "x....xxxxx/x...xxxxxx/xx...xxxxx/xxx..xxxxx";

fn perfect(board: &str, options: &str) -> (i32, String, String) {
    blocks(&Vec::from_iter(["perfect", board].into_iter().chain(options.split(' '))), b"")
}

fn solved(board: &str, options: &str) -> u64 {
    parse(&perfect(board, options).1)["solved"].as_u64().unwrap()
}

#[test]
fn a_board_or_a_fumen_gets_its_count() {
    let mut study = Fumen::default();
    study.add(Page::of(Board::parse(OPENER).unwrap(), None), String::new()).unwrap();
    let code = fumen::write(&study).unwrap();
    for board in [OPENER, &OPENER.replace('/', "\r\n"), &code, &format!("https://example.org/?{code}")] {
        let (code, printed, errors) = perfect(board, "--pieces *p4");
        assert_eq!((code, parse(&printed), errors.as_str()), (0, parse(r#"{"solved": 514, "of": 840}"#), ""));
    }
}

#[test]
fn lines_and_half_turns_count_only_when_asked_for() {
    let well = "xxxxxxxx../xxxxxxxx../xxxxxxxx../xxxxxxxx../xxxxxxxx../xxxxxxxx..";
    assert_eq!([solved(well, "--pieces OOO"), solved(well, "--pieces OOO --lines 6")], [0, 1]);
    assert!(perfect(well, "--pieces OOO").2.contains("at least 6 lines"));
    assert!(solved(FLIPPED, "--pieces *p4 --flip") > solved(FLIPPED, "--pieces *p4"));
}

#[test]
fn each_solution_is_a_fumen_that_ends_with_an_empty_board() {
    let result = parse(&perfect(OPENER, "--pieces *p4 --solutions").1);
    let studies = Vec::from_iter(result["solutions"].members().map(|code| fumen::read(&code.text()).unwrap()));
    assert_eq!(studies.len(), 18);
    for study in studies {
        assert!(study.count() == 3 && study.page(0).board == Board::parse(OPENER).unwrap());
        assert!(study.page(2).settled().height() == 0 && study.remark(0).ends_with("/840)"));
    }
}

#[test]
fn bad_input_and_a_pattern_past_the_limit_are_refused_with_the_cause() {
    for (board, options, cause) in [
        ("xxx", "--pieces *p4", "neither a fumen nor a board"),
        ("v115@9g", "--pieces *p4", "age 1"),
        (OPENER, "--pieces *q4", "“q” is out of place"),
        (OPENER, "--pieces *p4 --lines 7", "1..=6"),
        ("", "--pieces *p5,*!", "the limit is 5000000"),
        ("", "--pieces *!,*p4 --solutions", "more than 9999 solutions"),
    ] {
        let (code, printed, errors) = perfect(board, options);
        assert!(code != 0 && printed.is_empty() && errors.contains(cause), "{options}: {errors}");
    }
}
