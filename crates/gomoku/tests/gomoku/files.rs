//! RenLib's .lib, renju.net's .rif, .pos and Yixin's .sav, and the search of a collection.

use crate::review::imported;
use crate::tab::english;
use arcade_core::text::Text;
use gomoku::board::Rule;
use gomoku::notation::{self, Kifu, Search, Transcript};
use gomoku::position::names;
use gomoku_files::encoding::{self, Preferences};
use gomoku_files::{self, MAX_BYTES, to_text};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const DATABASE: &str = include_str!("../../../../tests/data/database.rif");

fn text(bytes: &[u8]) -> Result<String, Text> {
    Ok(to_text(bytes, &mut |_| {})?)
}

fn kifu(text: &str) -> Result<Kifu, Text> {
    Ok(Transcript::read(text, 15)?.check(Rule::Freestyle)?)
}

fn moves(bytes: &[u8]) -> Result<String, String> {
    let game = text(bytes).and_then(|text| Ok(kifu(&text)?.game()?));
    game.map(|game| names(game.moves(), " ")).map_err(|reason| reason.to_string())
}

fn library(nodes: &[u8]) -> String {
    text(&[HEADER, nodes].concat()).unwrap()
}

#[test]
fn a_sav_file_lists_rows_and_columns_from_the_top_left() {
    for file in ["15\n15\n3\n7 7\n6 8\n7 9", "\u{feff}15\r\n15\r\n3\r\n7 7 \r\n6\t8\r\n7 9\r\n\r\n"] {
        assert_eq!(moves(file.as_bytes()).unwrap(), "h8 i9 j8");
    }
    assert!(moves(b"15\n15\n3\n7 7\n").unwrap_err().contains("announces 3 moves, and holds 1"));
    assert!(moves(b"15\n15\n2\n7 7\n7 15").unwrap_err().starts_with("Move 2"));
    assert_eq!(imported("20\n20\n1\n0 19").moves(), "t20");
}

#[test]
fn a_pos_file_counts_points_in_reading_order() {
    assert_eq!(moves(&[4, 112, 0, 14, 224]).unwrap(), "h8 a15 o15 o1");
    assert_eq!(moves(&[3, 112, 255, 113, 0, 0]).unwrap(), "h8 pass i8");
    // It is as long as a list of that many moves would be.
    let spaced = format!("\th8{}", " ".repeat(7));
    assert_eq!(moves(spaced.as_bytes()).unwrap(), "h8");
}

#[test]
fn a_library_keeps_its_branches_comments_labels_and_marks() {
    let nodes = b"\x78\x08Title\x08Body\0\0\x69\x90\x5a\x40\x68\x41\x00\x01A\0";
    assert_eq!(library(nodes), "(;SZ[15];B[hh]CR[ig]LB[hg:A]C[Title\nBody](;W[ig];B[jf])(;W[hg]))\n");
    assert_eq!(text(b"\x78\x00\x69\x40").unwrap(), "(;SZ[15];B[hh];W[ig])\n");
    let damaged = text(&[HEADER, b"\x78\x00\xf1\x00"].concat()).unwrap_err();
    assert_eq!(damaged.to_string(), "This RenLib library is damaged at node 2.");
}

#[test]
fn comments_are_read_in_the_encoding_that_they_were_written_in() {
    for (encoding, comment) in [
        (encoding_rs::GBK, "黑棋必胜，这是花月开局最常见的变化。"),
        (encoding_rs::SHIFT_JIS, "花月は黒の必勝とされている珠型です。"),
        (encoding_rs::WINDOWS_1251, "Чёрные выигрывают в этом дебюте."),
        (encoding_rs::UTF_8, "Svart vinner på två drag."),
    ] {
        let bytes = encoding.encode(comment).0;
        assert!(library(&[b"\x78\x48", &bytes[..], b"\0\0"].concat()).contains(comment), "{comment}");
        assert!(text(&[b"(;B[hh]C[", &bytes[..], b"])"].concat()).unwrap().contains(comment), "{comment}");
    }
}

