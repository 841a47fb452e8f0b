//! What an author says about a position, and about the whole game.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// This is plain text, which may have several lines.
    pub comment: String,
    pub marks: Vec<Mark>,
    pub lines: Vec<Line>,
    pub annotation: Option<Annotation>,
    /// This is what a file said here that we do not understand, kept so that it can be written back.
    pub properties: Vec<Property>,
}

impl Notes {
    /// Adds a paragraph to the comment.
    pub fn add_comment(&mut self, paragraph: &str) {
        if !self.comment.is_empty() && !paragraph.is_empty() {
            self.comment += "\n\n";
        }
        self.comment += paragraph;
    }

    /// Takes away the marks on a point, or draws one if it has none.
    pub fn toggle_mark(&mut self, pen: Pen, (column, row): (u8, u8)) {
        let before = self.marks.len();
        self.marks.retain(|mark| (mark.column, mark.row) != (column, row));
        if self.marks.len() == before {
            self.marks.push(Mark { column, row, symbol: pen.symbol(&self.marks) });
        }
    }

    /// Adds what `other` says.
    pub fn absorb(&mut self, other: Self) {
        self.add_comment(&other.comment);
        self.marks.extend(other.marks);
        self.lines.extend(other.lines);
        self.annotation = self.annotation.or(other.annotation);
        self.properties.extend(other.properties);
    }
}

/// This is a symbol on the board. The column and row count from 0 at the bottom left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub column: u8,
    pub row: u8,
    pub symbol: Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol {
    Label(String),
    Triangle,
    Square,
    Circle,
    Cross,
}

/// A pen draws one kind of mark. Letters and numbers count up by themselves.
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
            |label: &String| marks.iter().any(|mark| matches!(&mark.symbol, Symbol::Label(used) if used == label));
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

/// This is a stroke from one point to another. Each is a column and a row, as in a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: (u8, u8),
    pub to: (u8, u8),
    pub is_arrow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Annotation {
    Good,
    Brilliant,
    Mistake,
    Blunder,
    Interesting,
    Dubious,
}

impl Annotation {
    pub const ALL: [Self; 6] =
        [Self::Good, Self::Brilliant, Self::Mistake, Self::Blunder, Self::Interesting, Self::Dubious];

    /// Gives the sign that books print after a move.
    pub fn glyph(self) -> &'static str {
        ["!", "!!", "?", "??", "!?", "?!"][self as usize]
    }
}

/// This is a name and its values, both as the file that they came from wrote them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

/// This is what is known about the game as a whole, in its source's words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// The players go by seat.
    pub players: [Option<String>; 2],
    pub date: Option<String>,
    /// This is how the main line ended, such as `B+R`.
    pub result: Option<String>,
    /// These are the event, the place, the players' ranks and whatever else the source gave.
    pub others: Vec<Property>,
}
