//! Gomoku: five in a row.

pub mod action;
pub mod advice;
pub mod analysis;
pub mod board;
pub mod clocks;
pub mod computer;
pub mod course;
pub mod explain;
pub mod notation;
mod offer;
pub mod online;
pub mod opening;
pub mod paint;
pub mod point;
pub mod position;
pub mod puzzle;
pub mod rating;
pub mod reason;
pub mod refusal;
pub mod renju;
pub mod review;
pub mod rows;
pub mod rules;
pub mod settings;
pub mod today;
pub mod view;

pub use explain::EXPLAINERS;
pub use paint::diagram::ILLUSTRATOR;
pub use view::sounds::ALL as SOUNDS;

use arcade_core::text::Text;
use arcade_core::{Spec, boxed};
use game_api::{Extras, Game};
use net::PeerSeat;

pub const SPEC: Spec = Spec {
    name: "gomoku",
    modes: &settings::MODES,
    featured: 0,
    settings: settings::SETTINGS,
    data: &[&puzzle::PUZZLES, &course::LESSONS, &course::WORDS],
    buttons: settings::BUTTONS,
    rules: &[|settings, seed| Ok(boxed(rules::Gomoku::new(settings, seed).map_err(Text::from)?))],
};

pub static GAME: Game = Game {
    spec: SPEC,
    offer: offer::OFFER,
    paint: paint::paint,
    view: |_| Box::<view::GomokuView>::default(),
    computer: Some(|| computer::TURNS.computer()),
};

pub static EXTRAS: Extras = Extras {
    game: SPEC.name,
    remote: Some(|| Box::new(PeerSeat::new(&online::PROTOCOL))),
    importer: Some(view::IMPORTER),
    editor: None,
    today: Some(&today::TASK),
};
