//! `cargo run --example stones` counts the Gomoku stones that a simulated finger misplaces, through the game's own view.
//! The finger knows only what the view says of its preview.

#[path = "../tests/support/table.rs"]
#[allow(dead_code)]
mod table;

use arcade_core::Random;
use game_api::PointerPhase::{Down, Move, Up};
use gomoku::GAME;
use gomoku::paint::layout::Layout;
use gomoku::point::Point;
use picture::Display;
use table::Table;

/// These are standard deviations along each axis in pixels: of a first touch, and of one that follows a preview.
const FIRST_TOUCH: f32 = 12.0;
const CORRECTION: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
enum Way {
    /// It holds, slides once if the preview is wrong, and lifts.
    Loupe,
    /// It taps, taps once more if the preview is wrong, and taps to confirm.
    TwoTaps,
}

#[derive(Debug, Default)]
struct Count {
    misplaced: u32,
    unplaced: u32,
    touches: u32,
}

/// Draws from the normal distribution by Box and Muller's method. A finger cannot leave the screen.
fn scattered((x, y): (f32, f32), deviation: f32, display: &Display, random: &mut Random) -> (f32, f32) {
    let [length, turn] = [(); 2].map(|()| (1 + random.below(1 << 24)) as f32 / (1 << 24) as f32);
    let (length, (sin, cos)) = (deviation * (-2.0 * length.ln()).sqrt(), (std::f32::consts::TAU * turn).sin_cos());
    ((x + length * cos).clamp(0.0, display.width), y + length * sin)
}

fn previews(table: &Table, point: Point) -> bool {
    table.announcements().last().is_some_and(|words| words.split(',').next() == Some(&point.to_string()))
}

/// Each stone is meant for a point chosen at random, the edges included.
fn place_stones(way: Way, width: f32, height: f32, stones: u32) -> Count {
    let (mut random, mut count) = (Random::new(28, 0), Count::default());
    let display = Display { width, height, ratio: 3.0, ..Display::default() };
    for _ in 0..stones {
        let mut table = Table::new(&GAME, "mode=local", 0);
        table.display = display;
        let wanted = Point::new(random.below(15) as u8, random.below(15) as u8);
        let crossing = table.ask(|_, scene, _| Layout::of(scene).at(wanted));
        let mut near = |deviation| scattered(crossing, deviation, &display, &mut random);
        let mut touch = |table: &mut Table, (x, y): (f32, f32), correction: Option<(f32, f32)>| {
            count.touches += 1;
            table.touch(Down, x, y);
            table.now += if correction.is_some() { 400.0 } else { 80.0 };
            table.ask(|view, scene, out| view.update(scene, out));
            let (x, y) = correction.filter(|_| !previews(table, wanted)).unwrap_or((x, y));
            table.touch(Move, x, y);
            table.touch(Up, x, y);
        };
        match way {
            Way::Loupe => touch(&mut table, near(FIRST_TOUCH), Some(near(CORRECTION))),
            Way::TwoTaps => {
                touch(&mut table, near(FIRST_TOUCH), None);
                if !previews(&table, wanted) {
                    touch(&mut table, near(CORRECTION), None);
                }
                touch(&mut table, near(CORRECTION), None);
            }
        }
        match table.session.detail()["moves"][0].as_str() {
            None => count.unplaced += 1,
            Some(placed) => count.misplaced += u32::from(placed != wanted.to_string()),
        }
    }
    count
}

const STONES: u32 = 20_000;
/// Each screen leaves a canvas of this size. The last has a comment under the board.
const SCREENS: [(&str, f32, f32); 3] =
    [("390 × 844", 390.0, 651.0), ("358 × 480", 358.0, 348.0), ("358 × 480, in a lesson", 358.0, 306.0)];

fn main() {
    for (screen, width, height) in SCREENS {
        for way in [Way::Loupe, Way::TwoTaps] {
            let count = place_stones(way, width, height, STONES);
            let each = |total: u32| f64::from(total) / f64::from(STONES);
            let [misplaced, unplaced] = [count.misplaced, count.unplaced].map(|stones| 100.0 * each(stones));
            let touches = each(count.touches);
            println!(
                "{screen}, {way:?}: {misplaced:.2} % misplaced, {unplaced:.2} % not placed, {touches:.2} touches a stone"
            );
        }
    }
}
