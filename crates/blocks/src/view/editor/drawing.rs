//! A position or a study, as the editor holds it and as a link spells it.

use crate::board::{Board, EMPTY, MODERN_LETTERS};
use crate::fumen::{self, FIELD_ROWS, Fumen, MAX_PAGES, Page, Quiz};
use crate::piece::{Kind, Piece};
use crate::setup::{BOARD, FUMEN, GOAL, HOLD, NO_HOLD, QUEUE};
use crate::spec::{SPEC, study_link};
use crate::task::Task;
use crate::tuning::{COLUMNS, LONGEST_QUEUE, VISIBLE_ROWS};
use crate::{Blocks, dealer};
use arcade_core::link;
use arcade_core::study::{Path, Study, Viewer};
use arcade_core::text::{Text, text};
use arcade_core::{Scope, Session, Settings, Step};
use game_api::Parameters;

/// Beside the link's parameters, a draft says that the queue was dealt, and which page is on show.
const DEALT: &str = "dealt";
const PAGE: &str = "page";

pub struct Drawing {
    /// The pages are the steps of a study with one line, and the cursor is always on one of them.
    pub pages: Viewer<Page>,
    /// The queue stays as it was typed, so that a wrong letter can be put right.
    queue: String,
    /// The queue is only what the game had dealt, and gives way to the pieces of the pages.
    is_queue_dealt: bool,
    /// These two are the values of those settings.
    pub hold: String,
    pub goal: String,
}

/// A fumen has fewer pages than a study has room for.
fn viewer_of(pages: impl IntoIterator<Item = (Page, String)>) -> Viewer<Page> {
    let (mut study, mut end) = (Study::default(), Path::ROOT);
    for (page, comment) in pages {
        let Ok(added) = study.add(end, page) else { break };
        (study.notes_mut(added).comment, end) = (comment, added);
    }
    Viewer::new(study, 1)
}

impl Drawing {
    /// Gives the study or the task as its address has it, or else the position in play.
    pub fn of(session: &Session) -> Self {
        let game = Blocks::of(session);
        let whole = game.is_as_set().then(|| Self::read(&session.settings().parameters(&[Scope::Rules]))).flatten();
        let mut drawing = whole.unwrap_or_else(|| Self::of_position(game));
        drawing.turn_to(game.page + 1);
        drawing
    }

    /// Gives the position in play, with the pieces that are known to come.
    pub fn of_position(game: &Blocks) -> Self {
        let mut queue = String::from_iter(game.piece().map(|piece| piece.kind.letter()));
        queue.extend(game.previews().map(|kind| kind.letter()));
        queue.extend(game.queued().iter().skip(game.previews().count()).map(|kind| kind.letter()));
        queue.truncate(LONGEST_QUEUE);
        let mut board = game.position.board.clone();
        for y in VISIBLE_ROWS..board.rows {
            (0..COLUMNS).for_each(|x| board.set(x, y, EMPTY));
        }
        let hold = if game.setup.has_hold { Kind::letters(game.position.hold.as_slice()) } else { NO_HOLD.into() };
        let pages = viewer_of([(Page::of(board, None), String::new())]);
        Self { pages, queue, is_queue_dealt: true, hold, goal: String::new() }
    }

    /// Gives the position in play, with what is left of its task and of the author's way through that.
    pub fn of_moment(game: &Blocks) -> Self {
        let (mut drawing, tally) = (Self::of_position(game), &game.position.tally);
        // The pieces of endless bags would run out in a link.
        let Some(task) = game.setup.task.as_ref().filter(|_| game.piece().is_some() && game.is_finite()) else {
            return drawing;
        };
        let pages = game.setup.study.iter().flat_map(|study| study.pages_from(tally.pieces as usize));
        let mut rest: Vec<(Page, String)> = pages.map(|page| (page.clone(), String::new())).collect();
        let is_on_course = rest.first().is_some_and(|(page, _)| page.board.has_shape_of(&game.position.board));
        if is_on_course {
            rest[0].0.board = game.position.board.clone();
            drawing.pages = viewer_of(rest);
        }
        drawing.goal = match task {
            Task::Lines(count) => format!("lines:{}", count - tally.lines),
            Task::Spin(lines) => format!("tspin:{lines}"),
            Task::Perfect => "perfect".into(),
            Task::Match(_) if is_on_course => "match".into(),
            Task::Match(_) | Task::Choose(_) | Task::Drill(_) => String::new(),
        };
        drawing
    }

    /// Gives all of a study, whose pages give the pieces.
    pub fn of_study(study: &Fumen) -> Self {
        Self::of_pages(viewer_of(
            (0..study.count()).map(|index| (study.page(index).clone(), study.comment(index).into())),
        ))
    }

    fn of_pages(pages: Viewer<Page>) -> Self {
        Self { pages, queue: String::new(), is_queue_dealt: false, hold: String::new(), goal: String::new() }
    }

