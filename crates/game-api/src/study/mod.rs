//! The controls of a study, for every game: stepping, the move list, marks and annotating.

mod annotator;
mod command;
mod marks;
mod move_list;
mod sidelines;
mod stepping;

pub use annotator::{Annotator, delete_button};
pub use command::StudyCommand;
pub use marks::{paint_mark, write_on_point};
pub use move_list::{MAX_BRANCHES, move_list};
pub use sidelines::Sidelines;
pub use stepping::{along, destination, place, review_steppers, slider, step_to, steppers};
