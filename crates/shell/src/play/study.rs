//! What differs where a study is on screen in place of a game: it never ends, and its original can be shown again.

use super::Play;
use crate::library::Place;
use crate::world::World;
use arcade_core::study::{Change, StudyError};
use arcade_core::text::text;

impl Play {
    pub fn is_study(&self) -> bool {
        self.session.rules().review().is_some()
    }

    pub fn has_edits(&self) -> bool {
        self.session.rules().review().is_some_and(|review| review.revision() > 0)
    }

    pub(super) fn revise(&mut self, change: Change, world: &mut World) -> Result<(), StudyError> {
        self.session.revise(change, self.sitting)?;
        self.observe(world);
        Ok(())
    }

    /// Shows the study as it was opened. The edited copy keeps the address, so that the reader can go back to it.
    pub fn show_original(&mut self, world: &mut World) {
        self.write(world);
        let edited_copy = self.edited_copy.take().or_else(|| self.id().map(|_| self.carried()));
        if self.id().is_none() {
            self.save.leave(world);
        }
        world.hang_up();
        self.deal(world);
        self.edited_copy = edited_copy;
        self.session.sit_down(self.sitting);
    }

    /// Remembers the cursor once the reader has moved it, and which copy they are reading.
    pub(super) fn keep_place(&mut self, world: &mut World) {
        if self.has_edits() && self.edited_copy.take().is_some() {
            world.notify(text!("library.kept"));
        }
        // The record of the original then says that it has no edits, and is not taken for the start of the copy.
        if self.edited_copy.is_some() {
            self.session.sit_down(self.sitting);
        }
        if let Some(review) = self.session.rules().review().filter(|_| self.session.has_begun()) {
            let copy = self.has_edits().then(|| self.id().unwrap_or_default().into());
            self.save.keep_place(Place { copy, route: review.route() }, world);
        }
    }
}
