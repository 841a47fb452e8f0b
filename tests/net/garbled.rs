//! Whatever arrives, no reader panics.

use crate::property::{check, garbled};
use gomoku::online::PROTOCOL;
use net::{Invitation, Log, MoveLink, Peer};

#[test]
fn garbled_links_logs_and_packets_are_read_or_refused() {
    let (host, guest) = ("H".repeat(22), "G".repeat(22));
    let log = format!("1.15.renju.black.{guest}.HHiiZTzuHHzdZXiiZRzmZNcc");
    let invitation = format!("#join={guest}.{host}");
    let packet = format!("{log} {host}.{}.5.x {guest}.{0}.4.x", log.len());
    let link = "#game=h.1.9.freestyle.black.fadd6974455.EEef.f66c5930";
    let reached = check(12_000, garbled(&[&invitation, &packet, &log, link]), |text| {
        let _ = (MoveLink::parse(&PROTOCOL, &text), Invitation::parse(&text));
        let mut peer = Peer::new(&PROTOCOL, &guest, &host, "");
        peer.receive(&text);
        if let Some(log) = Log::parse(&PROTOCOL, &text) {
            assert_eq!(log.text(), text);
        }
        usize::from(peer.log().is_some())
    });
    let logs: usize = reached.iter().sum();
    assert!(logs > 50, "too little gets past the first check: {logs} logs");
}
