//! Practice's editor of boards and studies. What it makes is a link, so it never touches the game in play.

pub mod draft;
mod drawing;
mod sheets;

pub use drawing::Drawing;
pub use sheets::typed;

use super::Command;
use crate::Move;
use crate::board::{EMPTY, GREY, MODERN_LETTERS};
use crate::fumen::{self, Page};
use crate::paint::layout::Layout;
use crate::paint::{Painter, well};
use crate::tuning::{COLUMNS, UNDO_DEPTH, VISIBLE_ROWS};
use arcade_core::text::{Text, key, text};
use game_api::study::{StudyCommand, steppers};
use game_api::{Control, GameCommand, Icon, Pointer, PointerPhase, Request, Requests, Sheet};
use picture::{Area, Display};

pub struct Editor {
    pub drawing: Drawing,
    /// This is how to take back each recent change, the latest last, with the number of its page.
    history: Vec<(usize, Undo)>,
    brush: u8,
    cursor: (i8, i8),
    stroke: Option<Stroke>,
    dialog: Option<Dialog>,
    /// The drawing holds work that leaving the editor would discard.
    has_work: bool,
}

enum Undo {
    Restore(Page),
    Remove,
    Insert(usize, (Page, String)),
}

#[derive(Clone, Copy)]
enum Dialog {
    Page,
    Done,
}

/// This is a pointer that is down on the board.
struct Stroke {
    pointer: i32,
    ink: u8,
    cell: (i8, i8),
}

