//! Reading and writing fumen. `tests/scripts/fumen.test.mjs` compares both with the reference library.

use crate::json::Json;
use blocks::board::{Board, MODERN_LETTERS};
use blocks::fumen::{self, Fumen, MAX_PAGES, Page, Quiz};
use blocks::piece::Kind;

/// Its field has a plus sign in it.
const PLUS: &str = "v115@+gA8veAgH";

fn rows(page: &Page) -> Vec<String> {
    page.board.to_rows(page.board.height(), MODERN_LETTERS)
}

fn refusal(code: &str) -> String {
    fumen::read(code).unwrap_err().to_string()
}

fn blank(pages: usize, comment: &str) -> Fumen {
    let mut study = Fumen::default();
    (0..pages).for_each(|_| study.add(Page::default(), comment.into()).unwrap());
    study
}

#[test]
#[ignore = "needs ARCADE_TEST_DATA"]
fn every_published_code_reads_as_the_reference_has_it_and_survives_writing() {
    let lines = std::fs::read_to_string(crate::public_data::path("blocks/fumen.jsonl")).unwrap();
    assert_eq!(lines.lines().count(), 240);
    for case in lines.lines().map(crate::json::parse) {
        let code = case["code"].as_str().unwrap();
        let study = fumen::read(code).unwrap_or_else(|cause| panic!("{code}: {cause}"));
        assert_eq!(study.count(), case["pages"].len(), "{code}");
        for (index, expected) in case["pages"].members().enumerate() {
            let page = study.page(index);
            let piece = page.piece.map(|piece| {
                let mut cells = piece.cells().map(|(x, y)| vec![x, y]);
                // The file has them in JavaScript's order.
                cells.sort_by_key(|cell| format!("{},{}", cell[0], cell[1]));
                serde_json::json!({ "kind": piece.kind.letter().to_string(), "cells": cells.to_vec() })
            });
            let read = serde_json::json!({ "board": rows(page), "piece": piece, "comment": study.comment(index) });
            assert_eq!(read.text(), expected.text(), "page {} of {code}", index + 1);
        }
        assert_eq!(fumen::read(&fumen::write(&study).unwrap()), Ok(study), "{code}");
    }
}

#[test]
fn a_code_is_found_in_links_and_sentences_however_they_spell_it() {
    let expected = fumen::read(PLUS).unwrap();
    assert_eq!(rows(expected.page(0)), [".x........", "..........", "..........", ".........."].map(String::from));
    for text in [
        "m115@+gA8?veAgH",
        "d115@ gA8veAgH",
        "https://fumen.example/?v115@+gA8veAgH#english.js",
        "https://example.org/#?d=v115%40%2BgA8%3FveAgH&lng=en",
        "See [this](https://example.org/?v115@+gA8veAgH).",
        "Try v115@+gA8veAgH and tell me",
        "v115@ gA8veAgH\r\nRegards",
        "v115@+gA8\r\nveAgH\r\n",
        "v115@+gA8?\r\nveAgH\r\n\r\nThanks for reading",
        "v115@+gA8\nveAgH is what I'd play",
        "v115@+gA8\nveAgH\nv115@vhAAgH",
        "    v115@+gA8?\n    veAgH\n",
        "v115@+gA8veAgH\tMy opener",
        "**v115@+gA8veAgH**",
        "Try v115@+gA8veAgH! It works.",
        "看这个v115@+gA8veAgH。然后",
    ] {
        let code = fumen::find(text).expect(text).expect(text);
        assert_eq!(fumen::read(&code).as_ref(), Ok(&expected), "{text}");
    }
    assert!(fumen::find("v115@vhAAgH!vhAAgH").unwrap().is_err(), "damage between two pages");
    assert!(fumen::find("write to v115 at home").is_none());
}

#[test]
fn words_after_a_wrapped_code_are_left_but_damage_within_one_is_not() {
    let code = fumen::find(include_str!("../../../../tests/data/files/wrapped-fumen.txt")).unwrap().unwrap();
    assert_eq!(fumen::read(&code).unwrap().count(), 2);
    let pages = "vhAAgH".repeat(7);
    for damaged in [format!("v115@{pages}?\nvhAAg"), format!("v115@vhAAgH\nvhAAgH\n{pages}vh")] {
        assert!(fumen::find(&damaged).unwrap().is_err(), "{damaged}");
    }
}

