//! Gomoku on screen.

mod aim;
pub mod layout;
mod painter;
pub mod sounds;
mod stones;

use super::point::Point;
use super::position::{Ending, Position};
use super::rules::{Gomoku, Move};
use crate::sim::Button;
use crate::stage::{Control, Phase, Picture, Pointer, Request, Requests, Scene, Summary, View};
use crate::text::Text;
use aim::{Aim, Choice};
use layout::Layout;
use painter::Painter;
use stones::Stones;

#[derive(Default)]
pub struct GomokuView {
    stones: Stones,
    aim: Aim,
}

fn state<'a>(scene: &Scene<'a>) -> &'a Gomoku {
    scene.session.state()
}

fn layout(scene: &Scene) -> Layout {
    Layout::new(scene.display, state(scene).position.board().size(), scene.settings.is_on("coordinates"), false)
}

fn place(point: Point, scene: &Scene, out: &mut Requests) {
    if state(scene).position.board().is_free(point) {
        out.push(Request::Act(Move::Place(point).action()));
    }
}

fn result(game: &Position) -> Option<Text> {
    let winner = game.ending().map(Ending::winner)?;
    Some(winner.map_or(Text::key("gomoku.draw"), |winner| Text::key("gomoku.wins").with(winner.text())))
}

impl View for GomokuView {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        let game = &state(scene).position;
        let painter = &mut Painter { scene, layout: layout(scene), picture };
        painter.board();
        self.aim.paint_guides(game, painter);
        self.stones.paint(game, painter);
        self.aim.paint(game, true, painter);
    }

    fn repaint_in(&self, scene: &Scene) -> Option<f64> {
        self.stones.is_moving(scene).then_some(0.0)
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        if self.stones.follow(&state(scene).position, None, scene, out) {
            self.aim.reset();
        }
    }

    fn refused(&mut self, reason: Text, _scene: &Scene, out: &mut Requests) {
        out.extend([Request::Sound(sounds::REFUSAL), Request::Notify(reason)]);
    }

    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        let direction = match button.name {
            _ if !down => return,
            "left" => (-1, 0),
            "right" => (1, 0),
            "up" => (0, 1),
            "down" => (0, -1),
            "place" => (0, 0),
            name => {
                self.command(name, "", scene, out);
                return;
            }
        };
        let point = self.aim.steer(direction, state(scene).position.board().size());
        if direction == (0, 0) {
            place(point, scene, out);
        }
    }

    fn pointer(&mut self, pointer: Pointer, scene: &Scene, out: &mut Requests) {
        match self.aim.point(pointer, &layout(scene), scene.settings.number("hit_radius") as f32 / 100.0) {
            Some(Choice::Chosen(point)) => place(point, scene, out),
            Some(Choice::Previewed(point)) => {
                out.extend([Request::Sound(sounds::PREVIEW), Request::Announce(Text::plain(point))]);
            }
            None => {}
        }
    }

    fn command(&mut self, name: &str, _value: &str, scene: &Scene, out: &mut Requests) -> bool {
        out.push(match name {
            "undo" => Request::Act(Move::Undo.action()),
            "resign" => Request::Act(Move::Resign(state(scene).resigner()).action()),

            _ => return false,
        });
        true
    }

    fn status(&self, scene: &Scene) -> Option<Text> {
        let game = &state(scene).position;
        result(game).or(Some(Text::key("gomoku.to_move").with(game.to_move().text())))
    }

    fn tools(&self, scene: &Scene) -> Vec<Control> {
        let is_playing = scene.phase == Phase::Playing;
        vec![
            Control::button("start", Text::key("gomoku.start")).icon("play").enabled(!is_playing),
            Control::button("undo", Text::key("gomoku.button.undo"))
                .icon("undo")
                .enabled(state(scene).undo_target().is_some()),
            Control::button("resign", Text::key("gomoku.resign")).icon("flag").enabled(is_playing),
        ]
    }

    fn summary(&self, scene: &Scene) -> Option<Summary> {
        Some(Summary { title: result(&state(scene).position)?, rows: Vec::new() })
    }
}