impl Editor {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, history: Vec::new(), brush: GREY, cursor: (0, 0), stroke: None, dialog: None, has_work: false }
    }

    /// Goes on with a draft.
    pub fn reopen(drawing: Drawing) -> Self {
        Self { has_work: true, ..Self::new(drawing) }
    }

    fn value(&self, (x, y): (i8, i8)) -> u8 {
        self.drawing.page().placed().row(y)[x as usize]
    }

    fn remember(&mut self, undo: Undo) {
        if self.history.len() == UNDO_DEPTH {
            self.history.remove(0);
        }
        self.history.push((self.drawing.number(), undo));
        self.has_work = true;
    }

    /// Comes before a change to the page on show.
    fn remember_page(&mut self) {
        self.remember(Undo::Restore(self.drawing.page().clone()));
    }

    fn undo(&mut self) {
        let Some((number, undo)) = self.history.pop() else { return };
        self.drawing.turn_to(number);
        match undo {
            Undo::Restore(page) => *self.drawing.page_mut() = page,
            Undo::Remove => drop(self.drawing.remove(number)),
            Undo::Insert(number, page) => self.drawing.insert(number, page),
        }
    }

    /// The brush rubs out its own colour.
    fn ink(&self, cell: (i8, i8)) -> u8 {
        if self.value(cell) == self.brush { EMPTY } else { self.brush }
    }

    /// The game's buttons move a cursor, so that the keyboard alone is enough.
    pub fn press(&mut self, chosen: Move, out: &mut Requests) {
        let ((x, y), ink) = (self.cursor, self.ink(self.cursor));
        let (right, up) = match chosen {
            Move::Press(key) => key.step(),
            Move::Clockwise => (0, 1),
            _ => (0, 0),
        };
        match chosen {
            Move::Drop => {
                self.remember_page();
                self.drawing.paint((x, y), ink);
            }
            Move::Undo => self.undo(),
            Move::Hold => self.brush = self.brush % GREY + 1,
            _ => self.cursor = ((x + right).clamp(0, COLUMNS - 1), (y + up).clamp(0, VISIBLE_ROWS - 1)),
        }
        out.push(Request::Announce(if chosen == Move::Hold {
            text!("blocks.editor.brush_is").with(name(self.brush))
        } else {
            text!("blocks.editor.cell")
                .arg(self.cursor.0 + 1)
                .arg(self.cursor.1 + 1)
                .with(name(self.value(self.cursor)))
        }));
    }

    pub fn pointer(&mut self, pointer: Pointer, display: &Display) {
        let layout = &whole_board(display);
        if self.stroke.as_ref().is_some_and(|stroke| stroke.pointer != pointer.id) {
            return;
        }
        let column = ((pointer.x - layout.grid.x) / layout.pitch).floor() as i8;
        let row = ((layout.grid.y + layout.grid.h - pointer.y) / layout.pitch).floor() as i8;
        let cell = ((0..COLUMNS).contains(&column) && (0..VISIBLE_ROWS).contains(&row)).then_some((column, row));
        match (pointer.phase, cell) {
            (PointerPhase::Down, Some(cell)) => {
                self.stroke = Some(Stroke { pointer: pointer.id, ink: self.ink(cell), cell });
                self.remember_page();
            }
            (PointerPhase::Down, None) => {
                let picked = (1..=GREY).find(|value| swatch(layout, *value).contains(pointer.x, pointer.y));
                self.brush = picked.unwrap_or(self.brush);
            }
            (PointerPhase::Move, _) => {}
            _ => self.stroke = None,
        }
        if let (Some(Stroke { ink, cell: (x, y), .. }), Some(cell)) = (&mut self.stroke, cell) {
            // A quick stroke skips cells between its events.
            loop {
                (*x, *y) = (*x + (column - *x).signum(), *y + (row - *y).signum());
                self.drawing.paint((*x, *y), *ink);
                if (*x, *y) == cell {
                    break;
                }
            }
            self.cursor = cell;
        }
    }

    /// The view has turned the page already, if `command` asks for that.
    pub fn study(&mut self, command: StudyCommand, value: &str, out: &mut Requests) {
        match command {
            StudyCommand::Done => self.dialog = Some(Dialog::Done),
            StudyCommand::Go => self.dialog = None,
            StudyCommand::Comment => {
                self.has_work = true;
                out.extend(self.drawing.set_comment(value).err().map(Request::Notify));
            }
            _ => {}
        }
    }

    pub fn command(&mut self, command: Command, value: &str) {
        let is_among = |options: Vec<(String, Text)>| options.iter().any(|(option, _)| option == value);
        self.has_work |= matches!(command, Command::Queue | Command::Hold | Command::Goal);
        match command {
            Command::Clear => {
                self.remember_page();
                (*self.drawing.page_mut(), self.dialog) = (Page::default(), None);
            }
            Command::Undo => self.undo(),
            Command::Page => self.dialog = Some(Dialog::Page),
            Command::Piece => {
                self.remember_page();
                match self.drawing.piece_at(self.cursor).filter(|_| self.drawing.page().piece.is_none()) {
                    Some(piece) => self.drawing.lift(piece),
                    None => self.drawing.flatten(),
                }
            }
            Command::AddPage if self.drawing.has_room() => {
                self.drawing.insert(self.drawing.number() + 1, self.drawing.following());
                self.remember(Undo::Remove);
                self.dialog = None;
            }
            Command::DeletePage if self.drawing.step().last > 1 => {
                let number = self.drawing.number();
                let removed = self.drawing.remove(number - 1);
                self.remember(Undo::Insert(number, removed));
                self.dialog = None;
            }
            Command::Queue => self.drawing.set_queue(value),
            Command::Hold if is_among(sheets::hold_options()) => self.drawing.hold = value.into(),
            Command::Goal if is_among(sheets::goal_options(&self.drawing)) => self.drawing.goal = value.into(),
            _ => {}
        }
    }

    pub fn comment(&self) -> Option<Text> {
        self.drawing.has_remarks().then(|| Text::plain(fumen::remark(self.drawing.comment())))
    }

    /// With several pages, Clear gives its place to the buttons that turn them. The page's dialog has it too.
    pub fn tools(&self) -> Vec<Control> {
        let mut tools = match self.drawing.step() {
            step if step.last > 1 => steppers(step).into(),
            _ => vec![Command::Clear.tool(key!("blocks.editor.clear"), Icon::Trash)],
        };
        let leave = match self.has_work {
            true => Command::Cancel
                .tool(key!("blocks.editor.discard"), Icon::Close)
                .asking(key!("blocks.editor.discard.question")),
            false => Command::Cancel.tool(key!("blocks.editor.cancel"), Icon::Close),
        };
        tools.extend([
            Command::Undo.tool(key!("blocks.button.undo"), Icon::Undo).enabled(!self.history.is_empty()),
            Command::Page.tool(key!("blocks.editor.page"), Icon::File),
            leave,
            StudyCommand::Done.tool(key!("study.done"), Icon::Check).primary(),
        ]);
        tools
    }

    pub fn sheet(&self) -> Option<Sheet> {
        Some(match self.dialog? {
            Dialog::Page => sheets::page(&self.drawing, self.drawing.piece_at(self.cursor).is_some()),
            Dialog::Done => sheets::done(&self.drawing),
        })
    }

    pub fn close_sheet(&mut self) {
        self.dialog = None;
    }

    pub fn paint(&self, painter: &mut Painter) {
        painter.layout = whole_board(painter.subject.display);
        let layout = painter.layout;
        let edge = painter.subject.display.fit(layout.pitch / 10.0);
        let page = self.drawing.page();
        well::backdrop(painter, &page.board);
        painter.picture.clip = Some(layout.grid.inset(-layout.rim));
        well::stack(painter, &page.board, None, 0.0);
        page.piece.into_iter().for_each(|piece| well::highlight(painter, piece));
        painter.picture.clip = None;
        let cursor = layout.cell(self.cursor.0, self.cursor.1.into());
        painter.picture.rectangle(cursor.inset(-edge / 2.0), painter.glow).outline(edge);

        painter.titled_panel(layout.right, key!("blocks.editor.brush"));
        for value in 1..=GREY {
            let slot = swatch(&layout, value);
            let ((x, y), side) = (slot.centre(), slot.w.min(slot.h) * 0.55);
            let area = Area::around(x, y, side, side);
            painter.tile(area, value, 0.0);
            if value == self.brush {
                painter
                    .picture
                    .rectangle(area.inset(-side / 4.0), painter.palette.ink)
                    .rounded(side / 3.0)
                    .outline(edge);
            }
        }
    }
}

/// Any row may be drawn in, so none is left out.
fn whole_board(display: &Display) -> Layout {
    Layout::modern(display, VISIBLE_ROWS)
}

/// Tells where the brush of `value` is picked, grey first.
fn swatch(layout: &Layout, value: u8) -> Area {
    let height = (layout.right.h - layout.heading() - layout.rim) / f32::from(GREY);
    Area { y: layout.right.y + layout.heading() + f32::from(value % GREY) * height, h: height, ..layout.right }
}

fn name(value: u8) -> Text {
    match value {
        EMPTY => text!("blocks.editor.empty"),
        GREY => text!("blocks.editor.grey"),
        _ => text!("blocks.piece").arg(char::from(MODERN_LETTERS[usize::from(value)])),
    }
}
