//! Practice's board editor.

use crate::json::Json;
use crate::tab::Browser;
use crate::table::{Table, session};
use crate::{GAME, practice, rows, start};
use blocks::fumen::{self, Fumen, Page};
use blocks::piece::Kind;
use game_api::PointerPhase::{Down, Move, Up};
use game_api::{Command, Control, Pointer, Request};

/// Draws the bottom row of a 600-pixel canvas in one quick stroke, and then rubs out its fourth cell.
fn drawn() -> Table {
    let mut table = practice("", "t");
    table.command("edit", "");
    for (phase, x) in [(Down, 180.0), (Move, 390.0), (Up, 390.0), (Down, 260.0), (Up, 260.0)] {
        table.touch(phase, x, 575.0);
    }
    table
}

impl Table {
    fn draft(&mut self) -> String {
        self.ask(|view, scene, _| view.draft_link(scene)).unwrap_or_default()
    }

    fn sheet(&mut self) -> Vec<Control> {
        self.ask(|view, scene, _| view.sheet(scene)).unwrap().controls
    }
}

#[test]
fn the_editor_yields_a_link_that_opens_what_was_drawn_as_a_new_game() {
    let mut table = drawn();
    table.tap("cw left hold drop");
    assert_eq!(table.announcements().last().unwrap(), "Column 3, row 2: O piece");
    table.command("done", "");
    table.command("queue", "l, j");
    table.command("hold", "S");
    let link = "?game=blocks&mode=practice&board=..O......./xxx.xxxxx.&queue=LJ&hold=S";
    assert!(table.sheet().iter().any(|control| control.0.value == link));
    table.command("play", "");
    let [.., Request::Command(open), Request::Command(Command::Restart)] = &table.heard[..] else { panic!("no game") };
    assert_eq!(*open, Command::Open { link: link.into() });
    assert_eq!(table.session.log().actions(), 0);
    assert_eq!(rows(&Table::new(&GAME, link, 0).session)[18..], ["..O.......", "xxx.xxxxx."]);
}

#[test]
fn a_wrong_letter_is_named_and_the_typed_queue_stays_to_be_put_right() {
    let mut table = drawn();
    table.command("done", "");
    table.command("queue", "tiolqj");
    let [queue, .., fault, play] = &table.sheet()[..] else { panic!("too few controls") };
    assert_eq!((queue.0.value.as_str(), play.0.disabled), ("tiolqj", true));
    assert!(fault.0.label.to_string().starts_with("“First pieces” cannot be “tiolqj”"));
    table.command("play", "");
    table.command("queue", "tiolj");
    assert!(table.draft().ends_with("queue=TIOLJ"));
}

#[test]
fn undo_takes_back_a_clear_and_then_each_stroke() {
    let mut table = drawn();
    table.command("clear", "");
    for board in ["xxx.xxxxx.", "xxxxxxxxx."] {
        table.command("undo", "");
        assert!(table.draft().contains(&format!("board={board}&")), "{}", table.draft());
    }
    table.tap("undo");
    assert!(!table.draft().contains("board"));
}

#[test]
fn a_drawing_comes_back_at_its_address_until_it_is_cancelled() {
    let mut table = drawn();
    let (link, again) = (table.draft(), |query, storage| Table::with_storage(&GAME, session(&GAME, query, 1), storage));
    let mut elsewhere = again("mode=practice", table.storage);
    assert_eq!(elsewhere.draft(), "");
    let mut reopened = again("mode=practice&queue=t", elsewhere.storage);
    assert_eq!(reopened.draft(), link);
    reopened.command("cancel", "");
    assert_eq!(again("mode=practice&queue=t", reopened.storage).draft(), "");
}

#[test]
fn a_second_finger_neither_paints_nor_ends_the_stroke() {
    let mut table = practice("", "t");
    table.command("edit", "");
    for (id, phase, x, y) in
        [(1, Down, 180.0, 575.0), (2, Down, 300.0, 300.0), (2, Up, 300.0, 300.0), (1, Move, 260.0, 575.0)]
    {
        table.point(Pointer { id, phase, x, y, touch: true, at: 0.0 });
    }
    assert!(table.draft().contains("board=xxxx......&"), "{}", table.draft());
}

#[test]
fn the_editor_starts_with_the_held_piece_and_has_its_own_help() {
    let mut table = start("mode=practice&queue=ti");
    table.tap("hold");
    table.command("edit", "");
    assert!(table.draft().ends_with("&hold=T") && table.help().contains("brush"));
}

/// An O drawn in the corner is made the first page's move, and a second page follows.
fn study() -> Table {
    let mut table = practice("", "");
    table.command("edit", "");
    table.tap("hold drop right drop cw drop left drop");
    for (command, value) in [("piece", ""), ("comment", "角, 100%"), ("add_page", ""), ("comment", "Done")] {
        table.command(command, value);
    }
    table
}

fn copied(table: &mut Table) -> Fumen {
    table.command("done", "");
    fumen::read(&table.sheet().iter().find(|control| control.0.name == "fumen").unwrap().0.value).unwrap()
}

