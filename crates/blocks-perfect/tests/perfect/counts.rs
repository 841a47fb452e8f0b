//! Patterns, their counts, and the limits.

use crate::{problem, report};
use blocks::perfect::{Limit, Obstacle, Pattern, PatternError, Terms};
use blocks::piece::Kind;
use blocks_perfect::Survey;
use serde_json::Value;
use std::collections::BTreeSet;

const OPENER: &str = "xxxx....xx/xxxx...xxx/xxxx..xxxx/xxxx...xxx";

#[test]
fn every_count_is_that_of_solution_finder() {
    let cases =
        include_str!("../perfect-clears.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for case in cases {
        let problem = problem(case["board"].as_str().unwrap(), case["pieces"].as_str().unwrap(), Terms::within(4));
        for report in [false, true].map(|wants_solutions| report(&problem, wants_solutions)) {
            assert!(case["solved"] == report.solved && case["of"] == report.of, "{case}: {}", report.solved);
        }
    }
}

#[test]
fn a_pattern_stands_for_distinct_queues() {
    let spelt = |text| Vec::from_iter(Pattern::parse(text).unwrap().queues().iter().map(|queue| Kind::letters(queue)));
    assert_eq!(spelt("I,[ST]p2,[^OZSTI]"), ["ISTJ", "ISTL", "ITSJ", "ITSL"]);
    assert_eq!(spelt("\u{feff} i [st]！，[jl]\r\n"), spelt("I,[ST]p2,[JL]"));
    for (text, count) in [("*", 7), ("*p4", 840), ("*!", 5040), ("*,*", 49), ("[TSZ]p2,*p2", 252), ("TIO", 1)] {
        assert_eq!(
            (BTreeSet::from_iter(spelt(text)).len(), Pattern::parse(text).unwrap().count()),
            (count, count as u64)
        );
    }
}

#[test]
fn a_bad_pattern_names_its_fault() {
    use PatternError::*;
    let faults = [
        (" , ", Empty),
        ("T,X", Misplaced { sign: 'X' }),
        ("*,p4", Misplaced { sign: 'p' }),
        ("[TS", Unclosed),
        ("[]", BadSet),
        ("[TT]", BadSet),
        ("[^IOTSZJL]", BadSet),
        ("[TS]p3", BadCount { most: 2 }),
        ("*p0", BadCount { most: 7 }),
        ("*p11", BadCount { most: 7 }),
        ("*p", BadCount { most: 7 }),
        (&"*!".repeat(29), TooLong { most: 200 }),
    ];
    for (text, fault) in faults {
        assert_eq!(Pattern::parse(text), Err(fault), "{text}");
    }
}

#[test]
fn pieces_that_come_too_late_only_multiply_the_counts() {
    let report = report(&problem(OPENER, "*!,*!", Terms::within(4)), true);
    assert_eq!((report.solved, report.of), (514 * 6 * 5040, 5040 * 5040));
    assert!(report.solutions.unwrap().iter().all(|solution| solution.solved % (6 * 5040) == 0));
}

#[test]
fn what_is_past_a_limit_is_refused_and_what_cannot_work_is_explained() {
    let refusal = |board, pattern, lines| Survey::new(&problem(board, pattern, Terms::within(lines)), false).err();
    assert!(matches!(refusal("", "*p4", 7), Some(Limit::Lines { .. })));
    assert_eq!(refusal("", "*p4,*!,*", 4), None);
    assert!(matches!(refusal("", "*p5,*!", 4), Some(Limit::Queues { .. })));
    assert!(matches!(refusal(OPENER, &"*!".repeat(9), 4), Some(Limit::Queues { .. })));
    for (board, lines, obstacle) in [
        ("x.........", 4, Obstacle::OddCells),
        (OPENER, 3, Obstacle::MoreLines { needed: 4 }),
        ("", 4, Obstacle::MorePieces { needed: 5 }),
    ] {
        let problem = problem(board, "*p4", Terms::within(lines));
        assert_eq!((problem.obstacle(), report(&problem, false).solved), (Some(obstacle), 0));
    }
}

#[test]
fn work_in_slices_shows_progress_and_comes_to_the_same() {
    let problem = problem("xxx......x/xxx......x/xxx......x/xxx......x", "*p6", Terms::within(4));
    let (mut survey, mut percents) = (Survey::new(&problem, true).unwrap(), Vec::new());
    while !survey.advance(500) {
        percents.push(survey.percent());
    }
    assert!(percents.is_sorted() && BTreeSet::from_iter(&percents).len() > 20, "{percents:?}");
    let shares = |report: blocks_perfect::Report| {
        (report.solved, Vec::from_iter(report.solutions.unwrap().into_iter().map(|one| (one.tiles, one.solved))))
    };
    assert_eq!(shares(survey.finish()), shares(report(&problem, true)));
}
