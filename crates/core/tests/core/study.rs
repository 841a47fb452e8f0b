//! The tree of a study and the paths into it, with letters for steps.

use arcade_core::study::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn abc() -> Study<char> {
    Study::from_main_line("abc".chars()).unwrap()
}

fn spell(study: &Study<char>, path: Path) -> String {
    study.steps(path).into_iter().collect()
}

#[test]
fn a_path_walks_the_main_line() {
    let study = abc();
    assert_eq!(study.main_line().collect::<String>(), "abc");
    assert_eq!([0, 2, 3, usize::MAX].map(|steps| spell(&study, study.main_path(steps))), ["", "ab", "abc", "abc"]);
    let second = study.main_path(2);
    assert_eq!((second.depth(), second.main_depth(), second.is_on_main_line()), (2, 2, true));
    assert_eq!((study.step(second), study.parent(second)), (Some(&'b'), Some(study.main_path(1))));
    assert_eq!((study.step(Path::ROOT), study.parent(Path::ROOT)), (None, None));
}

#[test]
fn exploring_adds_a_last_branch_and_leaves_the_main_line() {
    let mut study = abc();
    let (fork, main) = (study.main_path(1), study.main_path(2));
    let [x, y] = ['x', 'y'].map(|step| study.explore(fork, step).unwrap());
    let deeper = study.explore(x, 'c').unwrap();
    assert_eq!(study.children(fork), [main, x, y]);
    assert_eq!(spell(&study, deeper), "axc");
    assert_eq!((deeper.depth(), deeper.main_depth(), deeper.is_on_main_line()), (3, 1, false));
    assert_eq!(study.line_from(x).collect::<Vec<_>>(), [x, deeper]);
    assert_eq!(study.main_line().collect::<String>(), "abc");
}

#[test]
fn exploring_a_known_step_follows_it() {
    let mut study = abc();
    assert_eq!(study.explore(Path::ROOT, 'a').unwrap(), study.main_path(1));
    assert_eq!(study, abc());
    assert!(!study.add(Path::ROOT, 'a').unwrap().is_on_main_line());
}

#[test]
fn exploring_from_the_end_makes_the_main_line_longer() {
    let mut study = abc();
    assert!(study.explore(study.main_path(3), 'd').unwrap().is_on_main_line());
    assert_eq!(study.main_line().collect::<String>(), "abcd");
}

#[test]
fn exploring_from_the_end_of_a_finished_game_leaves_it_as_it_was() {
    let mut study = abc();
    study.facts.result = Some("0".into());
    let [d, again, e] = ['d', 'd', 'e'].map(|step| study.explore(study.main_path(3), step).unwrap());
    assert_eq!((spell(&study, d).as_str(), d.main_depth()), ("abcd", 2));
    assert_eq!((again, study.parent(e)), (d, study.parent(d)));
    assert_eq!(study.main_line().collect::<String>(), "abc");
}

#[test]
fn notes_belong_to_one_node_of_one_study() {
    let mut study = abc();
    let (before, path) = (study.clone(), study.main_path(2));
    study.notes_mut(path).marks.push(Mark { column: 1, row: 2, symbol: Symbol::Cross });
    assert_eq!([1, 2, 3].map(|steps| study.notes(study.main_path(steps)).marks.len()), [0, 1, 0]);
    assert!(before.notes(path).marks.is_empty());
}

#[test]
fn the_deepest_study_works_and_refuses_one_more_node() {
    let mut study = Study::from_main_line(1..MAX_NODES).unwrap();
    let end = study.main_path(usize::MAX);
    assert_eq!(study.steps(end).len(), MAX_NODES - 1);
    assert!(study.clone() == study);
    assert_eq!(study.explore(end, 0).unwrap_err(), StudyError::TooManyPositions { limit: 100_000 });
    assert!(study.explore(Path::ROOT, 1).is_ok());
}

/// Any letter may be played but `!`, and a word of five letters ends the game.
#[derive(Clone, Debug, PartialEq)]
struct Word(String);

impl Playable for Word {
    type Step = char;
    type Refusal = char;

    fn code(letter: char) -> u32 {
        letter.into()
    }

    fn step(code: u32) -> Option<char> {
        char::from_u32(code)
    }

