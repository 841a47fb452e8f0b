//! A position, a study or a record as a book would print it: the rows that matter, under a strip of the pieces to come.

use super::layout::{ENTRY_ROWS, Layout};
use super::{Painter, versus, well};
use crate::board::{Board, EMPTY};
use crate::fumen::{self, Page};
use crate::piece::{Kind, Piece};
use crate::setup::Opening;
use crate::spec::{self, SPEC};
use crate::tuning::{COLUMNS, VISIBLE_ROWS};
use crate::versus::Match;
use crate::{Blocks, Move, Variant};
use arcade_core::text::{Text, key, text};
use arcade_core::{Session, Settings, Spec, Step, Timeline};
use game_api::{Diagram, Illustrator, Opened, Portrait, Recording, Subject};
use picture::{Align, Area, Display, LabelStyle, Picture};
use serde_json::Value;

pub static ILLUSTRATOR: Illustrator = Illustrator {
    spec: Spec { buttons: &[], ..SPEC },
    parameters: &["board", "fumen", "lesson"],
    position: Pages::open,
    record: recording,
    read: |text| Some(fumen::find(text)?.map(|code| spec::study_parameters(&code)).map_err(Text::from)),
};

/// Lengths are in cells.
const RIM: f32 = 0.25;
const STRIP: f32 = 1.9;
const GARBAGE: f32 = 1.3;
const METER: f32 = 0.6;
/// This is the distance from one well of a match to the other.
const RIVAL: f32 = 12.0;
const PREVIEW_PITCH: f32 = 0.4;
const FEWEST_ROWS: i8 = 4;
/// These lengths are in CSS pixels. A tall diagram has smaller cells, so that it fits a screen.
const PITCH: f32 = 28.0;
const TALLEST: f32 = 480.0;

/// This is what a diagram has room for, which is the same at every step.
#[derive(Clone, Copy)]
struct Crop {
    columns: i8,
    rows: i8,
    has_strip: bool,
    has_garbage: bool,
    has_rival: bool,
}

impl Crop {
    fn of_record(game: &Blocks) -> Self {
        let rows = game.visible_rows() + if game.is_classic() { 0 } else { ENTRY_ROWS };
        let has_rival = game.variant == Variant::Versus;
        Self {
            columns: game.position.board.columns,
            rows,
            has_strip: !game.is_classic(),
            has_garbage: false,
            has_rival,
        }
    }

    fn strip(self) -> f32 {
        if self.has_strip { STRIP } else { 0.0 }
    }

    fn cells(self) -> (f32, f32) {
        let garbage = if self.has_garbage { GARBAGE } else { 0.0 };
        let rival = if self.has_rival { RIVAL + METER } else { 0.0 };
        (f32::from(self.columns) + 2.0 * RIM + rival, f32::from(self.rows) + 2.0 * RIM + self.strip() + garbage)
    }

    fn size(self) -> (f32, f32) {
        let (across, down) = self.cells();
        let pitch = (TALLEST / down).floor().min(PITCH);
        ((across * pitch).ceil(), (down * pitch).ceil())
    }

    fn painter<'a>(self, subject: &'a Subject<'a>, picture: &'a mut Picture) -> Painter<'a> {
        let (display, (across, down)) = (subject.display, self.cells());
        let pitch = display.fit((display.width / across).min(display.height / down));
        let (gap, rim) = (display.fit(pitch / 18.0), display.fit(pitch * RIM));
        let (w, h) = (f32::from(self.columns) * pitch - gap, f32::from(self.rows) * pitch - gap);
        let top = (display.height - down * pitch) / 2.0 + (self.strip() + RIM) * pitch;
        let aside = if self.has_rival { (RIVAL - METER) * pitch } else { 0.0 };
        let grid = Area::new(display.snap((display.width - w - aside) / 2.0), display.snap(top), w, h);
        let (left, right) = Default::default();
        Painter::with(
            Layout { grid, rows: VISIBLE_ROWS, pitch, gap, rim, left, right, text: pitch * 0.48 },
            subject,
            picture,
        )
    }
}

