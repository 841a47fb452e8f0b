//! Runner is a dinosaur, a desert and one button. `docs/runner.md` is its manual.

pub mod adventure;
#[cfg(not(target_arch = "wasm32"))]
pub mod audit;
pub mod collision;
pub mod course;
mod event;
pub mod explain;
pub mod obstacle;
pub mod paint;
pub mod player;
mod rules;
pub mod skin;
mod spec;
pub mod sprites;
pub mod tuning;
mod view;

pub use event::Event;
pub use explain::EXPLAINERS;
pub use paint::diagram::ILLUSTRATOR;
pub use rules::{DUCK, JUMP, Runner, STOP_DUCK, STOP_JUMP};
pub use spec::{FLAT, SPEC};
pub use view::sounds::ALL as SOUNDS;

use game_api::{Extras, Game};

pub static GAME: Game = Game {
    spec: SPEC,
    paint: |subject, picture| paint::paint(subject, paint::Motion::default(), picture),
    view: || Box::<view::RunnerView>::default(),
    computer: None,
};

pub static EXTRAS: Extras = Extras { game: SPEC.name, remote: None, importer: None };
