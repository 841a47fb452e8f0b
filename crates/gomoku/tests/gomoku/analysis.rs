//! The deep look at a position, and a game's mistakes, with the real engine.

use crate::ENGINES;
use crate::json::Json;
use crate::review::from_sheet;
use crate::tab::{Browser, Tab, english};
use crate::view::open;
use game_api::study::StudyCommand;
use gomoku::view::Command;
use shell::boundary::Input;

/// Black has three closed threes, and wins by fours from k8.
const FOURS: &str = "mode=review&setup_black=h8i8j8k9k10&setup_white=g8a1a3a5k12&moves=k11a7";

pub fn answer(tab: &mut Tab, most: usize) {
    for _ in 0..most {
        if tab.question.is_some() {
            tab.answer_with(ENGINES);
        }
    }
}

fn report(tab: &Tab) -> String {
    english(&tab.screen()["comment"])
}

#[test]
fn analysis_lists_three_moves_and_goes_on_for_as_long_as_it_is_shown() {
    let mut tab = open("mode=review&moves=h8i9");
    tab.click("Analyse");
    answer(&mut tab, 6);
    let lines: Vec<String> = report(&tab).lines().map(String::from).collect();
    assert!(
        lines.len() == 4 && lines[3].starts_with("For Black · depth ") && lines[3].ends_with("k nodes/s"),
        "{lines:?}"
    );
    assert!(lines[..3].iter().all(|line| line.contains("% · ")), "{lines:?}");
    assert!(tab.question.take().is_some());
    tab.send(Input::Visible(false));
    tab.send(Input::EngineAnswer("j9 chance 600 1 1 j9".into()));
    assert_eq!(tab.question, None);
}

#[test]
fn a_forced_win_is_numbered_and_the_lack_of_one_is_said() {
    let mut tab = open(FOURS);
    from_sheet_once_answered(&mut tab, "Find a win by fours");
    assert!(report(&tab).starts_with("Black wins by fours: 1.\u{a0}k8 2.\u{a0}"), "{}", report(&tab));
    let mut tab = open("mode=review&moves=h8a1i8o1j9a15j10o15");
    from_sheet_once_answered(&mut tab, "Find a win by fours");
    assert!(report(&tab).starts_with("Black has no win by fours"), "{}", report(&tab));
    from_sheet_once_answered(&mut tab, "Find a win by threats");
    assert!(report(&tab).starts_with("Black wins by threats: 1.\u{a0}"), "{}", report(&tab));
}

fn from_sheet_once_answered(tab: &mut Tab, button: &str) {
    answer(tab, 1);
    from_sheet(tab, button);
    answer(tab, 5);
}

#[test]
fn a_review_says_what_the_losing_move_allowed_and_sets_it_as_a_puzzle() {
    // Black's two pairs meet at j8, and only White's last move could have parted them.
    let mut tab = open("mode=review&setup_black=h8i8j9j10&setup_white=c3d3e4e5h9i9&first=white&moves=o15j8");
    answer(&mut tab, 10);
    tab.order(StudyCommand::Seek, "1");
    assert_eq!(tab.status(), "White lost it at move 1, o15. This allowed a double three at j8");
    from_sheet(&mut tab, "Try it as a puzzle");
    assert_eq!([tab.state()["mode"].text(), tab.detail("to_move"), tab.detail("goal")], ["puzzle", "white", "open"]);
}

#[test]
fn a_mistake_as_a_puzzle_is_solved_by_every_move_that_is_no_mistake() {
    let mut review = open("mode=review&moves=h8i7i8g8h9h7g7f9j10i6f6j5");
    answer(&mut review, 20);
    review.order(Command::Retry, "8");
    // Only i6 and e10 stop White's open three.
    for (point, goal) in [("i6", "solved"), ("e10", "solved"), ("j10", "failed"), ("j7", "failed"), ("a1", "failed")] {
        let mut tab = Browser::default().open(review.link());
        tab.play(point);
        for _ in 0..2 {
            answer(&mut tab, 1);
            tab.wait(1000.0);
        }
        tab.reload();
        assert_eq!(tab.detail("goal"), goal, "{point}");
    }
}

#[test]
fn a_move_is_judged_beside_the_authors_by_the_measure_of_a_review() {
    for (best, tried, goal) in [(600, 400, "solved"), (600, 350, "failed"), (100, 70, "failed"), (70, 40, "solved")] {
        let mut tab = open("mode=puzzle&accept=sound&sgf=(;AB[hh]AW[ig];B[gg])");
        tab.play("j8");
        tab.send(Input::EngineAnswer(format!("g9 chance {best} 1 1 g9\nj8 chance {tried} 1 1 j8")));
        tab.wait(1000.0);
        assert_eq!(tab.detail("goal"), goal, "{best} {tried}");
        tab.press("KeyZ");
        assert_eq!([tab.moves(), tab.detail("goal")], ["", "open"]);
    }
}
