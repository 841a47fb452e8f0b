//! Stepping through a game, exploring it and saving it.

use crate::GAMES;
use crate::gomoku::point;
use crate::json::Json;
use crate::tab::{Browser, Tab, english};
use crate::view::{open, press_at, resize};
use game_api::study::StudyCommand;
use game_api::{DialogKind, Game};
use gomoku::advice::{Goal, Request};
use gomoku::paint::layout::{Beside, Layout};
use gomoku::point::Point;
use gomoku::position::names;
use gomoku::review::kifu;
use gomoku::rules::Gomoku;
use shell::boundary::PageCommand;
use shell::boundary::{Effect, Input};

/// White lets an open three stand at move 6.
const GAME: &str = "mode=review&moves=h8a1i8a3j8a5k8g8l8";
pub const HEADER: &str = "(;FF[4]GM[4]SZ[15]RU[freestyle]";
const STUDY: &str = concat!(
    "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]PB[Ann Lee]PW[李明]DT[2024-05-17]RE[B+Resign]EV[Club & friends #2]",
    ";B[hh]C[The Centre, 100%](;W[ig];B[jf]TR[aa])(;W[ih](;B[];W[aa])(;B[ii]))(;W[hh]))\n",
);

/// `answers` are for the last positions. All earlier ones get the first.
pub fn analysed_as(answers: &[&str]) -> Tab {
    answered(GAME, answers)
}

fn answered(query: &str, answers: &[&str]) -> Tab {
    let mut tab = open(query);
    while let Some(request) = tab.question.take().and_then(|(_, question)| Request::parse(&question)) {
        let is_played = |&point: &Point| point.column < 12 && request.board.get(point).is_some();
        let moves = request.board.points().filter(is_played).count();
        let answer = answers[(moves + answers.len()).saturating_sub(9)];
        tab.send(Input::EngineAnswer(format!("{answer} 1 1 {}", &answer[..2])));
    }
    tab
}

/// Analyses as an engine would that sees the win only once the open four is there to be made.
fn analysed() -> Tab {
    analysed_as(&["g8 chance 400", "k8 win 3", "l8 loss 2", "l8 win 1"])
}

pub fn imported(text: &str) -> Tab {
    let mut tab = open("mode=local");
    tab.import(text);
    tab
}

/// Presses a button of the Moves sheet, and leaves that closed.
pub fn from_sheet(tab: &mut Tab, button: &str) {
    tab.click("moves");
    tab.click(button);
    tab.command(game_api::Command::Close);
}

pub fn saved(tab: &mut Tab, format: &str) -> String {
    from_sheet(tab, format);
    tab.downloaded()
}

/// Gives the table at the top of the Moves sheet.
pub fn facts(tab: &mut Tab) -> Vec<String> {
    tab.click("moves");
    let rows = tab.controls()[0]["widget"]["value"]["rows"].members();
    let rows = rows.map(|row| format!("{}: {}", english(&row[0]), english(&row[1]))).collect();
    tab.command(game_api::Command::Close);
    rows
}

#[test]
fn a_review_names_the_move_that_lost_and_a_better_one() {
    let mut tab = analysed();
    assert_eq!(tab.status(), "Black wins · decided at move 6");
    tab.order(StudyCommand::Seek, "6");
    assert_eq!(tab.status(), "White lost it at move 6, a5");
    tab.click("back");
    assert_eq!(tab.status(), "White lost it at move 6, a5. Better: g8");
    tab.click("back");
    assert_eq!(tab.status(), "Move 4 of 9 · White 60%");
}

#[test]
fn an_opening_move_is_the_loss_only_where_that_is_proved() {
    for white_at_first in ["g7 chance 85", "g7 chance 75"] {
        let opening = ["h8 chance 920", white_at_first, "h9 chance 930", "g8 chance 65"];
        let unproved = ["j8 chance 995", "g8 chance 5", "k8 win 3", "l8 loss 2", "l8 win 1"];
        let mut tab = analysed_as(&[&opening[..], &unproved].concat());
        assert_eq!(tab.status(), "Black wins · decided at move 6");
        tab.order(StudyCommand::Seek, "3");
        assert_eq!(tab.status(), "White went wrong at move 4, a3. Better: g8");
        let proved = ["j8 win 5", "g8 loss 4", "k8 win 3", "l8 loss 2", "l8 win 1"];
        assert_eq!(analysed_as(&[&opening[..], &proved].concat()).status(), "Black wins · decided at move 4");
    }
}

