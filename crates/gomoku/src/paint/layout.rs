//! Where the board, its crossings and the panel beside it lie on the canvas.

use crate::point::Point;
use crate::rules::Gomoku;
use game_api::Subject;
use picture::{Area, Display};

/// Below this spacing a fingertip covers several crossings, so a first tap only previews.
pub const SMALL_SPACING: f32 = 40.0;
/// Below this spacing, coordinates take too much from the board, unless its points are talked about.
const LABELLED_SPACING: f32 = 15.0;

/// A canvas lower than this has no room for a graph once comments have taken their share of the screen.
const COMMENTED_HEIGHT: f32 = 400.0;

/// What shares the canvas shrinks before the board gets smaller than this.
const LEAST_BOARD: f32 = 300.0;
/// These are the least height of a strip, the width of a slim column, and the gap between either and the board.
const THIN_STRIP: f32 = 24.0;
const SLIM_COLUMN: f32 = 50.0;
const THIN_GAP: f32 = 3.0;

/// This is what shares the canvas with the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beside {
    /// Only where there is room to spare.
    Players,
    /// The players show whatever room that takes, for their clocks or because colours change hands.
    Seats,
    Graph,
    Nothing,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: u8,
    /// These are the bottom left and top right crossings that show.
    pub corners: [Point; 2],
    pub board: Area,
    /// This is where a1 lies.
    pub(super) origin: (f32, f32),
    pub spacing: f32,
    pub line_width: f32,
    /// This is the height of the coordinates, if they show.
    pub lettering: Option<f32>,
    /// This room is for the players' labels or a review's graph, where there is any.
    pub panel: Option<Area>,
    /// This grows from 1 on large screens.
    pub scale: f32,
}

impl Layout {
    pub fn of(subject: &Subject) -> Self {
        let state: &Gomoku = subject.session.state();
        // An empty review keeps its layout as stones are placed, so that the board does not move under the hand.
        let is_reviewed = state.review.is_some() && !state.opening.moves().is_empty();
        let (size, coordinates) = (state.position.board().size(), subject.settings.is_on("coordinates"));
        let is_short = subject.display.height < COMMENTED_HEIGHT;
        let panel = match &state.review {
            Some(_) if !subject.settings.is_on("engine") => Beside::Nothing,
            Some(review) if is_short && review.study().has_comments() => Beside::Nothing,
            _ if is_reviewed => Beside::Graph,
            _ if state.clocks().is_some() || state.procedure().is_some() => Beside::Seats,
            _ => Beside::Players,
        };
        Self::new(subject.display, size, coordinates, panel)
    }

