//! These are the players of `bench/lockstep.ts`, each with the page's own seat. The host signs, encrypts and connects
//! for them.
//!
//! A line starts with a player's number. The program reads `open FRAGMENT`, `rematch`, or `reply JSON` of the online
//! service. It writes `request JSON` for that service, `invite FRAGMENT`, and `over RECORD FORFEIT MOVES LOST` for each
//! match.

#[path = "../tests/support/lockstep_player.rs"]
mod lockstep_player;

use arcade_core::TICK_MS;
use game_api::{RemoteInput, SeatCommand};
use lockstep_player::LockstepPlayer;
use std::collections::BTreeMap;
use std::io::{BufWriter, Result, Write, stdin, stdout};
use std::sync::mpsc::{TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

struct Player {
    seat: LockstepPlayer,
    has_invited: bool,
    was_over: bool,
}

impl Player {
    fn report(&mut self, number: u64, out: &mut impl Write) -> Result<()> {
        let Self { seat, has_invited, was_over } = self;
        for request in seat.requests.drain(..) {
            writeln!(out, "{number} request {}", serde_json::json!(request))?;
        }
        if !seat.fragment.is_empty() && !std::mem::replace(has_invited, true) {
            writeln!(out, "{number} invite {}", seat.fragment)?;
        }
        if !std::mem::replace(was_over, seat.session.is_over()) && *was_over {
            let (session, (moves, lost)) = (&seat.session, seat.moves_and_losses());
            writeln!(
                out,
                "{number} over {} {} {moves} {lost}",
                session.record().encode(),
                session.detail()["forfeit"]
            )?;
        }
        Ok(())
    }
}

fn obey(line: &str, players: &mut BTreeMap<u64, Player>) -> Option<()> {
    let mut words = line.splitn(3, ' ');
    let (number, verb, rest) = (words.next()?.parse().ok()?, words.next()?, words.next().unwrap_or_default());
    if verb == "open" {
        let seat = LockstepPlayer::new("", rest, number);
        players.insert(number, Player { seat, has_invited: !rest.is_empty(), was_over: false });
        return Some(());
    }
    let seat = &mut players.get_mut(&number)?.seat;
    match verb {
        "rematch" => seat.tell(RemoteInput::Command(SeatCommand::Rematch)),
        _ => seat.tell(RemoteInput::Reply(&serde_json::from_str(rest).ok()?)),
    };
    Some(())
}

fn main() -> Result<()> {
    let (sender, lines) = channel();
    thread::spawn(move || stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let (mut players, mut out, start) = (BTreeMap::new(), BufWriter::new(stdout().lock()), Instant::now());
    for frame in 0.. {
        let now = f64::from(frame) * TICK_MS;
        thread::sleep(Duration::from_secs_f64(now / 1000.0).saturating_sub(start.elapsed()));
        loop {
            match lines.try_recv() {
                Ok(line) => obey(&line, &mut players).unwrap_or_else(|| panic!("cannot obey: {line}")),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }
        for (&number, player) in &mut players {
            player.seat.frame(now);
            player.report(number, &mut out)?;
        }
        out.flush()?;
    }
    Ok(())
}