    /// Gives all that a reload has to bring back, as a query.
    pub fn draft(&self) -> String {
        let mut pairs = self.parameters();
        pairs.extend(self.is_queue_dealt.then(|| (DEALT.into(), "1".into())));
        pairs.push((PAGE.into(), (self.number() - 1).to_string()));
        link::query(&pairs)
    }

    pub fn of_draft(query: &str) -> Option<Self> {
        let pairs = link::parse_query(query);
        let mut drawing = Self::read(&pairs)?;
        let index = Settings::given(&pairs, PAGE).and_then(|index| index.parse::<u16>().ok());
        drawing.turn_to(usize::from(index.unwrap_or(0)) + 1);
        Some(Self { is_queue_dealt: Settings::given(&pairs, DEALT).is_some(), ..drawing })
    }

    fn read(pairs: &Parameters) -> Option<Self> {
        let given = |name| Settings::given(pairs, name).unwrap_or_default();
        let mut drawing = match given(FUMEN.name) {
            "" => Self::of_pages(viewer_of([(Page::of(Board::parse(given(BOARD.name))?, None), String::new())])),
            code => Self::of_study(&fumen::read(code).ok()?),
        };
        drawing.hold = if given(HOLD.name) == NO_HOLD { NO_HOLD.into() } else { given(HOLD.name).to_ascii_uppercase() };
        drawing.goal = given(GOAL.name).into();
        drawing.set_queue(given(QUEUE.name));
        Some(drawing)
    }

    /// Gives each page with its comment.
    fn all(&self) -> impl Iterator<Item = (&Page, &str)> {
        let study = self.pages.study();
        study.line_from(Path::ROOT).filter_map(|path| Some((study.step(path)?, study.notes(path).comment.as_str())))
    }

    pub fn has_remarks(&self) -> bool {
        self.all().any(|(_, comment)| !fumen::remark(comment).is_empty())
    }

    /// Gives the number of the page on show, from 1.
    pub fn number(&self) -> usize {
        self.pages.cursor.depth()
    }

    /// Turns to the page that is nearest to this number.
    pub fn turn_to(&mut self, number: usize) {
        self.pages.cursor = self.pages.study().main_path(number.max(1));
    }

    pub fn page(&self) -> &Page {
        self.pages.shown().expect("the cursor is on a page")
    }

    pub fn page_mut(&mut self) -> &mut Page {
        let cursor = self.pages.cursor;
        self.pages.study_mut().step_mut(cursor).expect("the cursor is on a page")
    }

    pub fn comment(&self) -> &str {
        &self.pages.notes().comment
    }

    /// Keeps the comment only if a fumen can hold it.
    pub fn set_comment(&mut self, typed: &str) -> Result<(), Text> {
        fumen::check_comment(self.number() - 1, typed)?;
        self.pages.notes_mut().comment = typed.into();
        Ok(())
    }

    pub fn step(&self) -> Step {
        self.pages.step(1)
    }

    pub fn has_room(&self) -> bool {
        (self.step().last as usize) < MAX_PAGES
    }

    /// Adds a page that takes this number, and turns to it.
    pub fn insert(&mut self, number: usize, (page, comment): (Page, String)) {
        let study = self.pages.study_mut();
        if let Ok(added) = study.insert(study.main_path(number - 1), page) {
            (study.notes_mut(added).comment, self.pages.cursor) = (comment, added);
        }
    }

    /// Takes out the page on show, and turns to the page with this number among the rest.
    pub fn remove(&mut self, next: usize) -> (Page, String) {
        let (removed, cursor) = ((self.page().clone(), self.comment().into()), self.pages.cursor);
        self.pages.study_mut().remove(cursor);
        self.turn_to(next);
        removed
    }

    /// Gives the page that follows from the one on show. A quiz goes on, and words do not.
    pub fn following(&self) -> (Page, String) {
        let quiz = Quiz::parse(self.comment()).map(|quiz| Quiz { rest: String::new(), ..quiz });
        let locked = self.page().locked_piece().map(|piece| piece.kind);
        (self.page().next(), quiz.map(|quiz| quiz.after(locked)).unwrap_or_default())
    }

    /// Painting over the page's piece makes it plain cells again.
    pub fn paint(&mut self, cell: (i8, i8), ink: u8) {
        if self.page().piece.is_some_and(|piece| piece.cells().contains(&cell)) {
            self.flatten();
        }
        self.page_mut().set(cell.0, cell.1, ink);
    }

