//! The dig mode.

use crate::table::{Table, refusal};
use crate::{GAME, coach, rows, start};
use arcade_core::{Outcome, Record, Session};

fn grey_rows(table: &Table) -> Vec<String> {
    rows(&table.session).into_iter().filter(|row| row.matches('x').count() == 9).collect()
}

#[test]
fn it_starts_with_up_to_nine_rows_and_no_two_neighbours_share_a_hole() {
    assert_eq!(
        ["garbage=1", "garbage=9", ""].map(|given| grey_rows(&start(&format!("mode=dig&{given}"))).len()),
        [1, 9, 9]
    );
    for seed in 0..200 {
        assert!(grey_rows(&Table::new(&GAME, "mode=dig", seed)).windows(2).all(|pair| pair[0] != pair[1]));
    }
    assert!(["0", "101"].iter().all(|given| refusal(&GAME, &format!("mode=dig&garbage={given}")).contains("1 to 100")));
}

#[test]
fn it_refills_until_all_is_dealt_and_ends_with_the_last_row() {
    let mut table = start("mode=dig&garbage=12");
    while !table.session.is_over() {
        let left = table.session.detail()["garbage"].as_u64().unwrap() as usize;
        let on_board = rows(&table.session).iter().filter(|row| row.contains('x')).count();
        assert_eq!(on_board, left.min(9));
        coach::play_as_the_bot(&mut table, 5);
    }
    assert_eq!(table.session.outcome(), Some(Outcome::Achieved));
    assert!(rows(&table.session).iter().all(|row| !row.contains('x')));
    let summary = table.ask(|view, scene, _| view.summary(scene)).unwrap();
    assert!(summary.rows.iter().any(|(name, count)| (name.to_string(), count.to_string()) == ("Pieces".into(), table.pieces().to_string())));
    Session::replay(&GAME.spec, Record::decode(&table.session.record().encode()).unwrap()).unwrap();
}
