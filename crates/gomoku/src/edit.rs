//! What an author does to the position under review. Edits are actions, so a record holds them as it holds moves.

use super::point::Point;
use arcade_core::study::{Annotation, Mark, Notes, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    ClearComment,
    /// Adds a character to the comment.
    Type(char),
    Annotate(Option<Annotation>),
    /// Takes away the marks on a point, or draws one if it has none.
    Mark(Pen, Point),
}

/// A kind of mark. Letters and numbers count up by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Letter,
    Number,
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Pen {
    pub const ALL: [Self; 6] = [Self::Letter, Self::Number, Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    fn symbol(self, marks: &[Mark]) -> Symbol {
        let label = |index: u8| match self {
            Self::Letter => char::from(b'A' + index).to_string(),
            _ => (index + 1).to_string(),
        };
        let is_used =
            |label: &String| marks.iter().any(|mark| matches!(&mark.symbol, Symbol::Label(own) if own == label));
        match self {
            Self::Letter | Self::Number => {
                Symbol::Label((0..26).map(label).find(|label| !is_used(label)).unwrap_or_else(|| "?".into()))
            }
            Self::Triangle => Symbol::Triangle,
            Self::Square => Symbol::Square,
            Self::Circle => Symbol::Circle,
            Self::Cross => Symbol::Cross,
        }
    }
}

impl Edit {
    pub fn apply(self, notes: &mut Notes) {
        match self {
            Self::ClearComment => notes.comment.clear(),
            Self::Type(character) => notes.comment.push(character),
            Self::Annotate(annotation) => notes.annotation = annotation,
            Self::Mark(pen, Point { column, row }) => {
                let (before, marks) = (notes.marks.len(), &mut notes.marks);
                marks.retain(|mark| (mark.column, mark.row) != (column, row));
                if marks.len() == before {
                    marks.push(Mark { column, row, symbol: pen.symbol(marks) });
                }
            }
        }
    }
}