    /// Gives the piece that the four cells of one colour at `cell` make, if they make one.
    pub fn piece_at(&self, cell: (i8, i8)) -> Option<Piece> {
        let board = &self.page().board;
        let kind = Kind::of_colour(self.page().cell(cell.0, cell.1))?;
        let is_drawn = |piece: &Piece| {
            let is_inside = |x, y| (0..COLUMNS).contains(&x) && (0..FIELD_ROWS).contains(&y);
            piece.cells().iter().all(|&(x, y)| is_inside(x, y) && board.row(y)[x as usize] == piece.colour)
        };
        let turned = (0..4).map(|turns| Piece::new(kind).turned(turns));
        turned.flat_map(|piece| piece.cells().map(|(x, y)| piece.moved(cell.0 - x, cell.1 - y))).find(is_drawn)
    }

    /// Takes drawn cells out of the field, to be the page's piece.
    pub fn lift(&mut self, piece: Piece) {
        let page = self.page_mut();
        page.board.place(Piece { colour: EMPTY, ..piece });
        page.piece = Some(piece);
        if self.is_queue_dealt {
            self.set_queue("");
        }
    }

    /// Leaves the page's piece in the field as plain cells.
    pub fn flatten(&mut self) {
        let page = self.page_mut();
        let cells = page.piece.take().into_iter().flat_map(|piece| piece.cells().map(|cell| (cell, piece.colour)));
        cells.filter(|((_, y), _)| *y < FIELD_ROWS).for_each(|((x, y), colour)| page.set(x, y, colour));
    }

    fn study(&self, comment: &mut dyn FnMut(&Page, &str) -> String) -> Result<String, Text> {
        let mut study = Fumen::default();
        for (page, written) in self.all() {
            study.add(page.clone(), comment(page, written))?;
        }
        Ok(fumen::write(&study)?)
    }

    /// Gives the code for other programs, which know the hold and the queue only as a quiz.
    pub fn fumen(&self) -> Result<String, Text> {
        let hold = self.hold.chars().next().filter(|_| self.hold != NO_HOLD).and_then(Kind::from_letter);
        let queue = dealer::parse_queue(&self.queue).unwrap_or_default();
        let stated = self.all().next().and_then(|(_, comment)| Quiz::parse(comment)).unwrap_or_default();
        if hold.is_none() && queue.is_empty() {
            return self.study(&mut |_, comment| comment.into());
        }
        let placed = || self.all().filter_map(|(page, _)| Some(page.locked_piece()?.kind)).collect();
        let queue = [queue, stated.queue].into_iter().find(|queue| !queue.is_empty()).unwrap_or_else(placed);
        let mut quiz = Some(Quiz { hold: hold.or(stated.hold), queue, rest: String::new() });
        self.study(&mut |page, comment| {
            let words = fumen::remark(comment);
            let Some(now) = quiz.take() else { return words.into() };
            let comment = [now.comment().as_str(), if words.is_empty() { "" } else { ";" }, words].concat();
            quiz = Quiz::parse(&now.after(page.locked_piece().map(|piece| piece.kind)));
            comment
        })
    }

    /// A bare position stays in the `board` form, which a person can read.
    pub fn parameters(&self) -> Parameters {
        let (first, comment) = (self.page(), self.comment());
        let height = first.board.height();
        let is_bare = self.step().last == 1 && comment.is_empty() && *first == Page::of(first.board.clone(), None);
        let (name, value) = if is_bare && height <= VISIBLE_ROWS {
            (BOARD.name, first.board.to_rows(height, MODERN_LETTERS).join("/"))
        } else {
            (FUMEN.name, self.study(&mut |_, comment| comment.into()).unwrap_or_default().replace('?', ""))
        };
        let pairs = [
            ("mode", "practice"),
            (name, &value),
            (QUEUE.name, &self.queue),
            (HOLD.name, &self.hold),
            (GOAL.name, &self.goal),
        ];
        let given = pairs.into_iter().filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| (name.into(), value.into())).collect()
    }

    pub fn link(&self) -> String {
        study_link(self.parameters())
    }

    pub fn queue(&self) -> &str {
        &self.queue
    }

    pub fn is_queue_dealt(&self) -> bool {
        self.is_queue_dealt
    }

    pub fn set_queue(&mut self, typed: &str) {
        self.queue = dealer::parse_queue(typed).map_or_else(|| typed.into(), |kinds| Kind::letters(&kinds));
        self.is_queue_dealt = false;
    }

    /// Tells why its link would not open, or its pages would not solve its goal with its pieces.
    pub fn fault(&self) -> Option<Text> {
        let opened = self.fumen().and_then(|_| Ok(Settings::parse(&SPEC, &self.parameters())?));
        let reason = match opened.and_then(|settings| Ok(Blocks::new(&settings, 0)?)) {
            Ok(game) => {
                let (index, kind) = game.setup.unplayable_page()?;
                return Some(text!("blocks.editor.unplayable").arg(index + 1).arg(kind.letter()));
            }
            Err(reason) => reason,
        };
        Some(Settings::labelled(reason.replacing(QUEUE.name, &text!("blocks.editor.queue")), SPEC.name, [GOAL.name]))
    }
}