    fn play(&mut self, letter: char) -> Result<(), char> {
        (letter != '!' && self.0.len() < 5).then(|| self.0.push(letter)).ok_or(letter)
    }

    fn result_code(&self) -> Option<String> {
        (self.0.len() == 5).then(|| "0".into())
    }

    fn has_point(&self, (column, _): (u8, u8)) -> bool {
        column < 3
    }
}

fn opened() -> Review<Word> {
    let mut study = abc();
    let (x, faulty) = (study.add(Path::ROOT, 'x').unwrap(), study.add(Path::ROOT, '!').unwrap());
    study.notes_mut(x).lines.push(Line { from: (0, 0), to: (1, 2), is_arrow: true });
    study.notes_mut(faulty).properties.push(Property { name: "N".into(), values: vec!["Kept".into()] });
    Review::new(Word(String::new()), study).unwrap()
}

/// Gives every node's steps and notes, and whether it is the reader's.
fn outline(review: &Review<Word>) -> Vec<(String, Notes, bool)> {
    let (study, mut pending, mut nodes) = (review.study(), vec![Path::ROOT], Vec::new());
    while let Some(path) = pending.pop() {
        nodes.push((spell(study, path), study.notes(path).clone(), review.is_readers(path)));
        pending.extend(study.children(path));
    }
    nodes
}

fn work_on(review: &mut Review<Word>, (kind, number): (u8, u8)) -> Result<(), StudyError> {
    let change = match kind {
        0..3 => return review.play(['a', 'b', 'x', '!'][usize::from(number % 4)], kind == 0),
        3 => Change::Go(review.along(usize::from(number % 6))),
        4 => Change::Go(review.branches().last().copied().or(review.next()).unwrap_or_default()),
        5 => Change::Comment("五".repeat(number.into())),
        6 => Change::Mark(Pen::ALL[usize::from(number % 6)], (number % 4, 1)),
        7 => Change::Annotate(Annotation::ALL.get(usize::from(number)).copied()),
        8 => Change::Prune,
        _ => Change::Promote,
    };
    review.apply(change)
}

fn work() -> impl Strategy<Value = Vec<(u8, u8)>> {
    prop::collection::vec((0..10_u8, 0..12_u8), 0..40)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_edits_and_the_route_bring_a_review_back_and_a_refusal_changes_nothing(work in work()) {
        let mut review = opened();
        for step in work {
            let before = (review.edits(), review.cursor);
            if work_on(&mut review, step).is_err() {
                prop_assert_eq!((review.edits(), review.cursor), before);
            }
            prop_assert_eq!(&review.position().0, &spell(review.study(), review.cursor));
            prop_assert_eq!(&review.game().0, &review.study().main_line().collect::<String>());
        }
        let mut again = opened();
        again.apply(Change::Restore(review.edits())).unwrap();
        again.apply(Change::Return(review.route())).unwrap();
        prop_assert_eq!((outline(&again), &again.study().facts), (outline(&review), &review.study().facts));
        prop_assert_eq!((again.position(), again.edits()), (review.position(), review.edits()));
    }

    #[test]
    fn damaged_edits_are_refused_or_make_a_tree(work in work(), at: prop::sample::Index, byte in 0..12_u8) {
        let (mut review, mut again) = (opened(), opened());
        work.into_iter().chain([(5, 1)]).for_each(|step| _ = work_on(&mut review, step));
        let mut edits = review.edits();
        *at.get_mut(&mut edits) = byte;
        match again.apply(Change::Restore(edits)) {
            Ok(()) => prop_assert_eq!(&again.game().0, &again.study().main_line().collect::<String>()),
            Err(_) => prop_assert_eq!(outline(&again), outline(&opened())),
        }
    }
}

#[test]
fn a_step_is_inserted_and_removed_without_those_that_follow_it() {
    let mut study = abc();
    let inserted = study.insert(study.main_path(1), 'x').unwrap();
    assert_eq!((spell(&study, study.main_path(4)).as_str(), inserted), ("axbc", study.main_path(2)));
    study.remove(study.main_path(1));
    assert_eq!((spell(&study, study.main_path(9)).as_str(), study.main_path(9).main_depth()), ("xbc", 3));
}
