use crate::rig::Rig;
use pocket_arcade::games::gomoku::board::Stone;
use pocket_arcade::games::gomoku::engine::message::Request;

/// White lets an open three stand at move 6.
const GAME: &str = "mode=review&moves=h8a1i8a3j8a5k8g8l8";

/// Answers as an engine would that sees the win only once the open four is there to be made.
fn analysed() -> Rig {
    let mut rig = Rig::open(GAME);
    while let Some(request) = rig.calls.pop().and_then(|call| Request::parse(&call)) {
        let moves = request.board.stones(Stone::Black).count() + request.board.stones(Stone::White).count();
        let answer = ["g8 chance 400", "k8 win 3", "l8 loss 2", "l8 win 1"][moves.saturating_sub(5)];
        rig.reply("engine", Ok(&format!("{answer} 1 1 {}", &answer[..2])));
    }
    rig
}

#[test]
fn a_review_names_the_move_that_lost_and_a_better_one() {
    let mut rig = analysed();
    assert_eq!(rig.status(), "Black wins · decided at move 6");
    rig.command("seek", "6");
    assert_eq!(rig.status(), "White lost it at move 6, a5. Better: g8");
    rig.press("back");
    assert_eq!(rig.status(), "Move 5 of 9 · Black 60%");
}

#[test]
fn a_review_steps_explores_and_plays_on() {
    let mut rig = analysed();
    for button in ["first", "back", "forward", "forward"] {
        rig.press(button);
    }
    rig.command("move", "c3");
    assert_eq!((rig.moves().as_str(), rig.calls.len()), ("h8 a1 c3", 1));
    rig.command("play_on", "");
    assert_eq!(rig.opened.as_deref(), Some("?game=gomoku&mode=computer&moves=h8a1c3&side=white"));
    rig.press("forward");
    assert_eq!(rig.moves(), "h8 a1");
    rig.press("last");
    assert!(rig.session.is_over() && rig.look(|view, scene| view.summary(scene).is_none()));
}
