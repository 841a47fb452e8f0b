//! Whatever arrives, no reader panics.

#[path = "../../../../tests/support/garble.rs"]
mod garble;

use gomoku::board::Rule;
use gomoku::notation::Transcript;
use gomoku_files::to_text;

#[test]
fn garbled_files_are_read_or_refused() {
    let samples = [
        "size=9 1. e5 d4 2. c3",
        "(;SZ[15]AB[aa:bb]AE[aa]PL[W]C[\\]](;W[hh];B[ii])(;W[cc]))",
        "Piskvorky 20x20, 1:1, 0\n1,1,5\n20,20\n-1",
    ];
    let is_read =
        |text: &String| Transcript::read(text, 15).and_then(|transcript| transcript.play(Rule::Renju)).is_ok();
    let games = garble::garbled(&samples, 10_000).filter(is_read).count();
    assert!(games > 500, "too little gets past the first check: {games} games");
}

#[test]
fn garbled_libraries_and_databases_are_read_or_refused() {
    // Each character stands for a byte.
    let library = "\u{ff}RenLib\u{ff}\u{3}\u{4}0123456789x\u{8}Title\0i\u{90}Z@hA\0\u{1}A\0";
    for sample in
        [library, include_str!("../../../../tests/data/database.rif"), "\u{4}p\0\u{ff}\u{e0}", "15\n15\n2\n7 7\n6 8"]
    {
        let is_read = |text: &String| {
            let text = to_text(&Vec::from_iter(text.chars().map(|letter| letter as u8)), &mut |_| {});
            text.is_ok_and(|text| Transcript::read(&text, 15).and_then(|read| read.check(Rule::Renju)).is_ok())
        };
        let games = garble::garbled(&[sample], 2000).filter(is_read).count();
        assert!(games > 100, "too little of {sample:?} gets past the first check: {games} games");
    }
}
