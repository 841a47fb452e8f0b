//! Choosing a point, by mouse, finger or cursor keys.

use super::finger::Finger;
use crate::paint::layout::{Layout, SMALL_SPACING};
use crate::paint::{Painter, loupe};
use crate::point::{Direction, Point};
use crate::rules::Gomoku;
use game_api::{Pointer, PointerPhase, Scene};

pub enum Choice {
    /// This is the first tap on a small board.
    Previewed(Point),
    /// The loupe has come to this point.
    Magnified(Point),
    Chosen(Point),
}

#[derive(Default)]
pub struct Aim {
    /// Until it is first moved, the cursor is at the centre.
    cursor: Option<Point>,
    shows_cursor: bool,
    hover: Option<Point>,
    preview: Option<Point>,
    /// This is the pointer that is down, and the point that letting go would choose.
    press: Option<(i32, Option<Point>)>,
    /// This is that pointer, if it is a finger that may raise the loupe.
    finger: Option<Finger>,
}

impl Aim {
    /// Moves the cursor as far as the board allows, shows it, and gives its point.
    pub fn steer(&mut self, direction: Direction, size: u8) -> Point {
        let is_inside = |point: &Point| point.column.max(point.row) < size;
        let from = self.cursor.filter(is_inside).unwrap_or(Point::new(size / 2, size / 2));
        let cursor = Some(from.step(direction, 1)).filter(is_inside).unwrap_or(from);
        *self = Self { cursor: Some(cursor), shows_cursor: true, ..Self::default() };
        cursor
    }

    /// Drops a half-made choice, once the position has changed.
    pub fn reset(&mut self) {
        (self.preview, self.press, self.finger) = (None, None, None);
    }

    pub fn forget_preview(&mut self) {
        self.preview = None;
    }

    pub fn finger(&self) -> Option<&Finger> {
        self.finger.as_ref()
    }

    /// Gives the finger for which the loupe shows.
    pub fn loupe(&self) -> Option<&Finger> {
        self.finger().filter(|finger| finger.has_loupe())
    }

    /// Raises the loupe for a finger that has rested, and keeps the preview under it.
    pub fn follow_finger(&mut self, scene: &Scene) -> Option<Choice> {
        self.finger.as_mut()?.wait_until(scene.now);
        let point = self.loupe()?.point(&Layout::of(scene));
        let before = std::mem::replace(&mut self.preview, point);
        point.filter(|_| before != point).map(Choice::Magnified)
    }

    /// Acts on release, so that a touch which turns into a scroll places nothing.
    pub fn point(&mut self, pointer: Pointer, may_choose: bool, scene: &Scene) -> Option<Choice> {
        let layout = Layout::of(scene);
        let hit = layout.hit(pointer.x, pointer.y, scene.settings.number("hit_radius") as f32 / 100.0);
        let previews = pointer.touch && layout.spacing < SMALL_SPACING;
        let press = self.press.filter(|&(id, _)| id == pointer.id);
        self.hover = hit.filter(|_| !pointer.touch && pointer.phase != PointerPhase::Cancel);
        match pointer.phase {
            // Two fingers are a pinch or a palm.
            PointerPhase::Down if self.finger.is_some() && press.is_none() => self.reset(),
            PointerPhase::Down => {
                self.shows_cursor = false;
                self.press = Some((pointer.id, hit.filter(|_| !previews || hit == self.preview)));
                self.finger = Finger::land(pointer, scene.now, &layout).filter(|_| previews && may_choose);
            }
            PointerPhase::Move => {
                self.finger.as_mut().filter(|_| press.is_some())?.slide(pointer, layout.spacing);
                return self.follow_finger(scene);
            }
            PointerPhase::Cancel => self.reset(),
            PointerPhase::Up => {
                let (_, pressed) = press?;
                self.press = None;
                if let Some(finger) = self.finger.take().filter(|finger| finger.places(pointer.at)) {
                    self.preview = None;
                    return finger.point(&layout).map(Choice::Chosen);
                }
                let point = hit?;
                self.preview = hit.filter(|_| previews && pressed != hit);
                return if pressed == hit { Some(Choice::Chosen(point)) } else { self.preview.map(Choice::Previewed) };
            }
        }
        None
    }

    /// Gives the point that a second tap would take.
    pub fn preview(&self, game: &Gomoku) -> Option<Point> {
        self.preview.filter(|&point| game.check(point).is_ok())
    }

    /// Paints what lies under the stones.
    pub fn paint_guides(&self, game: &Gomoku, painter: &mut Painter) {
        if let Some(point) = self.preview(game) {
            painter.crosshair(point);
        }
    }

    pub fn paint(&self, game: &Gomoku, may_move: bool, painter: &mut Painter) {
        let cursor = self.cursor.filter(|&point| self.shows_cursor && game.position.board().contains(point));
        if let Some(point) = self.preview.or(self.hover).or(cursor).filter(|&at| may_move && game.check(at).is_ok()) {
            painter.ghost(point, game.position.to_move(), if self.preview.is_some() { 0.75 } else { 0.5 });
        }
        if let Some(point) = self.preview(game).or(cursor) {
            painter.cursor(point);
        }
        if let Some((finger, point)) = self.loupe().zip(self.preview) {
            let stone = (may_move && game.check(point).is_ok()).then(|| game.position.to_move());
            loupe::paint(&game.position, finger.at, finger.aim, (point, stone), painter);
        }
    }
}