fn recording(timeline: Timeline, settings: Settings) -> Box<dyn Diagram> {
    let size = Crop::of_record(Blocks::of(timeline.whole())).size();
    Recording::boxed(timeline, settings, Portrait { size, paint: paint_moment, describe: describe_moment })
}

fn paint_moment(subject: &Subject, picture: &mut Picture) {
    let game = Blocks::of(subject.session);
    let painter = &mut Crop::of_record(game).painter(subject, picture);
    well::paint(painter, Default::default());
    strip(painter, game.position.hold, &Vec::from_iter(game.previews()));
    if let Some(game) = Match::of(subject.session) {
        let layout = Layout { grid: painter.layout.grid.shifted(RIVAL * painter.layout.pitch, 0.0), ..painter.layout };
        versus::paint_rival(painter, game, layout, Default::default());
        strip(painter, painter.game.position.hold, &Vec::from_iter(painter.game.previews()));
    }
}

fn describe_moment(session: &Session) -> Text {
    let game = Blocks::of(session);
    let tally = &game.position.tally;
    let counts = text!("blocks.figure.counts").arg(tally.pieces).arg(tally.lines).arg(tally.score);
    counts.and(describe(&game.position.board, game.piece(), game.position.hold, &Vec::from_iter(game.previews())))
}

/// This is a position of practice, or the pages of a study.
struct Pages {
    /// The session is turned to the page on show.
    session: Session,
    crop: Crop,
}

impl Pages {
    fn open(settings: &Settings, seed: u64) -> Opened {
        if !settings.has_position() {
            return Ok(None);
        }
        let session = Session::new(settings.clone(), seed)?;
        let game = Blocks::of(&session);
        let mut crop =
            Crop { columns: COLUMNS, rows: FEWEST_ROWS, has_strip: false, has_garbage: false, has_rival: false };
        for index in 0..game.setup.pages() {
            let (page, opening) = shown(game, index);
            let top = page.piece.map_or(0, |piece| piece.bounds().top + 1).max(page.board.height());
            crop.rows = crop.rows.max(top + 1).max(game.target().map_or(0, |target| target.height() + 1));
            crop.has_strip |= opening.hold.is_some() || !opening.queue.is_empty();
            crop.has_garbage |= page.has_garbage();
        }
        Ok(Some(Box::new(Self { session, crop })))
    }

    fn game(&self) -> &Blocks {
        self.session.state()
    }
}

/// Gives what a reader is shown of a page. A task keeps its first move secret, and a queue that the pages only imply is
/// left to them.
fn shown(game: &Blocks, index: usize) -> (Page, Opening) {
    let (setup, mut opening) = (&game.setup, game.setup.opening(index));
    if !opening.is_queue_stated && setup.task.is_none() {
        opening.queue.clear();
    }
    let page = setup.study.as_ref().filter(|_| setup.task.is_none()).map(|study| study.page(index).clone());
    (page.unwrap_or_else(|| Page::of(opening.board.clone(), None)), opening)
}

impl Diagram for Pages {
    fn step(&self) -> Step {
        self.game().step()
    }

    fn seek(&mut self, to: u32) {
        // Only the page on show is refused.
        let _ = self.session.act(Move::Page(to.saturating_sub(1) as u16).action());
    }

    fn size(&self) -> (f32, f32) {
        self.crop.size()
    }

    fn paint(&self, display: &Display, picture: &mut Picture) {
        let subject = Subject::still(&self.session, self.session.settings(), display);
        let (painter, (page, opening)) =
            (&mut self.crop.painter(&subject, picture), shown(self.game(), self.game().page));
        let layout = painter.layout;
        let below = if self.crop.has_garbage { GARBAGE * layout.pitch } else { 0.0 };
        well::screen(painter, Area { h: layout.grid.h + below, ..layout.grid }, false);
        well::grid(painter, self.crop.rows);
        well::stack(painter, &page.board, None, 0.0);
        well::target(painter);
        page.piece.into_iter().for_each(|piece| well::highlight(painter, piece));
        for (x, value) in (0..).zip(page.garbage).filter(|(_, value)| *value != EMPTY) {
            painter.tile(layout.cell(x, 0.0).shifted(0.0, display.snap(below)), value, 0.4);
        }
        strip(painter, opening.hold, &opening.queue);
    }

