//! Runner is a dinosaur, a desert and one button. `docs/runner.md` is its manual.

pub mod adventure;
#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
pub mod collision;
pub mod course;
mod diagram;
mod event;
pub mod explain;
mod finger;
pub mod obstacle;
mod offer;
pub mod paint;
pub mod player;
mod rules;
pub mod skin;
mod sounds;
mod spec;
pub mod sprites;
mod teaching;
pub mod today;
pub mod tuning;
mod view;

pub use diagram::ILLUSTRATOR;
pub use event::Event;
pub use explain::EXPLAINERS;
pub use rules::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};
pub use sounds::ALL as SOUNDS;
pub use spec::{FLAT, SPEC};

use game_api::{Extras, Game};

pub static GAME: Game = Game {
    spec: SPEC,
    offer: offer::OFFER,
    paint: |subject, picture| (diagram::portrait(subject.settings).paint)(subject, picture),
    view: |mode| match FLAT.contains(&mode.name) {
        true => Box::<view::RunnerView>::default(),
        false => Box::<adventure::view::AdventureView>::default(),
    },
    computer: None,
};

pub static EXTRAS: Extras = Extras {
    game: SPEC.name,
    remote: None,
    importer: None,
    editor: Some(|| Box::<adventure::view::editor::Editor>::default()),
    today: Some(&today::TASK),
};
