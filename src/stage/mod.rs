//! What a game's view works with: the scene it is shown, the picture it paints and the requests it makes.
//! Nothing here touches a browser, so views are tested natively.

mod colour;
mod control;
mod picture;
mod request;
mod scene;
mod sound;
mod storage;
mod view;

pub use colour::{Colour, Palette};
pub use control::{Control, Sheet};
pub use picture::{Align, Area, Form, Label, Picture, Shape};
pub use request::{Request, Requests};
pub use scene::{Display, Phase, Scene};
pub use sound::{Note, Sound, Wave};
pub use storage::{MemoryStorage, Storage};
pub use view::{Game, Pointer, PointerPhase, Summary, View};
