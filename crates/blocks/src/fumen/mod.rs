//! Fumen, the notation in which players publish boards: a row of pages, each with a comment.
//!
//! The `fumen` crate does not serve: it reads only a bare `v115@`, knows no quiz, and cannot name the page at fault.

mod code;
mod comment;
mod error;
mod finder;
mod page;
mod quiz;
mod reader;
mod spelling;
mod writer;

pub use error::{FumenError, PageFault};
pub use finder::find;
pub use page::{FIELD_ROWS, Flags, Page};
pub use quiz::{Quiz, remark};
pub use reader::read;
pub use writer::{check_comment, write};

use super::piece::Kind;
use comment::Comment;

pub const MAX_PAGES: usize = 10_000;
pub const MAX_CHARACTERS: usize = 1_000_000;
/// One comment may stand on every page, so a short code can hold a great deal of text.
const MAX_COMMENT_BYTES: usize = 4_000_000;

/// Pages are indexed from 0 here, and numbered from 1 for people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fumen {
    pages: Vec<(Page, Comment)>,
    comment_bytes: usize,
    has_remarks: bool,
}

impl Fumen {
    pub fn add(&mut self, page: Page, comment: String) -> Result<(), FumenError> {
        self.push(page, Comment::new(&comment))
    }

    fn push(&mut self, page: Page, comment: Comment) -> Result<(), FumenError> {
        self.comment_bytes += comment.weight();
        if self.count() == MAX_PAGES {
            return Err(FumenError::TooManyPages { limit: MAX_PAGES });
        }
        if self.comment_bytes > MAX_COMMENT_BYTES {
            return Err(PageFault::TooManyWords.on_page(self.count()));
        }
        self.has_remarks |= !comment.remark().is_empty();
        self.pages.push((page, comment));
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    pub fn page(&self, index: usize) -> &Page {
        &self.pages[index].0
    }

    /// Gives a page's comment as the file has it, with its quiz.
    pub fn comment(&self, index: usize) -> &str {
        self.pages[index].1.text()
    }

    /// The page's words, without its quiz.
    pub fn remark(&self, index: usize) -> &str {
        self.pages[index].1.remark()
    }

    /// The held piece and the queue of the page's quiz, if it has one.
    pub fn quiz_pieces(&self, index: usize) -> (Option<Kind>, &[Kind]) {
        self.pages[index].1.pieces()
    }

    /// Whether any page has words besides a quiz.
    pub fn has_remarks(&self) -> bool {
        self.has_remarks
    }

    pub fn pages_from(&self, index: usize) -> impl Iterator<Item = &Page> {
        self.pages.iter().skip(index).map(|(page, _)| page)
    }

    /// What page `index` holds unless the code says otherwise: the outcome of the page before it.
    fn inherited(&self, index: usize) -> (Page, Comment) {
        let Some(before) = index.checked_sub(1) else { return (Page::default(), Comment::new("")) };
        let (page, comment) = &self.pages[before];
        (page.next(), comment.after(page.locked_piece().map(|piece| piece.kind)))
    }
}