#[test]
fn a_side_that_began_with_hardly_a_chance_went_wrong_at_its_worst_move() {
    for white_at_first in ["g7 chance 85", "g7 chance 75"] {
        let opening = ["h8 chance 920", white_at_first, "h9 chance 930", "g8 chance 65"];
        let rest = ["j8 chance 990", "g8 chance 5", "k8 win 3", "l8 loss 2", "l8 win 1"];
        // These stones in a corner take the game past its opening.
        let game = format!("{GAME}&setup_black=o15o14m13m12m15&setup_white=n15n14o13o12n12");
        let mut tab = answered(&game, &[&opening[..], &rest].concat());
        assert_eq!(tab.status(), "Black wins · turned at move 4");
        tab.order(StudyCommand::Seek, "4");
        assert_eq!(tab.status(), "White went wrong at move 4, a3");
    }
}

#[test]
fn a_move_that_cuts_the_odds_to_a_fifth_is_a_mistake_however_far_behind_its_side_is() {
    let opening = ["h8 chance 900", "g7 chance 100", "h9 chance 985", "g8 chance 40", "j8 chance 960"];
    let mut tab = analysed_as(&[&opening[..], &["g8 chance 40", "k8 win 3", "l8 loss 2", "l8 win 1"]].concat());
    tab.click("moves");
    let labels = tab.controls().into_iter().map(|control| english(&control["label"]));
    assert_eq!(
        labels.filter(|label| label.contains("chances fell")).collect::<Vec<_>>(),
        [
            "2. White a1. The chances fell from 10% to 2%. Better: g7",
            "6. White a5. The chances fell from 4% to 0%. Better: g8"
        ]
    );
}

#[test]
fn the_better_move_is_ringed_where_it_is_named_and_is_the_losers_to_play() {
    let mut tab = analysed();
    from_sheet(&mut tab, "White lost it at move 6, a5");
    assert_eq!(tab.status(), "White lost it at move 6, a5. Better: g8");
    tab.wait(1000.0);
    let layout = Layout::new(tab.app.frame().1, 15, true, Beside::Graph);
    assert!(tab.app.frame().0.shapes.iter().any(|shape| shape.area == layout.spot(point("g8"), 0.6)));

    tab.click("play_on");
    tab.click("Take White");
    assert_eq!([tab.moves(), tab.status()], ["h8 a1 i8 a3 j8", "Your move · White"]);
    tab.back();
    press_at(&mut tab, layout.at(point("g8")), false, game_api::PointerPhase::Up);
    assert_eq!(tab.detail("white"), "a1 a3 g8");
}

#[test]
fn a_review_steps_explores_and_plays_on() {
    let mut tab = analysed();
    for key in ["Home", "Comma", "Period", "Period"] {
        tab.press(key);
    }
    tab.play("c3");
    assert!(tab.moves() == "h8 a1 c3" && tab.question.is_some());
    tab.click("play_on");
    tab.click("Take White");
    assert_eq!(tab.link(), "?game=gomoku&mode=computer&moves=h8a1c3&side=white");
    tab.back();
    tab.click("forward");
    assert_eq!(tab.moves(), "h8 a1");
    tab.press("End");
    assert!(tab.phase() == "over" && tab.card().is_null());
}

#[test]
fn play_on_keeps_the_level_and_its_win_is_no_best() {
    let mut tab = open("level=5&moves=h8a1i8a3j8a5k8g8");
    tab.message(PageCommand::Start);
    tab.click("resign");
    tab.click("review");
    assert_eq!([tab.detail("winner"), tab.status()], ["white", "Move 8 of 8 · White wins: Black resigned"]);
    tab.click("play_on");
    tab.click("Take Black");
    tab.play("o15");
    assert_eq!(Request::parse(&tab.question.as_ref().unwrap().1).unwrap().goal, Goal::Play(5));
    tab.click("undo");
    tab.play("l8");
    assert!(tab.detail("winner") == "black" && tab.card()["remark"].is_null());
}

#[test]
fn a_stray_stone_is_saved_as_a_variation_and_the_file_reopens_at_the_game() {
    let mut tab = open("mode=review&moves=h8i9j8");
    tab.click("back");
    tab.play("a15");
    tab.reload();
    assert_eq!(saved(&mut tab, "Text"), "h8 i9 j8\n");
    let sgf = saved(&mut tab, "SGF");
    assert_eq!(sgf, format!("{HEADER};B[hh];W[ig](;B[jh])(;B[aa]))\n"));
    assert_eq!(imported(&sgf).moves(), "h8 i9 j8");
    from_sheet(&mut tab, "Review this line as a game of its own");
    assert_eq!(tab.link(), "?game=gomoku&mode=review&moves=h8i9a15");
}

