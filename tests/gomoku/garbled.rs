//! Whatever arrives, no reader panics.

use pocket_arcade::games::gomoku::board::Rule;
use pocket_arcade::games::gomoku::notation::Transcript;
use pocket_arcade::games::gomoku::online::{Invitation, Letter, Log, Peer};
use pocket_arcade::sim::Random;

#[test]
fn garbled_files_links_and_packets_are_read_or_refused() {
    let (host, guest) = ("H".repeat(22), "G".repeat(22));
    let log = format!("1.15.renju.black.{guest}.HHiiZTzuHHzdZXiiZRzmZNcc");
    let samples = [
        "size=9 1. e5 d4 2. c3".into(),
        "(;SZ[15]AB[aa:bb]AE[aa]PL[W]C[\\]](;W[hh];B[ii])(;W[cc]))".into(),
        "Piskvorky 20x20, 1:1, 0\n1,1,5\n20,20\n-1".into(),
        format!("#join={guest}.{host}"),
        format!("{log} {host}.{}.5.x {guest}.{0}.4.x", log.len()),
        log,
    ];
    let pool: Vec<char> = samples.concat().chars().chain("é五ｈ\u{feff}\0".chars()).collect();
    let (mut games, mut logs) = (0, 0);
    for seed in 0..20_000 {
        let mut random = Random::new(seed, 0);
        let mut characters: Vec<char> = samples[seed as usize % samples.len()].chars().collect();
        for _ in 0..random.between(1, 3) {
            let at = random.below(characters.len() as u32) as usize;
            let added: Vec<char> =
                (0..random.below(3)).map(|_| pool[random.below(pool.len() as u32) as usize]).collect();
            characters.splice(at..at + random.below(2) as usize, added);
        }
        let text = String::from_iter(characters);
        games += usize::from(Transcript::read(&text, 15).and_then(|transcript| transcript.play(Rule::Renju)).is_ok());
        let _ = (Letter::parse(&text), Invitation::parse(&text));
        let mut peer = Peer::new(&guest, &host, "");
        peer.receive(&text);
        if let Some(log) = Log::parse(&text) {
            assert_eq!(log.text(), text);
        }
        logs += usize::from(peer.log().is_some());
    }
    assert!(games > 500 && logs > 50, "too little gets past the first check: {games} games, {logs} logs");
}
