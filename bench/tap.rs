//! `cargo run --example tap` measures Blocks' Tap scheme with a simulated player, through the game's own view.

#[allow(dead_code)]
#[path = "../tests/support/table.rs"]
mod table;
#[path = "../tests/support/thumb.rs"]
mod thumb;

use arcade_core::Random;
use blocks::advice::Placement;
use blocks::targets::Targets;
use blocks::{Blocks, GAME};
use blocks_bot::network::Network;
use blocks_bot::position::Root;
use blocks_bot::reach::Spawn;
use blocks_bot::search::{Search, first_moves};
use game_api::PointerPhase::{Down, Move};
use table::Table;
use thumb::{Landing, landing};

const PIECES: u32 = 1000;
/// The bot evaluates this many positions for each of its three best placements.
const NODES: u32 = 2000;
/// These are standard deviations in pixels, both across and down.
const FIRST_SCATTER: f32 = 12.0;
const CORRECTION_SCATTER: f32 = 3.0;
/// The piece falls while the player thinks, and again while they look at the preview.
const PAUSE_TICKS: u32 = 20;

#[derive(Default)]
struct Tally {
    touches: u32,
    corrections: u32,
    slides: u32,
    rungs: u32,
    misplaced: u32,
    placements: usize,
    unreached: usize,
}

fn one_of_the_best_three(game: &Blocks, network: &Network, random: &mut Random) -> Option<Placement> {
    let root = Root::of(&game.situation());
    let (mut among, mut wanted) = (first_moves(&root, Spawn::Game), None);
    for _ in 0..=random.below(3) {
        let Some(best) = Search::new(network, &root, Spawn::Game, &among, NODES).run() else { break };
        among.retain(|other| !other.placement().is_like(best.landing.placement()));
        wanted = Some(best.landing.placement());
    }
    wanted
}

/// Gives a normal deviate, by the method of Box and Muller.
fn scatter(deviation: f32, random: &mut Random) -> f32 {
    let [radius, angle] = [(); 2].map(|()| (random.below(1 << 24) + 1) as f32 / (1 << 24) as f32);
    deviation * (-2.0 * radius.ln()).sqrt() * (std::f32::consts::TAU * angle).cos()
}

/// Touches where the piece should go. If the preview is another, the thumb moves once, across and then up, and lifts
/// without a second look.
fn touch(table: &mut Table, wanted: Placement, random: &mut Random, tally: &mut Tally) -> Option<Landing> {
    let (layout, targets) = (thumb::layout(table), Targets::of(Blocks::of(&table.session)));
    let rung = |column, row| targets.at(column, row).iter().position(|target| target.placement.is_like(wanted));
    let cells = wanted.piece.cells();
    let (column, row) = cells.into_iter().min_by_key(|&(column, row)| rung(column, row).unwrap_or(usize::MAX))?;
    let aim = layout.cell(column, row.into()).centre();
    let (mut x, mut y) = (aim.0 + scatter(FIRST_SCATTER, random), aim.1 + scatter(FIRST_SCATTER, random));
    table.touch(Down, x, y);
    table.wait(PAUSE_TICKS);
    tally.touches += 1;
    // The ladder shows the mark of a spin, which the cells alone do not tell.
    let steps = rung(column, ((layout.grid.y + layout.grid.h - y) / layout.pitch).floor() as i8).unwrap_or(0);
    if thumb::previewed(table) != Some(landing(wanted).0) || (steps > 0 && wanted.piece.kind == blocks::piece::Kind::T)
    {
        x = aim.0 + scatter(CORRECTION_SCATTER, random);
        table.touch(Move, x, y);
        y = (y - thumb::rise_to(steps) + scatter(CORRECTION_SCATTER, random)).max(0.0);
        table.touch(Move, x, y);
        tally.corrections += 1;
        (tally.slides, tally.rungs) = (tally.slides + u32::from(steps > 0), tally.rungs + steps as u32);
    }
    thumb::lift(table, (x, y))
}

fn main() {
    let (network, mut random, mut tally) = (Network::shipped(), Random::new(1, 0), Tally::default());
    let sprint = |seed: u32| thumb::seated(table::session(&GAME, "mode=sprint&touch=tap", seed.into()), thumb::phone());
    let (mut table, mut pieces) = (sprint(0), 0);
    while pieces < PIECES {
        table.wait(PAUSE_TICKS);
        let game = Blocks::of(&table.session);
        let Some(wanted) = game.piece().and_then(|_| one_of_the_best_three(game, &network, &mut random)) else {
            table = sprint(pieces);
            continue;
        };
        let (buttons, taps) = (thumb::by_buttons(game), thumb::by_tap(&table.session, table.display));
        tally.placements += buttons.len();
        tally.unreached += buttons.difference(&taps).count();
        // A touch that places nothing is followed by another, until the piece has locked by itself.
        let before = game.position.tally.pieces;
        let mut placed = None;
        while Blocks::of(&table.session).position.tally.pieces == before && !table.session.is_over() {
            placed = touch(&mut table, wanted, &mut random, &mut tally);
        }
        tally.misplaced += u32::from(placed != Some(landing(wanted)));
        pieces += 1;
    }
    let share = |count: u32| f64::from(count) / f64::from(PIECES);
    println!("Pieces: {PIECES}, in cells of {:.1} px", thumb::layout(&mut table).pitch);
    println!("Touches a piece, each from finger down to finger up: {:.3}", share(tally.touches));
    println!("Touches that were corrected after the preview: {:.1} %", 100.0 * share(tally.corrections));
    println!(
        "Touches that slid up: {:.1} %, by {:.1} steps on average",
        100.0 * share(tally.slides),
        f64::from(tally.rungs) / f64::from(tally.slides)
    );
    println!("Misplaced pieces: {:.1} %", 100.0 * share(tally.misplaced));
    println!("Placements that buttons reach and Tap does not: {} of {}", tally.unreached, tally.placements);
}