#[test]
fn a_stone_after_the_last_move_of_an_opened_game_is_a_variation() {
    let mut tab = open("mode=review&moves=h8i9");
    tab.play("a15 b15");
    tab.reload();
    assert_eq!(saved(&mut tab, "Text"), "h8 i9\n");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER};B[hh](;W[ig])(;W[ig];B[aa];W[ba]))\n"));
}

#[test]
fn the_move_list_has_the_line_on_the_board_and_the_others_at_each_fork() {
    let mut tab = imported(STUDY);
    let listed = |tab: &mut Tab| {
        tab.click("moves");
        let buttons = tab.controls().into_iter().filter(|control| control["name"] == "go");
        Vec::from_iter(
            buttons.map(|control| english(&control["label"]) + if control["current"] == true { "*" } else { "" }),
        )
    };
    assert_eq!(listed(&mut tab), ["1. h8", "2. i9", "2. i8 pass a15", "2. h8", "3. j10*"]);
    tab.click("2. i8 pass a15");
    assert_eq!(listed(&mut tab), ["1. h8", "2. i8*", "2. i9 j10", "2. h8", "3. pass", "3. i7", "4. a15"]);
    tab.click("4. a15");
    assert_eq!((tab.moves(), tab.state()["step"].text()), ("h8 i8 pass a15".into(), r#"{"at":4,"last":4}"#.into()));
    from_sheet(&mut tab, "3. i7");
    assert_eq!(tab.moves(), "h8 i8 i7");
}

#[test]
fn at_opens_a_review_or_a_game_at_that_move() {
    let mut tab = open(&format!("{GAME}&at=2"));
    assert_eq!([tab.moves(), tab.detail("result"), tab.detail("winner")], ["h8 a1", "B+", "null"]);
    let mut tab = open("mode=local&moves=h8i9j8&board=red&at=2");
    assert_eq!([tab.moves().as_str(), tab.link()], ["h8 i9", "?game=gomoku&mode=local&board=%23ff0000&moves=h8i9"]);
}

#[test]
fn with_the_engine_off_nothing_is_asked_or_given_away() {
    let mut tab = open(&format!("{GAME}&engine=0"));
    tab.click("back");
    assert_eq!(tab.status(), "Move 8 of 9");
    tab.play("c3");
    assert!(tab.find("line").is_none() && !tab.effects.iter().any(|effect| matches!(effect, Effect::AskEngine { .. })));
}

#[test]
fn stones_placed_in_an_empty_review_become_its_game() {
    let mut tab = open("mode=review");
    tab.play("a1 b1 a2 b2 a3 b3");
    tab.click("back");
    tab.click("forward");
    assert_eq!([tab.moves(), tab.status()], ["a1 b1 a2 b2 a3 b3", "Move 6 of 6 · …"]);
    tab.press("Home");
    tab.press("End");
    tab.play("a4 b4 a5");
    assert!(saved(&mut tab, "SGF").starts_with(&format!("{HEADER}RE[B+];B[ao];W[bo]")));
}

#[test]
fn forward_follows_the_variation_that_back_came_up() {
    let mut tab = open("mode=review&moves=h8i9j8");
    tab.click("back");
    tab.play("a1 a2 a3");
    for button in ["back", "back", "forward", "forward"] {
        tab.click(button);
    }
    assert_eq!(tab.moves(), "h8 i9 a1 a2 a3");
}

#[test]
fn a_file_keeps_all_that_it_says_through_a_reload_a_link_and_a_replay() {
    let mut tab = imported(STUDY);
    assert!(tab.link().starts_with("?game=gomoku&mode=review&rule=renju#sgf="), "{}", tab.link());
    let known = [
        "Black: Ann Lee",
        "White: 李明",
        "Event: Club & friends #2",
        "Date: 2024-05-17",
        "Result: Black wins: White resigned",
        "Rule: Renju",
        "Opening: Chosei (I1)",
    ];
    assert_eq!((facts(&mut tab), tab.detail("winner")), (known.map(String::from).into(), "black".into()));
    tab.order(StudyCommand::Seek, "1");
    tab.reload();
    assert!(tab.moves() == "h8" && tab.screen()["comment"] == "The Centre, 100%");
    assert_eq!(saved(&mut tab, "SGF"), STUDY);
    assert_eq!(saved(&mut Browser::default().open(tab.link()), "SGF"), STUDY);

    let (_, replayed) = Game::open_record(GAMES, tab.state()["record"].as_str().unwrap()).unwrap();
    assert_eq!(kifu(replayed.state::<Gomoku>().review.as_ref().unwrap()).sgf(), STUDY);
}

#[test]
fn a_files_variations_are_entered_from_the_sheet() {
    let mut tab = imported(STUDY);
    tab.order(StudyCommand::Seek, "1");
    from_sheet(&mut tab, "2. h8");
    assert!(tab.notice().starts_with("Move 2, “h8”") && tab.moves() == "h8");
    from_sheet(&mut tab, "2. i8 pass a15");
    tab.click("forward");
    assert_eq!([tab.moves(), tab.status()], ["h8 i8 pass", "Variation from move 1 · Black passed · …"]);
}

#[test]
fn a_resigned_game_is_explored_from_its_end_and_keeps_its_result() {
    let mut tab = imported("h8 i9 resign");
    assert!(tab.question.is_some());
    tab.play("a15");
    assert_eq!([tab.moves(), tab.detail("winner")], ["h8 i9 a15", "null"]);
    tab.click("back");
    assert_eq!(tab.detail("winner"), "white");
    tab.click("forward");
    assert_eq!(tab.moves(), "h8 i9 a15");
    assert_eq!(saved(&mut tab, "SGF"), format!("{HEADER}RE[W+R];B[hh](;W[ig])(;W[ig];B[aa]))\n"));
}

#[test]
fn each_study_has_its_own_place_in_my_games() {
    let mut tab = imported(STUDY);
    tab.click("back");
    tab.message(shell::boundary::PageCommand::Input { input: "a1".into() });
    tab.click("back");
    tab.import(&STUDY.replace("Ann", "Eve"));
    assert!(tab.moves() == "h8 i9 j10" && tab.notices().is_empty());
    tab.command(game_api::Command::Show(DialogKind::Games));
    tab.click("library:continue");
    assert_eq!([tab.moves(), facts(&mut tab).remove(0)], ["h8 i9", "Black: Ann Lee"]);
    assert!(tab.link().starts_with("?game=gomoku&mode=review&rule=renju#sgf="), "{}", tab.link());
}

#[test]
fn sgf_may_stand_in_the_query_and_a_bad_one_names_its_fault() {
    let mut tab = open("mode=review&sgf=(;SZ[9]PB[Ann];B[ee])");
    assert_eq!([tab.moves(), tab.detail("size"), facts(&mut tab).remove(0)], ["e5", "9", "Black: Ann"]);
    tab.command(game_api::Command::Show(DialogKind::Settings));
    assert!(tab.find("setting:size").is_none());
    for (sgf, words) in [("(;B[hh];W[hh])", "Move 2"), ("h8", "(;")] {
        let message = open(&format!("mode=review#sgf={sgf}")).status();
        assert!(message.contains("“sgf”") && message.contains(words), "{message}");
    }
}

#[test]
fn a_small_review_shows_coordinates_that_do_not_run_together() {
    let mut tab = open(GAME);
    resize(&mut tab, 300.0, 150.0);
    tab.wait(100.0);
    let labels = tab
        .effects
        .iter()
        .rev()
        .find_map(|effect| if let Effect::Labels(labels) = effect { Some(labels) } else { None });
    let mut rows: Vec<_> =
        labels.unwrap().iter().filter(|label| label.text.to_string().parse::<u8>().is_ok()).collect();
    let left = rows[0].x;
    rows.retain(|label| label.x == left);
    assert!(rows.len() >= 8 && rows.windows(2).all(|pair| pair[0].y - pair[1].y >= pair[0].size), "{rows:?}");
}

/// Version 1 made these by random seeks, undos and stones.
#[test]
fn version_1s_reviews_open_and_go_on() {
    for review in include_str!("../../../../tests/data/v1/reviews.jsonl").lines().map(crate::json::parse) {
        let (_, session) = Game::open_record(GAMES, review["record"].as_str().unwrap()).unwrap();
        assert_eq!(session.rules().detail()["moves"], review["moves"]);
        let mut tab = Browser::default().open(&format!("{}#resume={}", review["link"].text(), review["record"].text()));
        let moves = session.state::<Gomoku>().position.moves();
        tab.click("back");
        assert_eq!(tab.moves(), names(&moves[..moves.len() - 1], " "));
    }
}

#[test]
fn play_on_may_leave_the_move_to_the_computer() {
    let mut tab = open("mode=review&engine=0&moves=h8a1c3");
    tab.click("play_on");
    assert_eq!(["Take Black", "Take White"].map(|side| tab.control(side)["primary"] == true), [false, true]);
    tab.click("Take Black");
    assert_eq!(tab.link(), "?game=gomoku&mode=computer&moves=h8a1c3&side=black");
    tab.click("start");
    assert_eq!(Request::parse(&tab.question.as_ref().unwrap().1).unwrap().goal, Goal::Play(2));
}
