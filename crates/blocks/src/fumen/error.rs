//! Why a fumen cannot be read or written.

use arcade_core::text::Message;

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum FumenError {
    #[message("blocks.fumen.none")]
    NoCode,
    #[message("blocks.fumen.too_long")]
    TooLong { characters: usize },
    #[message("blocks.fumen.too_many")]
    TooManyPages { limit: usize },
    /// Pages are numbered from 1.
    #[message("blocks.fumen.fault")]
    Page { number: usize, fault: PageFault },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Message)]
pub enum PageFault {
    #[message("blocks.fumen.cut")]
    Cut,
    #[message("blocks.fumen.character")]
    Character,
    #[message("blocks.fumen.field")]
    Field,
    #[message("blocks.fumen.piece")]
    Piece,
    #[message("blocks.fumen.comment")]
    LongComment,
    #[message("blocks.fumen.wordy")]
    TooManyWords,
}

impl PageFault {
    pub(super) fn on_page(self, index: usize) -> FumenError {
        FumenError::Page { number: index + 1, fault: self }
    }
}
