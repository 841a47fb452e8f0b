//! The editor of levels. What is drawn lives in the address, and a new level is kept as a draft too.

mod canvas;

use crate::adventure::Adventure;
use crate::adventure::draft::{self, Verdict};
use crate::adventure::hazards::World;
use crate::adventure::notation::{self, CHASE_PACE};
use crate::adventure::terrain::{Land, Place, ROWS, TILE, Terrain, tile_at};
use arcade_core::text::{Text, key, text};
use arcade_core::{Button, link};
use canvas::{BRUSHES, Canvas, brush};
use game_api::{
    Advice, Animation, Command, Control, Controller, GameCommand, Icon, Opaque, Panel, Pointer, PointerPhase,
};
use game_api::{Request, Requests, Scene, Sheet, Summary, Widget};
use picture::Picture;
use serde::Serialize;
use std::rc::Rc;

const DRAFT_KEY: &str = "runner:draft";
const MOST_UNDOS: usize = 100;

/// These are read by their names, which links no reader of JSON.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Own {
    Undo,
    Level,
    Land,
    Speed,
    Text,
}

impl GameCommand for Own {}

fn fragment(course: &str) -> String {
    // Slashes are fine in a fragment, and a course is full of them.
    link::query(&[("course".into(), course.into())]).replace("%2F", "/")
}

/// Gives the link that opens a course in this mode.
pub fn link(mode: &str, course: &str) -> String {
    format!("?game=runner&mode={mode}#{}", fragment(course))
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Drawing,
    Scrolling,
}

#[derive(Default)]
pub struct Editor {
    /// This is `None` until the view has seen its scene.
    world: Option<World>,
    earlier: Vec<Rc<Terrain>>,
    /// The verdict is `None` while a stroke is under way.
    verdict: Option<Verdict>,
    /// Another author's level must not take the place of the player's draft.
    keeps_draft: bool,
    first: i32,
    cursor: Option<Place>,
    brush: usize,
    stroke: Option<(i32, Stroke)>,
    shows_sheet: bool,
}

impl Editor {
    fn terrain(&self) -> Option<Rc<Terrain>> {
        self.world.as_ref().map(|world| world.terrain.clone())
    }

    fn course(&self) -> String {
        self.terrain().map(|terrain| notation::write(&terrain)).unwrap_or_default()
    }

    /// The changes of one stroke are undone together.
    fn change(&mut self, terrain: Terrain) {
        if let Some(world) = &mut self.world {
            let before = std::mem::replace(&mut world.terrain, Rc::new(terrain));
            self.earlier.extend(self.verdict.take().map(|_| before));
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
        }
    }

    fn draw(&mut self, place: Place) {
        if let Some(terrain) = self.terrain().and_then(|terrain| draft::drawn(&terrain, brush(self.brush), place)) {
            self.change(terrain);
        }
    }

    fn undo(&mut self) {
        if let Some((world, terrain)) = self.world.as_mut().zip(self.earlier.pop()) {
            (world.terrain, self.verdict) = (terrain, None);
        }
    }

    fn choose(&mut self, index: usize, out: &mut Requests) {
        self.brush = index % BRUSHES;
        out.push(Request::Announce(self.brush_name()));
    }

    fn brush_name(&self) -> Text {
        text!("runner.editor.brush.{}", &self.brush.to_string())
    }
}

impl Animation for Editor {
    fn paint(&self, scene: &Scene, picture: &mut Picture) {
        let (world, verdict) = (
            self.world.as_ref().unwrap_or(&scene.session.state::<Adventure>().world),
            self.verdict.unwrap_or(Verdict::Unknown),
        );
        Canvas::new(scene.display).paint(scene, world, (self.first, self.cursor, self.brush), verdict, picture);
    }
}

impl Controller for Editor {
    fn button(&mut self, button: &Button, down: bool, scene: &Scene, out: &mut Requests) {
        let columns = Canvas::new(scene.display).columns();
        let (column, row) = self.cursor.unwrap_or((self.first + columns / 2, 3));
        let (right, up) = match button.name {
            _ if !down => return,
            "undo" => return self.undo(),
            "brush" => return self.choose(self.brush + 1, out),
            "place" => {
                self.draw((column, row));
                (0, 0)
            }
            "left" => (-1, 0),
            "right" => (1, 0),
            "up" => (0, 1),
            _ => (0, -1),
        };
        let (column, row) =
            ((column + right).clamp(0, notation::MOST_COLUMNS as i32), (row + up).clamp(0, ROWS as i32 - 1));
        (self.cursor, self.first) = (Some((column, row)), self.first.min(column - 2).max(column + 3 - columns).max(0));
        out.push(Request::Announce(text!("runner.editor.place").arg(column + 1).arg(row + 1)));
    }

    fn pointer(&mut self, Pointer { id, phase, x, y, .. }: Pointer, scene: &Scene, out: &mut Requests) {
        let canvas = Canvas::new(scene.display);
        if phase == PointerPhase::Down && self.stroke.is_none() {
            match (0..BRUSHES).find(|index| canvas.brush_area(*index).contains(x, y)) {
                Some(index) => return self.choose(index, out),
                None => {
                    self.stroke =
                        Some((id, if canvas.stage.contains(x, y) { Stroke::Drawing } else { Stroke::Scrolling }))
                }
            }
        }
        match (self.stroke.filter(|(own, _)| *own == id), &self.world) {
            (Some(_), _) if matches!(phase, PointerPhase::Up | PointerPhase::Cancel) => self.stroke = None,
            (Some((_, Stroke::Drawing)), _) => {
                self.cursor = None;
                self.draw(canvas.place_at(self.first, x, y));
            }
            (Some(_), Some(world)) => {
                let middle = (x / canvas.bar.w * canvas.span(world) as f32) as i32;
                self.first = (middle - canvas.columns() / 2).clamp(0, world.terrain.end());
            }
            _ => {}
        }
    }

