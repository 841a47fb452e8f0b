//! This program prints records for the benchmark, played by simple bots: `cargo run --example records MINUTES [COUNT]`.
//! Each game gets `COUNT` of them, all different.

use arcade_core::{Session, Settings};
use runner::audit;
use runner::tuning::Tuning;
use std::error::Error;

type Cells = Vec<(i32, i32)>;

/// The bot places two pieces a second.
const TICKS_PER_PIECE: u32 = 30;

fn tap(session: &mut Session, name: &str) {
    let button = blocks::GAME.spec.buttons.iter().find(|button| button.name == name);
    for action in button.into_iter().flat_map(|button| [button.press, button.release]).flatten() {
        let _ = session.act(action);
    }
}

fn piece(session: &Session) -> Cells {
    let cells = &session.rules().detail()["piece"]["cells"];
    serde_json::from_value(cells.clone()).unwrap_or_default()
}

fn leftmost(cells: &Cells) -> i32 {
    cells.iter().map(|(x, _)| *x).min().unwrap_or_default()
}

/// Gives how bad it is to drop `cells` on `rows`, which are bit masks from the bottom: height, holes and ragged edges.
fn badness(rows: &[u16], cells: &Cells) -> i32 {
    let filled = |x: i32, y: i32| y < 0 || rows.get(y as usize).is_some_and(|row| row >> x & 1 == 1);
    let rest = (-4..30).rev().find(|lift| cells.iter().any(|(x, y)| filled(*x, y + lift - 1))).unwrap_or_default();
    let mut after = [rows, &[0; 16]].concat();
    cells.iter().for_each(|(x, y)| after[(y + rest) as usize] |= 1 << x);
    after.retain(|row| *row != 0x3ff);
    let (mut cost, mut above, mut roof) = (cells.iter().map(|(_, y)| y + rest).sum::<i32>(), 0, 0);
    for row in after.into_iter().rev() {
        let walled = row << 1 | 0x801;
        let edges = ((walled ^ walled >> 1) & 0x7ff).count_ones() - 2 * u32::from(row == 0);
        cost += (3 * edges + 9 * (row ^ above).count_ones() + 8 * (roof & !row).count_ones()) as i32;
        (above, roof) = (row, roof | row);
    }
    cost + 9 * (!above & 0x3ff).count_ones() as i32
}

fn play_blocks(ticks: u32, number: u32) -> Result<Session, Box<dyn Error>> {
    let spec = &blocks::GAME.spec;
    let mut session = Session::new(Settings::defaults(spec, &spec.modes[0]), (1 + number).into())?;
    while session.tick() < ticks && !session.is_over() {
        let mask = |row: &str| row.bytes().rev().fold(0, |mask, cell| mask << 1 | u16::from(cell != b'.'));
        let rows: Vec<u16> = session.rules().detail()["board"]
            .as_array()
            .into_iter()
            .flatten()
            .rev()
            .filter_map(|row| row.as_str().map(mask))
            .collect();
        let mut shape = piece(&session);
        let mut choices = Vec::new();
        for turns in 0..4 {
            let (left, bottom) = (leftmost(&shape), shape.iter().map(|(_, y)| *y).min().unwrap_or_default());
            for column in 0..10 {
                let cells: Cells = shape.iter().map(|(x, y)| (x - left + column, y - bottom)).collect();
                choices.extend(cells.iter().all(|(x, _)| *x < 10).then(|| (badness(&rows, &cells), turns, column)));
            }
            shape = shape.iter().map(|(x, y)| (*y, -x)).collect();
        }
        let (_, turns, column) = choices.into_iter().min().ok_or("no piece")?;
        (0..turns).for_each(|_| tap(&mut session, "cw"));
        let shift = column - leftmost(&piece(&session));
        (0..shift.abs()).for_each(|_| tap(&mut session, if shift < 0 { "left" } else { "right" }));
        // The piece rests where it will lock, just short of the lock delay.
        let _ = (1..TICKS_PER_PIECE).all(|_| session.step());
        tap(&mut session, "drop");
    }
    Ok(session)
}

/// Each course is run in 36 ways, by being late in turn by two of the six ticks that every obstacle allows.
fn play_runner(ticks: u32, number: u32) -> Result<Session, Box<dyn Error>> {
    let spec = &runner::GAME.spec;
    let settings = Settings::defaults(spec, &spec.modes[0]);
    let seed = (1 + number / 36).into();
    let passes = audit::solve(runner::Runner::new(Tuning::new(&settings)?, seed), ticks, 6)?;
    Ok(audit::perform(&settings, seed, &passes, [(2 + number) % 6, (3 + number / 6) % 6])?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let ticks = std::env::args().nth(1).ok_or("give the minutes to play")?.parse::<u32>()? * 3600;
    let count = std::env::args().nth(2).map_or(Ok(1), |count| count.parse())?;
    for play in [play_blocks, play_runner] {
        // The Blocks bot loses early on a few deals, which are passed over.
        let is_whole = |session: &Session| session.tick() + 600 >= ticks;
        let sessions = (0..).map(|number| play(ticks, number)).filter(|played| played.as_ref().map_or(true, is_whole));
        for session in sessions.take(count) {
            let session = session?;
            println!("{} {}", session.settings().spec.name, session.record().encode());
        }
    }
    Ok(())
}
