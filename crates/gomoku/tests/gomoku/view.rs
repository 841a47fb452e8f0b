//! Playing on screen: by finger, mouse and keys, against the computer and in puzzles.

use crate::ENGINES;
use crate::gomoku::point;
use crate::review::facts;
use crate::tab::{Browser, Tab, english};
use game_api::PointerPhase::{self, Cancel, Down, Up};
use game_api::{Command, DialogKind, Pointer, Service};
use gomoku::advice::{Goal, Request};
use gomoku::board::Board;
use gomoku::paint::layout::{Beside, Layout};
use picture::Display;
use shell::boundary::{Colours, Effect, Input};

pub fn open(query: &str) -> Tab {
    Browser::default().open(&format!("?game=gomoku&{query}"))
}

pub fn resize(tab: &mut Tab, width: f32, height: f32) {
    tab.send(Input::Display { width, height, ratio: 1.0, colours: Colours::default(), reduced_motion: false });
}

/// Presses `aside` spacings to the right of a crossing of the usual board, and ends the press with `end`.
fn press(tab: &mut Tab, name: &str, aside: f32, touch: bool, end: PointerPhase) {
    let layout = Layout::new(tab.app.frame().1, 15, true, Beside::Players);
    let (x, y) = layout.at(point(name));
    press_at(tab, (x + aside * layout.spacing, y), touch, end);
}

pub fn press_at(tab: &mut Tab, (x, y): (f32, f32), touch: bool, end: PointerPhase) {
    for phase in [Down, end] {
        tab.send(Input::Pointer(Pointer { id: 1, phase, x, y, touch, at: tab.now }));
    }
}

fn questions(tab: &Tab) -> Vec<String> {
    tab.all(|effect| if let Effect::AskEngine { question, .. } = effect { Some(question.clone()) } else { None })
}

#[test]
fn the_board_fits_every_canvas_and_every_crossing_can_be_hit() {
    let canvases = [(190.0, 150.0), (300.0, 200.0), (390.0, 640.0), (640.0, 330.0), (700.0, 700.0), (3840.0, 2000.0)];
    for ((width, height), size) in canvases.into_iter().flat_map(|canvas| (9..=20).map(move |size| (canvas, size))) {
        for (ratio, has_graph) in [(1.0, false), (1.25, true), (3.0, false)] {
            let display = Display { width, height, ratio, ..Display::default() };
            let layout = Layout::new(&display, size, true, if has_graph { Beside::Graph } else { Beside::Players });
            for area in [Some(layout.board), layout.panel].into_iter().flatten() {
                assert!(
                    display.area().contains(area.x, area.y)
                        && display.area().contains(area.x + area.w, area.y + area.h)
                );
            }
            assert!(layout.panel.is_some() || !has_graph);
            for point in Board::new(size).unwrap().points() {
                let (spot, (x, y)) = (layout.spot(point, 1.0), layout.at(point));
                assert!(
                    layout.board.contains(spot.x, spot.y) && layout.board.contains(spot.x + spot.w, spot.y + spot.h)
                );
                assert_eq!(layout.hit(x + 0.3 * layout.spacing, y, 0.5), Some(point));
            }
        }
    }
}

#[test]
fn a_press_outside_the_radius_or_on_a_stone_does_nothing() {
    let mut tab = open("mode=local&hit_radius=0.2");
    for (name, aside) in [("a1", 0.3), ("h8", 0.15), ("h8", 0.0), ("o1", 0.6)] {
        press(&mut tab, name, aside, false, Up);
    }
    assert_eq!(tab.moves(), "h8");
}

#[test]
fn a_finger_previews_on_a_small_board_and_places_at_once_on_a_large_one() {
    let mut tab = open("mode=local");
    press(&mut tab, "h8", 0.0, true, Up);
    press(&mut tab, "i8", 0.0, true, Up);
    assert_eq!([tab.moves(), tab.status()], ["", "Tap it again to place the stone"]);
    press(&mut tab, "i8", 0.2, true, Up);
    assert_eq!(tab.moves(), "i8");
    resize(&mut tab, 1000.0, 1000.0);
    press(&mut tab, "b2", 0.0, true, Cancel);
    press(&mut tab, "a1", 0.0, true, Up);
    assert_eq!(tab.moves(), "i8 a1");
}

#[test]
fn the_keyboard_plays_and_a_screen_reader_hears_it_all() {
    let mut tab = open("mode=local&size=9");
    for key in ["Enter", "ArrowRight", "ArrowLeft", "Enter"] {
        tab.press(key);
    }
    tab.click("moves");
    tab.fill("move", " A 1 ");
    let heard = [
        "Black to move",
        "Click a crossing, or aim with the arrows and place the stone",
        "Black plays e5.",
        "White to move",
        "f5, empty",
        "e5, Black",
        "There is already a stone on e5.",
        "White plays a1.",
        "Black to move",
    ];
    assert_eq!(tab.announcements(), heard);
    tab.command(Command::Close);
    for _ in 0..9 {
        tab.press("ArrowUp");
    }
    assert_eq!(tab.announcements().last().unwrap(), "e9, empty");
}

#[test]
fn a_forbidden_point_is_explained() {
    let mut tab = open("mode=local&rule=renju&moves=g8a1i8a3h7a5h9a7");
    tab.press("Enter");
    assert_eq!(tab.notices(), ["h8 is forbidden to Black: it would make two open threes at once."]);
}

