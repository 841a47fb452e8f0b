//! What a first game teaches, and what Help says of the device in hand.

use super::{may_move, state};
use crate::paint::layout::{Layout, SMALL_SPACING};
use crate::rows;
use crate::settings::{Play, has_stones};
use arcade_core::text::{Text, text};
use game_api::{Device, Request, Scene, Taught, Tip};

/// Names the way in which a stone is placed on this device and this board.
fn placing(scene: &Scene) -> &'static str {
    match scene.device {
        Device::Touch if Layout::of(scene).spacing < SMALL_SPACING => "loupe",
        Device::Touch => "tap",
        Device::Keys => "keys",
        Device::Gamepad => "gamepad",
    }
}

pub fn help(scene: &Scene) -> Text {
    text!("gomoku.help.{}", placing(scene))
}

fn taught<'a>(scene: &Scene<'a>) -> Taught<'a> {
    Taught { game: "gomoku", storage: scene.storage }
}

/// Names what the player is about to need for the first time. A position that was set up is left uncovered.
fn due(scene: &Scene) -> Option<&'static str> {
    let (state, game) = (state(scene), &state(scene).position);
    let is_match = matches!(state.play, Play::Computer | Play::Local | Play::Online) && !has_stones(scene.settings);
    if !is_match || !may_move(scene) || state.open_procedure().is_some() {
        return None;
    }
    let is_threatened = || !rows::all(game.board(), game.rule(), game.to_move().other(), rows::threes).is_empty();
    match placing(scene) {
        way if !taught(scene).has(way) => Some(way),
        _ => (state.play == Play::Computer && !taught(scene).has("hint") && is_threatened()).then_some("hint"),
    }
}

pub fn tip(scene: &Scene) -> Option<Tip> {
    let name = due(scene)?;
    let button = if name == "hint" { name } else { "place" };
    Some(Tip { words: text!("gomoku.tip.{}", name), button: Some(button), choices: Vec::new() })
}

/// A tip has done its work when the player moves.
pub fn note_move(scene: &Scene) -> Option<Request> {
    taught(scene).mark(due(scene)?)
}
