//! Variations, notes and facts, into a study and out again as SGF.

use crate::json::Json;
use arcade_core::study::{Annotation, Line, Mark, Path, Symbol};
use gomoku::notation::{Kifu, Transcript, games, title};
use gomoku::point::Point;
use gomoku::position::names;

const HEADER: &str = "(;FF[4]GM[4]SZ[15]RU[freestyle]";

const LESSON: &str = concat!(
    r"(;FF[4]GM[4]SZ[15]RU[Soosyrv-8]PB[Ann]PW[Bo]DT[2024-05-17]RE[B+Resign]EV[Club \] night]ZZ[a\:b][c]C[Start]",
    r";B[hh]TE[1]BL[59.5]LB[ig:A][aa:b:c]TR[ab]SQ[ac]CR[ad]MA[ae]C[One \] \\ two",
    "\nthree](;W[ig]BM[2];B[jf])(;W[ih]IT[](;B[])(;B[ii]DO[]))(;W[ig]N[again]))\n",
);

fn open(input: &str) -> Kifu {
    let transcript = Transcript::read(input, 15).unwrap();
    transcript.check(transcript.rule.unwrap_or_default()).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

#[test]
fn sgf_becomes_a_study() {
    let kifu = open(LESSON);
    let (study, facts) = (&kifu.study, &kifu.study.facts);
    assert_eq!(facts.players, [Some("Ann".into()), Some("Bo".into())]);
    assert_eq!((facts.date.as_deref(), facts.result.as_deref()), (Some("2024-05-17"), Some("B+Resign")));
    assert_eq!(study.notes(Path::ROOT).comment, "Start");

    let notes = study.notes(study.main_path(1));
    assert_eq!((notes.comment.as_str(), notes.annotation), ("One ] \\ two\nthree", Some(Annotation::Good)));
    assert_eq!(notes.marks[1], Mark { column: 0, row: 14, symbol: Symbol::Label("b:c".into()) });
    assert_eq!(notes.marks[5], Mark { column: 0, row: 10, symbol: Symbol::Cross });

    let &[main, variation, _] = study.children(study.main_path(1)) else { panic!("three replies") };
    assert_eq!(study.notes(main).annotation, Some(Annotation::Blunder));
    assert_eq!(names(kifu.position(study.children(variation)[0]).unwrap().moves(), " "), "h8 i8 pass");
    assert_eq!(names(kifu.game().unwrap().moves(), " "), "h8 i9 j10");
}

#[test]
fn what_we_write_is_read_and_written_to_the_letter() {
    assert_eq!(open(LESSON).sgf(), LESSON);
}

#[test]
fn a_stray_stone_is_saved_as_a_variation_after_the_game() {
    let mut kifu = open("h8 i9 resign");
    for steps in [1, 2] {
        kifu.study.explore(kifu.study.main_path(steps), point("a15")).unwrap();
    }
    assert_eq!(kifu.sgf(), format!("{HEADER}RE[W+R];B[hh](;W[ig])(;W[aa])(;W[ig];B[aa]))\n"));
}

#[test]
fn other_spellings_keep_their_meaning() {
    for (input, written) in [
        ("(;B[hh];C[one];C[two]TR[aa:ab];W[ii])", ";B[hh]TR[ab][aa]C[one\n\ntwo];W[ii]"),
        ("(;B[hh](;W[ii])(;C[Or else];W[aa]))", ";B[hh](;W[ii])(;W[aa]C[Or else])"),
        ("(;SiZe[15];Black[hh]Comment[wrap\\\r\nped\r\nline])", ";B[hh]C[wrapped\nline]"),
        ("(GM[4]C[root]B[hh]C[first]W[ii])", "C[root];B[hh]C[first];W[ii]"),
        ("(;B[hh]TE[1]BM[1]TR[zz]LB[hh])", ";B[hh]TE[1]BM[1]TR[zz]LB[hh]"),
        (
            "Club night\n[Black \"Ann\"]\n[Round \"3\"]\n1. h8! (centre) i9 0-1",
            "PB[Ann]RE[W+]C[Club night\n[Round \"3\"\\]];B[hh]TE[1]C[centre];W[ig]",
        ),
    ] {
        assert_eq!(open(input).sgf(), format!("{HEADER}{written})\n"));
    }
}

#[test]
fn a_bracket_that_is_not_escaped_stays_in_its_comment() {
    let kifu = open(include_str!("../../../../tests/data/files/bracket-in-comment.sgf"));
    assert_eq!(names(kifu.game().unwrap().moves(), " "), "h8 i9 g9 i7 f8");
    assert_eq!(kifu.study.notes(kifu.study.main_path(2)).comment, "guest [2k]: nice one :)");
    for comment in ["ann [2k]: hi\nbo [3k]: (see [1]) :] bye", "[1][2]", "ann [2k]\nbo[3k] :(", "a [ b", "好]棋"] {
        let file = format!("(;B[hh]C[{comment}]TR[aa];W[ig]C[{comment}])\n(;B[aa])");
        let kifu = open(&file);
        let comments = [1, 2].map(|steps| kifu.study.notes(kifu.study.main_path(steps)).comment.as_str());
        assert_eq!((comments, games(&file).unwrap().len()), ([comment; 2], 2));
        assert_eq!(kifu.study.notes(kifu.study.main_path(1)).marks.len(), 1);
    }
}

#[test]
fn each_variation_keeps_the_words_at_its_head() {
    let written = "(;W[ig]C[First the indirect block:])(;W[hg]C[Instead, the direct block:];B[ig])";
    assert_eq!(
        open(include_str!("../../../../tests/data/files/variation-comment.sgf")).sgf(),
        format!("{HEADER};B[hh]{written})\n")
    );
    let at_root = open("(;GM[4]C[Root](;C[One];C[Two];B[hh])(;C[Three];B[aa]))").sgf();
    assert_eq!(at_root, format!("{HEADER}C[Root](;B[hh]C[One\n\nTwo])(;B[aa]C[Three]))\n"));
}

#[test]
fn arrows_and_lines_are_read_and_written_back() {
    let sgf = format!("{HEADER};B[hh]AR[aa:aa]LN[aa:zz]AR[gi:jf]LN[aa:cc])\n");
    let kifu = open(&sgf);
    let lines =
        [((6, 6), (9, 9), true), ((0, 14), (2, 12), false)].map(|(from, to, is_arrow)| Line { from, to, is_arrow });
    assert_eq!(kifu.study.notes(kifu.study.main_path(1)).lines, lines);
    assert_eq!(kifu.sgf(), sgf);
}

#[test]
fn a_faulty_variation_is_kept_and_refused_when_entered() {
    for (variation, words) in [
        (";W[hh]", "Move 2, “h8”"),
        (";B[aa];W[bb]", "It is White’s turn"),
        (";W[zz]", "Move 2, “W[zz]”"),
        (";AB[aa];B[bb]", "after move 1"),
    ] {
        let sgf = format!("{HEADER};B[hh](;W[ii])({variation}))\n");
        let kifu = open(&sgf);
        assert_eq!(kifu.sgf(), sgf);
        let fault = kifu.position(kifu.study.children(kifu.study.main_path(1))[1]).unwrap_err().to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn variations_nest_ten_thousand_deep() {
    let sgf = format!("{HEADER}(;B[hh])(;B[aa]{}{}))\n", "(;W[bb])(;W[cc];B[dd]".repeat(10_000), ")".repeat(10_000));
    assert!(open(&sgf).sgf() == sgf);
}

#[test]
fn a_collection_gives_its_games_to_choose_from() {
    let listed = games("Round 1 (;PB[Ann]RE[B+]C[(;B[aa\\])];B[hh]) (a note) (;B[aa];W[bb]) (;B[").unwrap();
    let titles: Vec<_> = listed.iter().map(|game| title(game).to_string()).collect();
    assert_eq!(titles[..2], ["Ann, B+, moves: 1", "moves: 2"]);
    assert!(titles.len() == 3 && titles[2].contains("cut short"));
    assert_eq!(names(open(listed[1]).game().unwrap().moves(), " "), "a15 b14");
}

/// Every `NAME[value]`, found without our reader. It is enough for files that have no escapes.
fn properties(sgf: &str) -> Vec<String> {
    let mut name = "";
    let mut found = Vec::new();
    for (before, value) in sgf.split(']').filter_map(|piece| piece.split_once('[')) {
        let word = before.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap();
        name = if word.is_empty() { name } else { word };
        found.push(format!("{name}[{value}]"));
    }
    found
}

#[test]
#[ignore = "needs ARCADE_TEST_DATA"]
fn public_files_survive_with_every_property() {
    let folder = crate::public_data::path("gomoku/records");
    let lines = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let records = lines.lines().map(crate::json::parse).filter(|record| record["refused"] != true);
    let files: Vec<_> = records.map(|record| record["file"].text()).filter(|file| file.ends_with(".sgf")).collect();
    assert!(!files.is_empty());
    for file in files {
        let original = String::from_utf8_lossy(&std::fs::read(folder.join(&file)).unwrap()).replace("\r\n", "\n");
        let written = open(&original).sgf();
        let mut added = properties(&written);
        for property in properties(&original) {
            added.remove(
                added.iter().position(|known| *known == property).unwrap_or_else(|| panic!("{file}: {property}")),
            );
        }
        assert!(added.iter().all(|property| ["FF", "CA", "RU"].contains(&&property[..2])), "{file}: {added:?}");
        assert_eq!(open(&written).sgf(), written);
    }
}