#[test]
fn pages_are_made_with_pieces_and_comments_and_their_link_opens_them() {
    let mut table = study();
    let code = copied(&mut table);
    assert_eq!((code.count(), code.comment(0), code.comment(1)), (2, "角, 100%", "Done"));
    assert_eq!((code.page(0).board.height(), code.page(0).piece.unwrap().kind), (0, Kind::O));
    assert_eq!(code.page(1).board, code.page(0).placed());

    let mut tab = Browser::default().open(&table.draft());
    assert_eq!((tab.state()["detail"]["piece"]["kind"].as_str(), tab.status()), (Some("O"), "Page 1 of 2".into()));
    assert_eq!(tab.screen()["comment"], "角, 100%");
}

#[test]
fn a_copied_fumen_holds_the_hold_and_queue_as_a_quiz() {
    let mut table = study();
    table.command("queue", "oti");
    table.command("hold", "S");
    let code = copied(&mut table);
    assert_eq!([code.comment(0), code.comment(1)], ["#Q=[S](O)TI;角, 100%", "#Q=[S](T)I;Done"]);
}

#[test]
fn undo_brings_back_a_deleted_page_and_takes_away_an_added_one() {
    let mut table = study();
    table.command("delete_page", "");
    table.command("delete_page", "");
    assert_eq!(copied(&mut table).count(), 1);
    table.command("undo", "");
    assert_eq!(copied(&mut table).comment(1), "Done");
    table.command("undo", "");
    assert_eq!(copied(&mut table).count(), 1);
}

#[test]
fn a_comment_that_no_fumen_can_hold_is_refused_with_its_page() {
    let mut table = study();
    table.command("comment", &"字".repeat(700));
    let Some(Request::Notify(reason)) = table.heard.last() else { panic!("no notice") };
    assert_eq!(reason.to_string(), "Page 2 of the fumen: the comment is too long.");
    assert_eq!(copied(&mut table).comment(1), "Done");
}

#[test]
fn a_study_goes_through_the_editor_with_its_flags_and_garbage() {
    let mut page = Page::default();
    page.set(3, -1, 8);
    (page.flags.rise, page.flags.mirror, page.flags.colour) = (true, true, false);
    let mut whole = Fumen::default();
    whole.add(page.clone(), "#Q=[T](I)O".into()).unwrap();
    whole.add(page.next(), String::new()).unwrap();
    let mut table = start(&format!("mode=practice&fumen={}", fumen::write(&whole).unwrap()));
    table.command("edit", "");
    assert_eq!(copied(&mut table), whole);
}

#[test]
fn leaving_the_editor_asks_first_once_there_is_work_in_it() {
    let mut tab = Browser::default().open("?game=blocks&mode=practice");
    ["edit", "cancel", "edit"].into_iter().for_each(|button| tab.click(button));
    tab.press("Space");
    tab.click("cancel");
    tab.reload();
    ["cancel", "go-back", "done"].into_iter().for_each(|button| tab.click(button));
    assert!(tab.control("position")["value"].text().contains("board=x........."));
    tab.command(Command::Close);
    tab.confirm("cancel");
    tab.reload();
    assert!(tab.find("edit").is_some());
}

#[test]
fn after_a_reload_the_dealt_queue_still_gives_way_to_the_pages_and_a_typed_one_does_not() {
    for (typed, expected) in [(None, None), (Some("ot"), Some("OT"))] {
        let mut table = practice("", "");
        table.command("edit", "");
        table.tap("hold drop right drop cw drop left drop");
        typed.into_iter().for_each(|queue| table.command("queue", queue));
        let mut table = Table::with_storage(&GAME, session(&GAME, "mode=practice", 1), table.storage);
        table.command("piece", "");
        let link = table.draft();
        assert!(link.contains("#fumen="), "{link}");
        assert_eq!(link.split(['&', '#']).find_map(|pair| pair.strip_prefix("queue=")), expected);
    }
}

#[test]
fn a_reload_finds_the_page_on_show_and_what_was_being_typed() {
    let mut tab = Browser::default().open("?game=blocks&mode=practice");
    ["edit", "page", "add_page", "page"].into_iter().for_each(|button| tab.click(button));
    tab.type_into("comment", "Half a sen");
    tab.reload();
    assert_eq!([tab.status(), tab.screen()["comment"].text()], ["Page 2 of 2", "Half a sen"]);
}

#[test]
fn an_exercise_whose_pieces_cannot_play_its_pages_gets_no_link() {
    let mut table = study();
    table.command("done", "");
    table.command("goal", "match");
    for (queue, hold, is_playable) in [("tio", "", false), ("to", "", true), ("to", "off", false), ("t", "O", true)] {
        table.command("queue", queue);
        table.command("hold", hold);
        let sheet = table.sheet();
        let is_refused = sheet.iter().any(|control| control.0.label.to_string().starts_with("Page 1 plays the O,"));
        assert_eq!(
            [!is_refused, sheet.iter().any(|control| control.0.name == "position")],
            [is_playable; 2],
            "{queue}"
        );
    }
}

#[test]
fn a_hint_names_only_a_piece_that_is_there() {
    let code = fumen::write(&copied(&mut study())).unwrap().replace('+', "%2B");
    for (queue, hint) in [("TIL", "There is no way on"), ("TOL", "Hold first. Put the O")] {
        let mut tab =
            Browser::default().open(&format!("?game=blocks&mode=practice&goal=match&queue={queue}#fumen={code}"));
        tab.click("hint");
        assert!(tab.status().starts_with(hint), "{}", tab.status());
    }
}
