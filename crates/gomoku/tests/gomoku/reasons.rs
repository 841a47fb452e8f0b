//! What a hint and a review say and draw, with the real engine.

use crate::analysis::answer;
use crate::gomoku::point;
use crate::review::analysed_as;
use crate::tab::{Tab, english};
use crate::view::{open, resize};
use game_api::study::StudyCommand;
use gomoku::paint::layout::{Beside, Layout};
use shell::boundary::Effect;

/// Tells whether a band runs under the stones from one point to another.
pub fn has_band(tab: &mut Tab, beside: Beside, from: &str, to: &str) -> bool {
    tab.wait(1000.0);
    let layout = Layout::new(tab.app.frame().1, 15, true, beside);
    let [(left, top), (right, bottom)] = [from, to].map(|name| layout.at(point(name)));
    let is_near = |one: f32, other: f32| (one - other).abs() < 0.1;
    tab.app.frame().0.shapes.iter().map(|shape| shape.area).any(|area| {
        let (x, y) = area.centre();
        is_near(2.0 * x, left + right)
            && is_near(2.0 * y, top + bottom)
            && is_near(area.w - area.h, (right - left).hypot(bottom - top))
            && area.h > layout.spacing
    })
}

#[test]
fn a_hint_says_and_draws_what_its_move_does_until_the_next_move() {
    let mut tab = open("mode=local&moves=h8g8i8a1j8a3k8");
    tab.click("hint");
    assert!(!has_band(&mut tab, Beside::Players, "h8", "k8"));
    answer(&mut tab, 1);
    assert_eq!(tab.status(), "Try l8, which blocks the four");
    assert!(tab.announcements().contains(&tab.status()) && has_band(&mut tab, Beside::Players, "h8", "k8"));
    tab.play("l8");
    assert!(!has_band(&mut tab, Beside::Players, "h8", "k8"));
}

#[test]
fn a_review_explains_the_move_that_was_played_and_the_better_one() {
    let mut tab = open("mode=review&moves=h8i7i8g8h9h7g7f9j10i6f6j5");
    answer(&mut tab, 30);
    tab.order(StudyCommand::Seek, "8");
    let status = tab.status();
    assert!(
        status.contains("at move 9, j10. Better: ") && status.contains(", which blocks the open three"),
        "{status}"
    );
    assert!(tab.announcements().contains(&status) && has_band(&mut tab, Beside::Graph, "f9", "h7"));
    tab.click("moves");
    let mut labels = tab.controls().into_iter().map(|control| english(&control["label"]));
    let played = "9. Black j10, which leaves the open three unblocked. This allowed ";
    assert!(labels.any(|label| label.starts_with(played) && label.contains("which blocks the open three")));
}

#[test]
fn a_move_of_the_readers_own_is_explained_too() {
    let mut tab = open("mode=review&moves=h8h9i8i9j9");
    tab.click("back");
    tab.play("j8");
    answer(&mut tab, 3);
    assert!(tab.status().ends_with(" · j8 makes an open three"), "{}", tab.status());
    assert!(has_band(&mut tab, Beside::Graph, "h8", "j8"));
}

#[test]
fn the_graph_names_the_sides_the_moves_and_the_turning_point() {
    for (width, height) in [(390.0, 640.0), (800.0, 500.0)] {
        let mut tab = analysed_as(&["g8 chance 400", "k8 win 3", "l8 loss 2", "l8 win 1"]);
        tab.order(StudyCommand::Seek, "2");
        resize(&mut tab, width, height);
        tab.wait(100.0);
        let panel = Layout::new(tab.app.frame().1, 15, true, Beside::Graph).panel.unwrap();
        let labels = tab
            .effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Labels(labels) = effect { Some(labels) } else { None });
        let inside = labels.unwrap().iter().filter(|label| panel.contains(label.x as f32 / 4.0, label.y as f32 / 4.0));
        let words = Vec::from_iter(inside.map(|label| label.text.to_string()));
        for expected in ["White 60%", "Black 40%", "Turning point", "0", "2", "6"] {
            assert!(words.iter().any(|word| word == expected), "{expected} in {words:?}");
        }
    }
}