#[test]
fn the_picture_stands_still_once_a_stone_has_landed() {
    let mut tab = open("mode=local");
    tab.press("Enter");
    let mut frame = |milliseconds| {
        tab.wait(milliseconds);
        (tab.app.frame().0.shapes.to_vec(), tab.is_asleep())
    };
    let (falling, landed, later) = (frame(50.0), frame(500.0), frame(500.0));
    assert!(falling.0 != landed.0 && landed == later);
    assert_eq!((falling.1, landed.1), (false, true));
}

#[test]
fn the_computer_is_asked_once_and_an_undo_cancels_it() {
    let mut tab = open("level=4");
    tab.play("h8 a1");
    tab.wait(1000.0);
    let [question] = &questions(&tab)[..] else { panic!("one question") };
    let request = Request::parse(question).unwrap();
    assert_eq!((request.goal, request.board.get(point("h8")).is_some()), (Goal::Play(4), true));
    tab.press("KeyZ");
    assert_eq!(tab.question, None);
    tab.send(Input::EngineAnswer("i9 chance 500 1 1 i9".into()));
    tab.wait(1000.0);
    assert_eq!(tab.moves(), "");
    tab.play("h8");
    tab.send(Input::EngineAnswer("i9 chance 500 1 1 i9".into()));
    tab.wait(1000.0);
    assert_eq!(tab.moves(), "h8 i9");
}

#[test]
fn a_failed_engine_is_asked_again_only_on_request() {
    let failure = Input::ServiceFailed { service: Service::Engine, cause: "no network".into() };
    for reply in [failure, Input::EngineAnswer("h8 chance 500 1 1 h8".into())] {
        let mut tab = open("");
        tab.play("h8");
        tab.send(reply);
        tab.wait(5000.0);
        assert_eq!((questions(&tab).len(), tab.status().as_str()), (1, "The computer player did not answer."));
        tab.click("retry");
        let asked = questions(&tab);
        assert_eq!(asked[1], asked[0]);
    }
}

#[test]
fn a_solved_puzzle_is_marked_and_the_list_leads_to_the_next() {
    let mut tab = open("mode=puzzle");
    assert!(tab.ui()["sheet"].is_null());
    while tab.phase() != "over" {
        if tab.question.is_none() {
            tab.click("hint");
        }
        tab.answer_with(ENGINES);
        tab.play(tab.status().strip_prefix("Try ").and_then(|rest| rest.split(',').next()).unwrap_or_default());
        tab.wait(1000.0);
    }
    assert_eq!(tab.browser.stored()["gomoku:solved"], "1 ");
    let mut later = tab.browser.open("?game=gomoku&mode=puzzle");
    later.click("Next");
    // The hints have lowered a newcomer's rating, and this easy one is near it and of another theme.
    assert_eq!(later.link(), "?game=gomoku&mode=puzzle&puzzle=412");
}

#[test]
fn an_import_opens_in_review_and_a_bad_one_leaves_the_game_alone() {
    let mut tab = open("mode=local&moves=a1");
    tab.import("h8 i9 h8");
    assert!(tab.link().contains("mode=local") && tab.moves() == "a1" && tab.notice().starts_with("Move 3"));
    tab.import("(;SZ[9]AB[aa]PL[W];W[ee])");
    assert_eq!(tab.link(), "?game=gomoku&mode=review&size=9&setup_black=a9&first=white&moves=e5");
}

#[test]
fn a_spoiled_puzzle_never_claims_that_the_win_is_still_there() {
    let mut tab = open("mode=puzzle&setup_white=h8i8j8&setup_black=a1&first=white");
    assert_eq!(tab.status(), "White to play and win");
    for (played, reply) in [("a15", "g8"), ("c15", "k8")] {
        tab.play(played);
        tab.send(Input::EngineAnswer(format!("{reply} chance 500 1 1 {reply}")));
        tab.wait(1000.0);
        assert_eq!(tab.status(), "That does not work. Try again");
    }
    tab.click("undo");
    tab.reload();
    assert_eq!([tab.moves(), tab.detail("goal")], ["a15 g8", "failed"]);
    tab.click("undo");
    assert_eq!(tab.status(), "White to play and win");

    tab.command(Command::Show(DialogKind::Help));
    let help: String = tab.controls().iter().map(|control| english(&control["label"])).collect();
    assert!(help.contains("White to play and win") && !help.contains("Black to play"), "{help}");
}

#[test]
fn only_a_puzzle_of_ones_own_offers_a_rule_and_a_size() {
    for (query, is_offered) in [("puzzle=3", false), ("seed=daily", false), ("moves=h8i9", true)] {
        let mut tab = open(&format!("mode=puzzle&{query}"));
        tab.command(Command::Show(DialogKind::Settings));
        assert_eq!(["setting:rule", "preset:size"].map(|name| tab.find(name).is_some()), [is_offered; 2], "{query}");
    }
}

#[test]
fn two_players_are_shown_their_rule() {
    for (rule, name) in [("freestyle", "Freestyle"), ("standard", "Exactly five"), ("renju", "Renju")] {
        let mut tab = open(&format!("mode=local&rule={rule}"));
        resize(&mut tab, 700.0, 400.0);
        tab.wait(100.0);
        let is_named = |effect: &Effect| match effect {
            Effect::Labels(labels) => labels.iter().any(|label| label.text.to_string() == name),
            _ => false,
        };
        assert!(tab.effects.iter().any(is_named), "beside the board");
        assert_eq!(facts(&mut tab), [format!("Rule: {name}")]);
        // A small iframe has no room beside the board, so an unusual rule is in the title as well.
        assert_eq!(tab.subtitle().contains(name), rule != "freestyle");
    }
}