/// Gives the text of a file for a reader of this language, and the note on its encoding.
fn decoded(bytes: &[u8], language: &str, chosen: Option<&str>) -> (String, Option<String>) {
    let preferences = Preferences::new(chosen.map(|name| encoding::named(name).unwrap()), ["en-GB", language]);
    let file = gomoku_files::read(bytes, preferences, &mut |_| {}).unwrap();
    (file.text, file.doubt.map(|doubt| doubt.to_string()))
}

#[test]
fn short_or_damaged_chinese_is_read_as_chinese_and_the_guess_is_named() {
    let short_labels = include_bytes!("../../../../tests/data/files/lib-short-labels.lib");
    for (file, language, words) in [
        (&include_bytes!("../../../../tests/data/files/gbk-says-utf8.sgf")[..], "en", "LB[gg:好点]"),
        (include_bytes!("../../../../tests/data/files/lib-stray-byte.lib"), "en", "C[黑棋先下在天元"),
        (short_labels, "zh-Hans", "疏星"),
        (short_labels, "zh_CN.UTF-8", "疏星"),
    ] {
        let (text, note) = decoded(file, language, None);
        assert!(text.contains(words) && note.is_some_and(|note| note.contains("read as GBK")), "{text}");
    }
    assert!(decoded(short_labels, "en", None).1.unwrap().contains("a guess"));
    let (text, note) = decoded(short_labels, "ru", Some("gb2312"));
    assert!(text.contains("疏星") && note.is_none(), "{text}");
    assert!(decoded(short_labels, "zh", Some("utf-8")).1.unwrap().contains("did not fit"));
}

#[test]
fn a_stated_encoding_holds_unless_the_text_shows_it_wrong() {
    use encoding_rs::{BIG5, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1252};
    let japanese = "花月は黒の必勝とされている珠型です。";
    for (stated, encoding, comment, language, is_noted) in [
        ("GB2312", GBK, "好点", "ja", false),
        ("GB2312", UTF_8, "好点", "zh", false),
        ("Shift_JIS", SHIFT_JIS, japanese, "zh", false),
        ("ISO-2022-JP", ISO_2022_JP, japanese, "en", false),
        ("ISO-8859-1", WINDOWS_1252, "Müller gewinnt", "en", false),
        ("ISO-8859-1", GBK, "好点", "zh", true),
        ("GB2312", SHIFT_JIS, japanese, "zh", true),
        ("ANSI", SHIFT_JIS, "花月", "ja", true),
        ("UTF-8", BIG5, "黑棋成功", "zh-TW", true),
    ] {
        let sgf = format!("(;CA[{stated}];B[hh]C[{comment}])");
        let (text, note) = decoded(&encoding.encode(&sgf).0, language, None);
        assert_eq!((text, note.is_some()), (sgf, is_noted), "{note:?}");
    }
}

#[test]
fn one_stray_byte_spoils_one_character() {
    let comment = "黑棋必胜，这是花月开局最常见的变化。";
    for (header, encoding) in [("", encoding_rs::UTF_8), ("CA[GBK]", encoding_rs::GBK)] {
        let sgf = format!("(;{header};B[hh]C[{comment}];W[ig]C[");
        let (text, note) = decoded(&[&encoding.encode(&sgf).0[..], b"\xff])"].concat(), "en", None);
        assert_eq!(text, sgf + "\u{fffd}])");
        assert!(note.unwrap().contains(&format!("read as {}, and some of it did not fit", encoding.name())));
    }
}

#[test]
fn a_search_follows_every_variation_and_joins_none() {
    let library = text(include_bytes!("../../../../tests/data/files/lib-find.lib")).unwrap();
    let searches = ["h8 h9 i9", "h8 i9", "h8 i9 i7", "h8 h9 i9 i9", "h8 i9 i9", "i9"];
    assert_eq!(searches.map(|moves| Search::new(moves).finds(&library)), [true, true, true, false, false, false]);
    for game in
        ["(;SZ[19]PB[Ann];C[a;B[aa]]B[hl];W[ik])", "(GM[4]PB[Ann]B[hh]W[ig])", "(;PB[Ann](;B[aa])(;B[hh];W[ig]))"]
    {
        assert!(Search::new("ann h8，i9").finds(game) && !Search::new("pb").finds(game), "{game}");
    }
}

