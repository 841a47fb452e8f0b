//! The tree of a study and the paths into it, with letters for steps.

use arcade_core::study::{MAX_NODES, Mark, Path, Study, Symbol};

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
    assert_eq!(study.explore(end, 0).unwrap_err().to_string(), "A study holds at most 100000 positions.");
    assert!(study.explore(Path::ROOT, 1).is_ok());
}