    fn command(&mut self, command: &Opaque, value: &str, _: &Scene, out: &mut Requests) {
        let Some(terrain) = self.terrain() else { return };
        match command.variant() {
            "undo" => self.undo(),
            "level" => self.shows_sheet = true,
            "land" => {
                self.change(draft::restyled(&terrain, &|column| column.land = Land::parse(value).unwrap_or_default()))
            }
            "speed" => {
                let pace = value.parse::<u8>().unwrap_or(6).clamp(4, 9) * 10;
                self.change(draft::restyled(&terrain, &|column| {
                    column.pace = pace + CHASE_PACE * u8::from(column.is_chase)
                }));
            }
            _ => match notation::read(value) {
                Ok(terrain) => {
                    (self.first, self.shows_sheet) = (0, false);
                    self.change(terrain);
                }
                Err(fault) => out.push(Request::Notify(fault.into())),
            },
        }
    }

    fn update(&mut self, scene: &Scene, out: &mut Requests) {
        let is_new = self.world.is_none();
        let world = self.world.get_or_insert_with(|| {
            let (mut world, draft) = (scene.session.state::<Adventure>().world.clone(), scene.storage.get(DRAFT_KEY));
            let given = scene.session.settings().text("course");
            self.keeps_draft = given.is_empty() || draft.as_deref().is_none_or(|draft| draft == given);
            world.terrain = draft
                .filter(|_| given.is_empty())
                .and_then(|draft| notation::read(&draft).ok())
                .map_or(world.terrain, Rc::new);
            world
        });
        if self.verdict.is_none() && self.stroke.is_none() {
            self.verdict = Some(draft::check(world));
            if !is_new {
                let course = self.course();
                out.push(Request::SetFragment(fragment(&course)));
                out.extend(self.keeps_draft.then(|| Request::Store { key: DRAFT_KEY.into(), value: Some(course) }));
            }
        }
    }
}

impl Advice for Editor {}

impl Panel for Editor {
    fn status(&self, _: &Scene) -> Option<Text> {
        let seconds = |terrain: Rc<Terrain>| {
            terrain.columns.iter().map(|column| 1000 * TILE as u32 / u32::from(column.pace)).sum::<u32>() / 6000
        };
        let verdict = match self.verdict {
            Some(Verdict::Fair) => text!("runner.editor.fair").arg(self.terrain().map_or(0, seconds)),
            Some(Verdict::Tight(hero)) => text!("runner.editor.tight").arg(tile_at(hero.x()) + 2),
            Some(Verdict::Impossible(hero)) => text!("runner.editor.impossible").arg(tile_at(hero.x()) + 2),
            Some(Verdict::Unknown) => text!("runner.editor.unknown"),
            None => Text::plain("…"),
        };
        Some(self.brush_name().and(verdict))
    }

    fn tools(&self, _: &Scene) -> Vec<Control> {
        vec![
            Own::Undo.tool(key!("runner.button.undo"), Icon::Undo).enabled(!self.earlier.is_empty()),
            Own::Level.tool(key!("runner.setting.level"), Icon::Settings),
            Control::tool(
                Command::Open { link: link("levels", &self.course()) },
                key!("runner.editor.play"),
                Icon::Play,
            )
            .primary(),
        ]
    }

    fn sheet(&self, _: &Scene) -> Option<Sheet> {
        let first = self.terrain().filter(|_| self.shows_sheet)?.columns[0];
        let lands = Land::ALL.map(|land| (land.name().into(), text!("runner.land.{}", land.name())));
        let speeds = (4..10).map(|speed: u8| (speed.to_string(), Text::plain(speed)));
        let controls = vec![
            Control::choice(Own::Land.sent(), text!("runner.editor.land"), lands.into(), first.land.name()),
            Control::choice(
                Own::Speed.sent(),
                text!("runner.editor.speed"),
                speeds.collect(),
                &(first.pace / 10).to_string(),
            ),
            Control::field(
                Widget::Entry { submit: text!("runner.editor.apply") },
                Own::Text.sent(),
                text!("runner.editor.text"),
            )
            .value(&self.course()),
        ];
        Some(Sheet { title: text!("runner.setting.level"), controls })
    }

    fn close_sheet(&mut self) {
        self.shows_sheet = false;
    }

    fn summary(&self, _: &Scene) -> Option<Summary> {
        None
    }

    fn help(&self, _: &Scene) -> Option<Vec<Text>> {
        Some(vec![text!("runner.editor.help")])
    }

    fn draft_link(&self, _: &Scene) -> Option<String> {
        Some(link("levels", &self.course()))
    }

    fn position(&self, _: &Scene) -> Option<Vec<(String, String)>> {
        Some(vec![("mode".into(), "levels".into()), ("course".into(), self.course())])
    }
}