#[test]
fn a_quiz_goes_on_for_as_many_pieces_as_a_comment_holds() {
    let study = fumen::read(include_str!("../../../../tests/data/files/long-quiz.txt")).unwrap();
    assert_eq!((study.count(), study.quiz_pieces(2999).1.len() + 2999), (3000, study.quiz_pieces(0).1.len()));
    for index in [1, 1500, 2999] {
        let locked = study.page(index - 1).locked_piece().map(|piece| piece.kind);
        assert_eq!(study.comment(index), Quiz::parse(study.comment(index - 1)).unwrap().after(locked));
    }
    assert_eq!(fumen::read(&fumen::write(&study).unwrap()), Ok(study));

    let longest =
        fumen::write(&blank(1, &format!("#Q=[](T){}", "I".repeat(4000)))).unwrap() + &"vhAAgH".repeat(MAX_PAGES - 1);
    assert_eq!(fumen::read(&longest).unwrap().quiz_pieces(MAX_PAGES - 1).1.len(), 4001);
}

#[test]
fn a_fault_names_its_page() {
    assert_eq!(refusal("v115@"), "Page 1 of the fumen: the code is cut short.");
    assert_eq!(refusal("v115@vhCAgHAgHAg"), "Page 3 of the fumen: the code is cut short.");
    assert_eq!(refusal("v115@vhBAgHA!H"), "Page 2 of the fumen: a character does not belong in a fumen.");
    assert_eq!(refusal("v115@vhAAgHvDAgH"), "Page 2 of the fumen: the field is damaged.");
    assert_eq!(refusal("v115@vhARgH"), "Page 1 of the fumen: the piece is outside the field.");
    assert!(refusal("v105@vhAAgH").contains("v115@ or v110@"));
}

#[test]
fn pages_and_comments_have_limits() {
    let code = fumen::write(&blank(MAX_PAGES, "")).unwrap();
    assert_eq!(fumen::read(&code).unwrap().count(), 10_000);
    assert_eq!(refusal(&format!("{code}vhAAgH")), "A fumen may have up to 10000 pages.");
    let wordy = fumen::write(&blank(1, &"a".repeat(4095))).unwrap() + &"vhAAgH".repeat(1000);
    assert_eq!(refusal(&wordy), "Page 977 of the fumen: the comments pass 4 MB.");
    let refused = fumen::write(&blank(1, &"字".repeat(700))).unwrap_err();
    assert_eq!(refused.to_string(), "Page 1 of the fumen: the comment is too long.");
}

#[test]
fn garbage_rises_and_then_the_field_is_mirrored() {
    let mut page = Page::of(Board::parse("LL......../xxxxxxxxxx").unwrap(), None);
    page.set(1, -1, 8);
    (page.flags.rise, page.flags.mirror) = (true, true);
    assert_eq!(rows(&page.next()), ["........LL", "........x."]);
    assert!(!page.next().has_garbage());
    page.flags.lock = false;
    assert_eq!((page.next().board, page.next().garbage), (page.board, page.garbage));
}

#[test]
fn a_quiz_advances_by_the_piece_played() {
    let after = |comment, kind| Quiz::parse(comment).unwrap().after(Some(kind));
    assert_eq!(after("#Q=[](T)IO", Kind::T), "#Q=[](I)O");
    assert_eq!(after("#Q=[](T)IO", Kind::I), "#Q=[T](O)");
    assert_eq!(after("#Q=[S](T)", Kind::S), "#Q=[](T)");
    assert_eq!(after("#Q=[S](T)I", Kind::I), "#Q=[S](T)I");
    assert_eq!(after("#Q=[](T);#Q=[](O)", Kind::T), "#Q=[](O)");
    assert_eq!(fumen::remark("#Q=[](T);#Q=[](O); Two bags; then words"), "Two bags; then words");
    assert_eq!(fumen::remark("#Q=what?"), "#Q=what?");
}
