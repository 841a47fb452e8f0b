//! Blocks: falling pieces, under the classic rules or the modern ones. `docs/blocks.md` is its manual.

pub mod advice;
pub mod board;
mod computer;
pub mod dealer;
mod dig;
pub mod drill;
mod event;
pub mod explain;
pub mod finesse;
pub mod fumen;
pub mod garbage;
pub mod handling;
mod importer;
pub mod lesson;
mod match_move;
mod moves;
mod offer;
pub mod online;
pub mod paint;
pub mod perfect;
pub mod piece;
pub mod placements;
mod rates;
mod reading;
pub mod rotation;
pub mod route;
mod rules;
pub mod scoring;
pub mod setup;
pub mod solver;
mod spec;
pub mod targets;
pub mod task;
pub mod today;
pub mod tuning;
mod turn;
pub mod versus;
pub mod view;

pub use event::{Event, Lock};
pub use explain::EXPLAINERS;
pub use match_move::MatchMove;
pub use moves::Move;
pub use paint::diagram::ILLUSTRATOR;
pub use rules::{Blocks, Variant};
pub use spec::{SPEC, study_link, study_parameters};
pub use view::sounds::ALL as SOUNDS;

use game_api::{Extras, Game};
use net::LockstepSeat;

pub static GAME: Game = Game {
    spec: SPEC,
    offer: offer::OFFER,
    paint: paint::still,
    view: |mode| match mode.is_shared() {
        true => Box::<view::SharedView>::default(),
        false => Box::<view::BlocksView>::default(),
    },
    computer: Some(|| Box::<computer::Rival>::default()),
};

pub static EXTRAS: Extras = Extras {
    game: SPEC.name,
    remote: Some(|| Box::new(LockstepSeat::new(&online::REAL_TIME))),
    importer: Some(importer::IMPORTER),
    editor: None,
    today: Some(&today::TASK),
};
