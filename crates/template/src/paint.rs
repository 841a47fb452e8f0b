//! The track as a picture: numbered squares in rows, with a disc on each where the counter has stopped.

use arcade_core::Seat;
use arcade_core::text::Text;
use picture::{Area, Colour, Display, LabelStyle, Picture};
use tabletop::Point;

const SEATS: [Colour; 2] = [Colour::rgb(0xff8a66), Colour::rgb(0x6ec6ff)];

pub struct Track {
    target: u16,
    columns: u16,
    rows: u16,
}

impl Track {
    pub fn to(target: u16) -> Self {
        let columns = target.isqrt() + 1;
        Self { target, columns, rows: target / columns + 1 }
    }

    pub fn point(&self, square: u16) -> Point {
        ((square % self.columns) as u8, (self.rows - 1 - square / self.columns) as u8)
    }

    pub fn area(&self, square: u16, display: &Display) -> Area {
        let (room, columns, rows) = (display.area().inset(8.0), f32::from(self.columns), f32::from(self.rows));
        let side = (room.w / columns).min(room.h / rows).min(140.0);
        let ((x, y), (column, row)) = (room.centre(), (square % self.columns, square / self.columns));
        Area::new(x + (f32::from(column) - columns / 2.0) * side, y + (f32::from(row) - rows / 2.0) * side, side, side)
    }

    pub fn paint(&self, stops: &[(u16, Seat)], display: &Display, picture: &mut Picture) {
        let (palette, counter) = (display.palette, stops.last().map_or(0, |(square, _)| *square));
        for square in 0..=self.target {
            let area = self.area(square, display);
            let (edge, (x, y)) = (display.fit(area.w / 40.0), area.centre());
            let face = if square == self.target { palette.panel.mix(Colour::GOLD, 0.45) } else { palette.panel };
            picture.plate(area.inset(area.w * 0.06), face, palette.edge(), edge);
            let seat = stops.iter().find(|(stop, _)| *stop == square).map(|&(_, seat)| SEATS[seat as usize]);
            let disc = seat.or((square == counter).then_some(Colour::WHITE));
            if let Some(colour) = disc {
                let disc = area.inset(area.w * if square == counter { 0.2 } else { 0.28 });
                picture.ellipse(disc, colour);
                picture.ellipse(disc, Colour::INK).outline(if square == counter { 2.0 * edge } else { edge });
            }
            let ink = disc.map_or(palette.muted, |_| Colour::INK);
            picture.label(Text::plain(square), x, y, area.w * 0.26, ink).style(LabelStyle::Mark);
        }
    }
}