    /// The board of a game under review shrinks to make room for the graph, and for the coordinates that its words use.
    pub fn new(display: &Display, size: u8, coordinates: bool, beside: Beside) -> Self {
        let short = display.width.min(display.height);
        let scale = (short / 640.0).max(1.0);
        let (margin, gap) = (if short < 350.0 { 2.0 } else { short * 0.02 - 2.0 }, 12.0 * scale);
        let room = display.area().inset(margin);
        let (column, strip) = (132.0 * scale, 46.0 * scale);
        let is_beside = beside != Beside::Nothing && room.w - room.h >= column + gap;
        let is_slim = beside == Beside::Seats && !is_beside && room.w - SLIM_COLUMN > room.h - THIN_STRIP;
        // This much can go above a board that would otherwise be large enough.
        let spare =
            Some(room.h - LEAST_BOARD).filter(|spare| *spare >= 0.0 && room.w >= LEAST_BOARD).unwrap_or(f32::MAX);
        let has_strip = match beside {
            _ if is_beside || is_slim => false,
            Beside::Players => room.h - room.w >= strip + gap || room.h > 520.0,
            Beside::Seats => true,
            Beside::Graph => spare >= THIN_STRIP + THIN_GAP,
            Beside::Nothing => false,
        };
        let strip = match beside {
            Beside::Graph => (room.h - room.w - gap).max(room.h * 0.12).max(50.0).min(strip * 2.4),
            Beside::Seats => ((room.h - room.w - gap).max(room.h * 0.09)).min(strip),
            _ => strip,
        };
        let strip = strip.min(spare - THIN_GAP).max(THIN_STRIP);
        let gap = match has_strip {
            true => gap.min(room.h * 0.025).min(spare - strip).max(THIN_GAP),
            false if is_slim => gap.min(room.w - room.h - SLIM_COLUMN).max(THIN_GAP),
            false => gap,
        };
        let across = room.w - if is_slim { SLIM_COLUMN + gap } else { 0.0 };
        let side = across.min(room.h - if has_strip { strip + gap } else { 0.0 });

        let gaps = f32::from(size - 1);
        let letter = (side / gaps * 0.3).max(11.0);
        let is_roomy = (side - letter) / (gaps + 1.3) >= LABELLED_SPACING;
        let lettering =
            (coordinates && (is_roomy || matches!(beside, Beside::Graph | Beside::Nothing))).then_some(letter);
        let extra = lettering.map_or(0.0, |letter| letter * 1.25);
        let spacing = display.fit((side - extra) / (gaps + 1.3));
        let side = display.snap(side.min((spacing * (gaps + 1.5) + extra * 2.0).max(LEAST_BOARD)));
        // Coordinates take the left and bottom edges, and what rounding left over evens out the other two.
        let border = side - spacing * gaps;
        let near = (border / 2.0).max(spacing * 0.65 + extra);

        let (x, y) = room.centre();
        let mut board = Area::around(x, y, side, side);
        let mut panel = None;
        if is_beside || is_slim {
            let width = (room.w - side - gap).min(if is_slim { 0.7 * column } else { 1.6 * column });
            // The board stays in the middle for as long as the panel fits beside it.
            board.x = board.x.min(room.x + room.w - width - gap - side);
            panel = Some(Area::new(board.x + side + gap, board.y, width, side));
        } else if has_strip {
            board.y += (strip + gap) / 2.0;
            // A graph's labels need more room than a small board is wide.
            let width = if beside == Beside::Graph { side.max(room.w.min(360.0)) } else { side };
            panel = Some(Area::new(x - width / 2.0, board.y - gap - strip, width, strip));
        }
        (board.x, board.y) = (display.snap(board.x), display.snap(board.y));
        let line_width = display.fit(spacing / 26.0);
        let on_pixel = |middle: f32| display.snap(middle - line_width / 2.0) + line_width / 2.0;
        let origin = (on_pixel(board.x + near), on_pixel(board.y + side - near));
        let corners = [Point::new(0, 0), Point::new(size - 1, size - 1)];
        Self { size, corners, board, origin, spacing, line_width, lettering, panel, scale }
    }

    pub fn shows(&self, Point { column, row }: Point) -> bool {
        let [low, high] = self.corners;
        (low.column..=high.column).contains(&column) && (low.row..=high.row).contains(&row)
    }

    pub fn at(&self, point: Point) -> (f32, f32) {
        (self.origin.0 + f32::from(point.column) * self.spacing, self.origin.1 - f32::from(point.row) * self.spacing)
    }

    /// Gives a square on a crossing, `width` spacings across.
    pub fn spot(&self, point: Point, width: f32) -> Area {
        let (x, y) = self.at(point);
        Area::around(x, y, width * self.spacing, width * self.spacing)
    }

    /// Gives the nearest crossing, if it is within `radius` spacings.
    pub fn hit(&self, x: f32, y: f32, radius: f32) -> Option<Point> {
        let point = self.nearest(x, y);
        let (dx, dy) = ((x - self.at(point).0) / self.spacing, (y - self.at(point).1) / self.spacing);
        (dx * dx + dy * dy <= radius * radius).then_some(point)
    }

    pub fn nearest(&self, x: f32, y: f32) -> Point {
        let line = |length: f32| ((length / self.spacing + 0.5) as u8).min(self.size - 1);
        Point::new(line(x - self.origin.0), line(self.origin.1 - y))
    }
}
