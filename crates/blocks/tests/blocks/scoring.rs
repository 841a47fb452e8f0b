use crate::table::Table;
use crate::{practice, start};
use blocks::scoring::{Clear, Spin};

/// Gives the points and the spoken name of the last piece of `script`, without those of its drop.
fn last_clear(table: &mut Table, script: &str) -> (u32, String) {
    table.tap(script);
    let before = table.score();
    table.heard.clear();
    table.tap("drop");
    let dropped = u32::from(table.last_lock().dropped.unwrap());
    let name = table.announcements().into_iter().find_map(|words| Some(words.split_once(", +")?.0.to_owned()));
    (table.score() - before - 2 * dropped, name.unwrap_or_default())
}

/// Gives `lines` rows that lack their last cell, over one that stays.
fn shaft(lines: usize) -> String {
    "xxxxxxxxx./".repeat(lines) + ".xxxxxxxxx"
}

const INTO_SHAFT: &str = "cw right*5";
const INTO_SLOT: &str = "cw down*25 cw";

#[test]
fn each_kind_of_clear_scores_as_the_table_says() {
    let under_roof = "left*3 down*25 right*2";
    let cases = [
        (shaft(0), "i", INTO_SHAFT, 0, ""),
        (shaft(1), "i", INTO_SHAFT, 100, "Single"),
        (shaft(2), "i", INTO_SHAFT, 300, "Double"),
        (shaft(3), "i", INTO_SHAFT, 500, "Triple"),
        (shaft(4), "i", INTO_SHAFT, 800, "Quad"),
        ("...x....../.xx...xxxx/.xxx.xxxxx".into(), "t", INTO_SLOT, 400, "T-spin"),
        ("...x....../.xx...xxxx/xxxx.xxxxx".into(), "t", INTO_SLOT, 800, "T-spin Single"),
        ("...x....../xxx...xxxx/xxxx.xxxxx".into(), "t", INTO_SLOT, 1200, "T-spin Double"),
        (
            "....xxxxxx/.....xxxxx/xxxx.xxxxx/xxx..xxxxx/xxxx.xxxxx".into(),
            "t",
            &format!("{under_roof} ccw"),
            1600,
            "T-spin Triple",
        ),
        (".xxxxxxxx.".into(), "t", "left*3 down*25 cw", 100, "Mini T-spin"),
        (".xxxxxxxxx".into(), "t", "left*3 down*25 cw", 200, "Mini T-spin Single"),
        // One corner in front would make it a mini, but it took the last kick.
        (
            "....xxxxxx/.....xxxxx/xxxx.xxxx./xxx..xxxx./xxx..xxxx.".into(),
            "t",
            &format!("{under_roof} ccw"),
            400,
            "T-spin",
        ),
        // No spin: two corners, then a fall after the turn.
        (
            "........../xxx...xxxx/xxxx.xxxxx".into(),
            "t",
            &format!("{INTO_SLOT} left"),
            300 + 1200,
            "Perfect clear, Double",
        ),
        ("...x....../xxx...xxxx/xxxx.xxxxx".into(), "t", "cw down*25", 100, "Single"),
        ("xxxxxx....".into(), "i", "right*3", 100 + 800, "Perfect clear, Single"),
        ("xxxxxxxx../xxxxxxxxx./xxxxxxxxx.".into(), "l", "ccw right*5", 500 + 1800, "Perfect clear, Triple"),
        ("xxxxxxxxx./".repeat(4), "i", INTO_SHAFT, 800 + 2000, "Perfect clear, Quad"),
    ];
    for (board, queue, script, points, name) in cases {
        assert_eq!(last_clear(&mut practice(&board, queue), script), (points, name.into()), "{board}: {script}");
    }
}

#[test]
fn bonuses_combine_and_the_level_multiplies_them() {
    let clear = |lines, spin| Clear { lines, spin, ..Clear::default() };
    assert_eq!(clear(2, Spin::Mini).points(1), 400);
    assert_eq!(Clear { back_to_back: true, ..clear(1, Spin::Mini) }.points(1), 300);
    assert_eq!(Clear { back_to_back: true, ..clear(2, Spin::Full) }.points(3), 5400);
    assert_eq!(
        Clear { back_to_back: true, combo: 2, perfect: true, ..clear(4, Spin::None) }.points(2),
        2 * (1200 + 100 + 2000)
    );
}

#[test]
fn back_to_back_survives_a_quiet_piece_but_not_a_plain_clear() {
    let mut table = practice(&shaft(8), "ioi");
    assert_eq!(last_clear(&mut table, INTO_SHAFT).0, 800);
    assert_eq!(last_clear(&mut table, "left*5").0, 0);
    assert_eq!(last_clear(&mut table, INTO_SHAFT), (1200, "Quad, Back-to-back".into()));

    let mut table = practice(&format!("xxxxxxx.../{}", shaft(8)), "iji");
    assert_eq!(last_clear(&mut table, INTO_SHAFT).0, 800);
    assert_eq!(last_clear(&mut table, "right*5"), (100 + 50, "Single, Combo ×1".into()));
    assert_eq!(last_clear(&mut table, INTO_SHAFT), (800 + 100, "Quad, Combo ×2".into()));
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    let mut table = start("level=5");
    table.tap("down*3");
    assert_eq!(table.score(), 3);
    table.tap("drop");
    assert_eq!(table.score(), 3 + 2 * 17);
}