    fn comment(&self) -> String {
        self.game().comment().into()
    }

    fn description(&self) -> Text {
        let (page, opening) = shown(self.game(), self.game().page);
        let words = describe(&page.board, page.piece, opening.hold, &opening.queue);
        self.game().setup.task.iter().fold(words, |words, task| task.words().and(words))
    }

    /// The piece is where the page has it. In the game it starts from the top.
    fn detail(&self) -> Value {
        let (mut detail, (page, opening)) = (self.session.detail(), shown(self.game(), self.game().page));
        if page.piece.is_some() || (self.game().setup.study.is_some() && opening.queue.is_empty()) {
            detail["piece"] = page.piece.map(Piece::detail).into();
        }
        detail
    }
}

/// Paints the held piece, and as much of the queue as fits, above the well.
fn strip(painter: &mut Painter, hold: Option<Kind>, queue: &[Kind]) {
    let (layout, muted) = (painter.layout, painter.palette.muted);
    let (pitch, top) = (PREVIEW_PITCH * layout.pitch, layout.grid.y - layout.rim - STRIP * layout.pitch);
    let (mut x, end, y) = (layout.grid.x, layout.grid.x + layout.grid.w, top + 1.24 * layout.pitch);
    for (caption, kinds) in [(key!("blocks.hold"), hold.as_slice()), (key!("blocks.next"), queue)] {
        if kinds.is_empty() {
            continue;
        }
        let label = painter.picture.label(Text::key(caption), x, top + 0.38 * layout.pitch, layout.text, muted);
        label.align(Align::Left).style(LabelStyle::Caption);
        for (index, &kind) in kinds.iter().enumerate() {
            let bounds = Piece::new(kind).bounds();
            let (width, left) = (f32::from(bounds.right + 1) * pitch, kinds.len() - index);
            if x + width + if left > 1 { 3.0 * pitch } else { 0.0 } > end {
                let more = text!("blocks.points").arg(left);
                painter.picture.label(more, x, y, layout.text, muted).align(Align::Left);
                break;
            }
            painter.preview(kind, (x + width / 2.0, y), pitch, 0.0);
            x += width + 0.6 * pitch;
        }
        x = layout.grid.x + 5.4 * pitch;
    }
}

/// Describes each row from the floor by its gaps, which is how a player reads a stack.
fn describe(board: &Board, piece: Option<Piece>, hold: Option<Kind>, queue: &[Kind]) -> Text {
    let height = board.height();
    let mut words =
        Text::key(if height == 0 { key!("blocks.figure.empty") } else { key!("blocks.figure.stack") }).arg(height);
    if let Some(piece) = piece {
        let bounds = piece.bounds();
        let place = text!("blocks.figure.piece").arg(piece.kind.letter());
        words = words.and(place.arg(span(bounds.left, bounds.right)).arg(span(bounds.bottom, bounds.top)));
    }
    for y in 0..height.min(VISIBLE_ROWS + ENTRY_ROWS) {
        let (mut gaps, mut x) = (Vec::new(), 0);
        for run in board.row(y).chunk_by(|one, other| (*one == EMPTY) == (*other == EMPTY)) {
            gaps.extend((run[0] == EMPTY).then(|| span(x, x + run.len() as i8 - 1)));
            x += run.len() as i8;
        }
        let key = if gaps.is_empty() { key!("blocks.figure.full_row") } else { key!("blocks.figure.row") };
        words = words.and(Text::key(key).arg(y + 1).arg(gaps.join(", ")));
    }
    for (key, kinds) in [(key!("blocks.figure.hold"), hold.as_slice()), (key!("blocks.figure.next"), queue)] {
        let letters: Vec<String> = kinds.iter().map(|kind| kind.letter().into()).collect();
        if !letters.is_empty() {
            words = words.and(Text::key(key).arg(letters.join(", ")));
        }
    }
    words
}

/// Names columns or rows, counted from 1.
fn span(first: i8, last: i8) -> String {
    if first == last { (first + 1).to_string() } else { format!("{}–{}", first + 1, last + 1) }
}
