//! A match for two at one device. Each player has a view of their own, which takes its half for the whole canvas and
//! its seat for the first.

use super::{BlocksView, words};
use crate::paint::Painter;
use crate::paint::halves::{self, Half};
use crate::paint::layout::Layout;
use crate::versus::Match;
use crate::{Blocks, MatchMove, SPEC};
use arcade_core::text::{Text, key};
use arcade_core::{Button, Seat, Session};
use game_api::*;
use picture::{Area, Picture};

#[derive(Default)]
pub struct SharedView {
    views: [BlocksView; 2],
    /// A finger stays the player's on whose half it came down.
    fingers: Vec<(i32, Seat)>,
}

fn is_face_to_face(scene: &Scene) -> bool {
    scene.device == Device::Touch && !scene.replaying
}

fn half(seat: Seat, scene: &Scene) -> Half {
    Half::of(seat, scene.display, is_face_to_face(scene))
}

/// Gives the player whose button this is, and the same button of a game for one.
fn unseated(button: &Button) -> Option<(Seat, &'static Button)> {
    Some((button.seat()?, SPEC.buttons.iter().find(|plain| plain.name == button.role())?))
}

fn pass_on(requests: Requests, seat: Seat, out: &mut Requests) {
    out.extend(requests.into_iter().map(|request| match request {
        Request::Act(action) => Request::Act(MatchMove::for_seat(seat, action)),
        other => other,
    }));
}

type Call<'a> = &'a dyn Fn(&mut BlocksView, &Scene, &mut Requests);

impl SharedView {
    fn ask(&mut self, seats: &[Seat], scene: &Scene, out: &mut Requests, call: Call) {
        for &seat in seats {
            let (half, mut requests) = (half(seat, scene), Requests::new());
            call(&mut self.views[seat as usize], &Scene { subject: half.subject(scene), ..*scene }, &mut requests);
            pass_on(requests, seat, out);
        }
    }
}

impl Animation for SharedView {
    fn paint(&self, whole: &Scene, picture: &mut Picture) {
        halves::paint(whole, is_face_to_face(whole), picture, &mut |subject, picture| {
            let (seat, scene) = (Blocks::seat_shown(subject), &Scene { subject: *subject, ..*whole });
            let (view, [own, other]) = (&self.views[seat as usize], [seat, seat.other()].map(|seat| half(seat, whole)));
            view.paint(scene, picture);
            let meter = own.pane.find(other.pane.place(Layout::new(scene).meter()));
            view.effects.paint_attack(scene, &mut Painter::new(scene, picture), meter);
        });
    }

    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        let wait = |seat: Seat| {
            let half = half(seat, scene);
            self.views[seat as usize].repaint_in(&Scene { subject: half.subject(scene), ..*scene })
        };
        Seat::BOTH.into_iter().filter_map(wait).reduce(f64::min)
    }

    fn observe(&mut self, scene: &Scene, out: &mut Requests) {
        self.ask(&Seat::BOTH, scene, out, &BlocksView::observe);
    }
}

impl Controller for SharedView {
    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        let Some((seat, button)) = unseated(button) else { return };
        self.ask(&[seat], scene, out, &|view, scene, out| view.button(button, down, scene, out));
    }

    fn starts_with_count(&self, _session: &Session) -> bool {
        true
    }

    fn charges(&self, button: &Button) -> bool {
        button.release.is_some()
    }

    fn charge(&mut self, button: &Button, out: &mut Requests) {
        let (Some((seat, button)), mut requests) = (unseated(button), Requests::new()) else { return };
        self.views[seat as usize].charge(button, &mut requests);
        pass_on(requests, seat, out);
    }

    fn pointer(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) {
        let known = self.fingers.iter().position(|(id, _)| *id == pointer.id).map(|at| self.fingers.remove(at).1);
        let seat = match known {
            Some(seat) if pointer.phase != PointerPhase::Down => seat,
            _ if half(Seat::First, scene).pane.area.contains(pointer.x, pointer.y) => Seat::First,
            _ => Seat::Second,
        };
        if pointer.touch && matches!(pointer.phase, PointerPhase::Down | PointerPhase::Move) {
            self.fingers.push((pointer.id, seat));
        }
        let Area { x, y, .. } = half(seat, scene).pane.find(Area::new(pointer.x, pointer.y, 0.0, 0.0));
        self.ask(&[seat], scene, out, &|view, scene, out| view.pointer(Pointer { x, y, ..pointer }, scene, out));
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        self.ask(&Seat::BOTH, scene, out, &BlocksView::update);
    }
}

impl Panel for SharedView {
    fn summary(&self, scene: &Scene) -> Option<Summary> {
        Match::of(scene.session).map(words::match_summary)
    }

    fn help(&self, scene: &Scene) -> Option<Vec<Text>> {
        let hands =
            if is_face_to_face(scene) { key!("blocks.local.help.touch") } else { key!("blocks.local.help.gamepads") };
        let mut help = words::help(scene);
        help.insert(1, Text::key(hands));
        Some(help)
    }
}

impl Advice for SharedView {}