#[test]
fn the_parts_of_a_library_go_by_all_of_their_moves() {
    let library = text(include_bytes!("../../../../tests/data/files/lib-part-titles.lib")).unwrap();
    let titles =
        Vec::from_iter(notation::games(&library).unwrap().into_iter().map(|part| notation::title(part).to_string()));
    assert_eq!(
        titles,
        ["i10", "k10", "k8"].map(|last| format!("h8 h9 j10 i9 i8 g9 f9 g8 j9 g11 g10 h10 j8 j11 {last}"))
    );
    let long = notation::title(&format!("(;EV[{} round 2];B[hh])", "Cup ".repeat(100))).to_string();
    assert!(long.len() < 120 && long.ends_with("round 2, moves: 1"), "{long}");
}

#[test]
fn a_library_that_is_more_than_a_study_holds_opens_in_parts_and_loses_no_line() {
    fn grow(depth: u8, nodes: &mut Vec<u8>) {
        for column in 1..=8 {
            nodes.extend([32 * depth + column, if column < 8 { 0x80 } else { 0 } | if depth == 4 { 0x40 } else { 0 }]);
            if depth < 4 {
                grow(depth + 1, nodes);
            }
        }
    }
    let (mut nodes, mut reports) = (HEADER.to_vec(), Vec::new());
    nodes.extend([0xf0 - 1, 0x80]);
    grow(0, &mut nodes);
    nodes.extend([0xf0 - 2, 0]);
    grow(0, &mut nodes);
    let sgf = to_text(&nodes, &mut |percent| reports.push(percent)).unwrap();
    let parts = notation::games(&sgf).unwrap();
    assert_eq!((parts.len(), reports), (2, vec![50, 100]));
    assert!(notation::title(parts[1]).to_string().contains("n1"), "{}", notation::title(parts[1]));
    let leaves: usize = parts.iter().map(|part| kifu(part).unwrap().sgf().matches("])").count()).sum();
    assert_eq!(leaves, 2 * 8_usize.pow(5));
}

#[test]
fn a_database_becomes_a_list_that_can_be_searched_by_name_event_year_and_moves() {
    let mut tab = imported(&text(DATABASE.as_bytes()).unwrap());
    let mut found = |words: &str| {
        tab.fill("find", words);
        let games = tab.controls().into_iter().filter(|control| control["name"] == "pick");
        games.map(|control| english(&control["label"])[..1].to_string()).collect::<String>()
    };
    let searches = ["", "PLAYER Ä", "b winter", "1999", "h8 h9", "h8i9 2001", "nobody"];
    assert_eq!(searches.map(&mut found), ["123", "12", "3", "12", "13", "", ""]);
    found("h8 i9");
    tab.click("pick");
    assert_eq!([tab.moves(), tab.detail("result")], ["h8 i9 j9 pass k9", "0"]);
    let facts = crate::review::facts(&mut tab).join("\n");
    assert!(
        ["Renju", "Player Ä", "Spring & summer cup", "1999-05-01"].iter().all(|fact| facts.contains(fact)),
        "{facts}"
    );
}

#[test]
fn a_database_is_the_same_in_any_encoding_and_a_damaged_one_names_its_line() {
    let clean = text(DATABASE.as_bytes()).unwrap();
    let latin = DATABASE.replace("UTF-8", "ISO-8859-1").replace('\n', "\r\n");
    assert_eq!(text(&encoding_rs::WINDOWS_1252.encode(&latin).0).unwrap(), clean);
    let wide: Vec<u8> = format!("\u{feff}{DATABASE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(text(&wide).unwrap(), clean);
    let cut: String = DATABASE.split_inclusive('\n').take(9).collect();
    assert_eq!(text(cut.as_bytes()).unwrap_err().to_string(), "This .rif database is damaged or cut short at line 9.");
}

#[test]
fn a_format_that_is_not_read_is_called_that() {
    for file in [
        &b"PK\x03\x04\x14\0"[..],
        b"%PDF-1.7",
        b"<html><body>h8</body></html>",
        b"{\"moves\": 1}",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    ] {
        let reason = moves(file).unwrap_err();
        assert!(reason.contains("format that we") && !reason.contains("Move 1"), "{reason}");
    }
    assert!(text(&vec![b' '; MAX_BYTES + 1]).unwrap_err().to_string().contains("too large"));
}
