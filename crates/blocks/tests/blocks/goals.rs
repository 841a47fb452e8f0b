//! Goals in practice: what meets one, what misses it, and the solution.

use crate::json::Json;
use crate::tab::{Browser, Tab};
use crate::table::{Table, refusal};
use crate::{GAME, start};
use blocks::paint::layout::Layout;
use shell::boundary::EventKind;

const SLOT: &str = "xxxx....../xxx...xxxx/xxxx.xxxxx";
const SPIN: &str = "cw down*30 cw drop";
/// These are an I and then an O, side by side on the floor.
const TWO_PAGES: &str = "v115@vhBRQJTNJ";

fn task(rest: &str) -> Table {
    start(&format!("mode=practice&{rest}"))
}

fn goal_after(rest: &str, script: &str) -> String {
    let mut table = task(rest);
    table.tap(script);
    table.session.detail()["goal"].text()
}

fn open(rest: &str) -> Tab {
    Browser::default().embed(&format!("?game=blocks&mode=practice&{rest}"))
}

#[test]
fn lines_add_up_over_the_pieces() {
    let rest = "board=xxx....xxx/xxx....xxx&queue=iii&goal=lines:2";
    assert_eq!([goal_after(rest, "drop"), goal_after(rest, "drop*2")], ["open", "solved"]);
}

#[test]
fn a_spin_must_be_one_and_clear_just_that_many_lines() {
    let slot = |goal| format!("board={SLOT}&queue=t&goal={goal}");
    assert_eq!(goal_after(&slot("tspin:2"), SPIN), "solved");
    assert_eq!(goal_after(&slot("tspin:1"), SPIN), "failed");
    assert_eq!(goal_after("board=xxx...xxxx/xxxx.xxxxx&queue=t&goal=tspin:2", "flip drop"), "failed");
}

#[test]
fn a_perfect_clear_leaves_nothing() {
    assert_eq!(goal_after("board=xxx....xxx&queue=i&goal=perfect", "drop"), "solved");
    assert_eq!(goal_after("board=x........./xxx....xxx&queue=i&goal=perfect", "drop"), "failed");
}

#[test]
fn a_match_is_the_last_page_in_any_order_with_the_pieces_of_the_pages() {
    let rest = format!("fumen={TWO_PAGES}&goal=match");
    assert_eq!(goal_after(&rest, "drop right*4 drop"), "solved");
    assert_eq!(goal_after(&rest, "hold right*4 drop drop"), "solved");
    assert_eq!(goal_after(&rest, "drop drop"), "failed");
}

#[test]
fn the_queue_ends_with_the_held_piece_and_undo_opens_the_goal_again() {
    let mut table = task("queue=to&hold=l&goal=lines:1");
    assert_eq!(table.session.detail()["next"].text(), r#"["O"]"#);
    table.tap("drop*2");
    let detail = table.session.detail();
    assert!(detail["piece"]["kind"] == "L" && detail["hold"].is_null() && detail["next"].is_empty());
    table.tap("hold drop");
    assert_eq!((table.pieces(), table.session.detail()["goal"].as_str()), (3, Some("failed")));
    table.tap("undo");
    assert_eq!(table.session.detail()["goal"], "open");
}

#[test]
fn with_no_queue_the_bags_go_on_until_the_stack_tops_out() {
    assert_eq!([goal_after("goal=lines:4", "drop*8"), goal_after("goal=lines:4", "drop*30")], ["open", "failed"]);
    assert!(task("queue=t").session.detail().get("goal").is_none());
}

#[test]
fn a_bad_goal_is_named_with_what_it_accepts() {
    for goal in ["lines:0", "lines:", "tspin:4", "score:5", "perfect:1", "lines:99999999999"] {
        let message = refusal(&GAME, &format!("mode=practice&goal={goal}"));
        assert!(message.contains(goal) && message.contains("tspin:1 to tspin:3"), "{message}");
    }
    assert!(refusal(&GAME, "mode=practice&goal=match").contains("fumen"));
}

#[test]
fn the_article_hears_a_miss_and_then_the_success_of_another_try() {
    let mut tab = open("board=xxxx..xxxx&queue=o&goal=lines:1");
    let heard = |tab: &Tab| -> Vec<EventKind> {
        tab.events().into_iter().filter(|kind| matches!(kind, EventKind::Solved | EventKind::Failed)).collect()
    };
    assert_eq!(tab.status(), "Clear a line");
    tab.press("ArrowLeft");
    tab.press("Space");
    assert_eq!((tab.status().as_str(), heard(&tab)), ("Not this time", vec![EventKind::Failed]));
    tab.click("restart");
    tab.press("Space");
    assert_eq!((tab.status().as_str(), heard(&tab)), ("Solved!", vec![EventKind::Failed, EventKind::Solved]));
    assert!(tab.card().is_null());
}

#[test]
fn a_solution_is_searched_for_and_stepped_through_and_solves_nothing() {
    let mut tab = open("board=xxx...xxxx/xxxx.xxxxx&queue=ot&goal=tspin:2");
    tab.press("Space");
    tab.press("Space");
    tab.click("solution");
    assert_eq!(tab.status(), "Solution, step 1 of 2");
    tab.press("ArrowRight");
    let state = tab.state();
    assert!(state["step"]["at"] == 2 && state["detail"]["goal"] == "failed");
    tab.click("restart");
    assert_eq!(tab.state()["detail"]["goal"], "open");
}

#[test]
fn a_task_with_no_solution_says_so() {
    let mut tab = open("queue=o&goal=perfect");
    tab.press("Space");
    tab.click("solution");
    tab.answer_with(crate::ENGINES);
    assert_eq!(tab.status(), "These pieces cannot do it.");
}

#[test]
fn the_pages_of_a_task_stay_secret_until_the_solution_is_asked_for() {
    let mut tab = open(&format!("fumen={TWO_PAGES}&goal=match&at=2"));
    tab.press("PageDown");
    assert_eq!(tab.state()["step"].text(), r#"{"at":1,"last":1}"#);
    tab.press("Space");
    tab.press("Space");
    tab.click("solution");
    assert_eq!(tab.state()["step"]["last"], 2);
}

#[test]
fn a_low_canvas_leaves_out_a_tasks_empty_rows_and_the_first_press_of_down_crosses_them() {
    let after_down = |rest: &str, height| {
        let mut table = task(&format!("board={SLOT}&queue=t{rest}"));
        (table.display.width, table.display.height) = (358.0, height);
        table.tap("down");
        (table.ask(|_, scene, _| Layout::new(scene).rows), table.row())
    };
    assert_eq!(after_down("&goal=tspin:2", 200.0), (8, 7));
    assert_eq!([after_down("&goal=tspin:2", 600.0), after_down("", 200.0)], [(20, 19); 2]);
}

#[test]
fn the_rows_that_are_shown_grow_with_the_stack() {
    let mut table = task("goal=lines:4");
    (table.display.width, table.display.height) = (358.0, 200.0);
    while !table.session.is_over() {
        table.tap("drop");
        let height = table.game().position.board.height();
        assert!(table.ask(|_, scene, _| Layout::new(scene).rows) >= (height + 3).min(20));
    }
}
