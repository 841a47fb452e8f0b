//! The canvas parted between two players at one device. Each half is painted and touched as a canvas of its own.

use crate::Blocks;
use arcade_core::{Holder, Seat, Seating};
use game_api::Subject;
use picture::{Area, Display, Pane, Picture};

impl Blocks {
    /// Gives the board that `subject` is about.
    pub fn shown<'a>(subject: &Subject<'a>) -> &'a Self {
        Self::at(Self::seat_shown(subject), subject.session)
    }

    /// At a shared device, each half of the canvas has a subject in which one player alone is local.
    pub fn seat_shown(subject: &Subject) -> Seat {
        let half = subject.seating.own().filter(|_| subject.settings.mode.is_shared());
        half.unwrap_or_else(|| subject.session.rules().own_seat())
    }
}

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
