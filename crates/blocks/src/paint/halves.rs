//! The canvas parted between two players at one device. Each half is painted and touched as a canvas of its own.

use arcade_core::{Holder, Seat, Seating};
use game_api::Subject;
use picture::{Area, Display, Pane, Picture};

pub struct Half {
    pub seat: Seat,
    pub pane: Pane,
    display: Display,
}

impl Half {
    /// The halves stand side by side. Face to face the second is turned round, and is the far end of a tall canvas.
    pub fn of(seat: Seat, whole: &Display, face_to_face: bool) -> Self {
        let is_second = seat == Seat::Second;
        let area = if face_to_face && whole.height > whole.width {
            let h = whole.fit(whole.height / 2.0);
            Area::new(0.0, if is_second { 0.0 } else { h }, whole.fit(whole.width), h)
        } else {
            let w = whole.fit(whole.width / 2.0);
            Area::new(if is_second { w } else { 0.0 }, 0.0, w, whole.fit(whole.height))
        };
        let display = Display { width: area.w, height: area.h, ..*whole };
        Self { seat, pane: Pane { area, is_turned: face_to_face && is_second }, display }
    }

    /// Gives the match as this half's player has it.
    pub fn subject<'a>(&'a self, whole: &Subject<'a>) -> Subject<'a> {
        Subject { display: &self.display, seating: Seating::new(self.seat, Some(Holder::Peer)), ..*whole }
    }
}

pub fn paint(
    whole: &Subject,
    face_to_face: bool,
    picture: &mut Picture,
    board: &mut dyn FnMut(&Subject, &mut Picture),
) {
    for seat in Seat::BOTH {
        let (half, mut part) = (Half::of(seat, whole.display, face_to_face), Picture::default());
        board(&half.subject(whole), &mut part);
        picture.insert(part, half.pane);
    }
}
