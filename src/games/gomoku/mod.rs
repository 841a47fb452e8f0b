//! Gomoku: five in a row.

pub mod analysis;
pub mod board;
pub mod engine;
pub mod notation;
pub mod online;
pub mod point;
pub mod position;
pub mod puzzle;
pub mod renju;
pub mod rules;
pub mod settings;
pub mod view;

use crate::sim::Spec;
use crate::stage::Game;

pub static GAME: Game = Game {
    spec: Spec {
        name: "gomoku",
        rules_version: 1,
        modes: &settings::MODES,
        settings: settings::SETTINGS,
        buttons: settings::BUTTONS,
        start: rules::Gomoku::start,
    },
    view: || Box::<view::GomokuView>::default(),
};
