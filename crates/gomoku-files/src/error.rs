//! Why a file cannot be turned into text.

use arcade_core::text::{Message, Text};

#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum FileError {
    #[message("gomoku.fault.too_large")]
    TooLarge { bytes: usize },
    #[message("gomoku.fault.foreign")]
    Foreign { format: &'static str },
    #[message("gomoku.fault.lib")]
    LibraryDamaged { node: usize },
    #[message("gomoku.fault.lib_too_large")]
    LibraryTooLarge { nodes: usize },
    #[message("gomoku.fault.rif")]
    DatabaseDamaged { line: usize },
    #[message("gomoku.fault.rif_empty")]
    DatabaseEmpty,
    #[message("encoding.unknown")]
    UnknownEncoding { name: Text, known: String },
}
