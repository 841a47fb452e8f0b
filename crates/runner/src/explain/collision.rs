//! `explain=collision` lets the reader drag the runner over an obstacle, and shows both tests.

use super::desert;
use super::sheet::skin_of;
use crate::collision::{Body, Rectangle, size};
use crate::skin::Skin;
use crate::sprites;
use arcade_core::address::{Address, page_setting};
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Setting, Settings, Spec};
use game_api::{Explained, Explorable, Grip, Knob, Parameters, Reaction, Sketch, unknown_input};
use picture::{Align, Area, Colour, Sprite};
use serde_json::{Value, json};
use std::rc::Rc;

const fn place(name: &'static str, default: &'static str) -> Setting {
    page_setting(name, Kind::Number { min: -1000, max: 1000, decimals: 0 }, default)
}

const PLACE: [Setting; 2] = [place("x", "-26"), place("y", "-30")];
const OBSTACLE_NAMES: &[&str] = &["saguaro", "sprout", "boulder", "pear", "bones", "bird"];
const OBSTACLES: [Sprite; 6] =
    [sprites::SAGUARO, sprites::SPROUT, sprites::BOULDER, sprites::PEAR, sprites::BONES, sprites::BIRD_UP];
const CHOSEN_OBSTACLE: Setting = page_setting("obstacle", Kind::Choice(OBSTACLE_NAMES), "saguaro");

const WIDTH: f32 = 384.0;
const STAGE: Area = Area::new(0.0, 0.0, WIDTH, 196.0);
const GROUND: f32 = 182.0;
/// A pixel of the field is this large on the stage.
const SCALE: f32 = 1.7;
const PANE: f32 = 108.0;
const PANES_TOP: f32 = 222.0;
const PLAYER: Colour = Colour::rgb(0x1f74e0);
const OBSTACLE: Colour = Colour::rgb(0x168a4f);
const BOTH: Colour = Colour::rgb(0xffc400);

struct Collision {
    skin: Rc<Skin>,
    /// The obstacle's centre is the origin.
    runner: Body,
    obstacle: Body,
    plays_by_boxes: bool,
}

fn centred(sprite: Sprite, [x, y]: [i32; 2]) -> Body {
    Body { sprite, x: x - size(sprite).0 / 2, y: y - size(sprite).1 / 2 }
}

pub fn open(spec: &'static Spec, address: &Address, inputs: &[&str]) -> Explained {
    if let Some(input) = inputs.first() {
        return Err(unknown_input(input, "left, right, up, down, x=0, y=0, obstacle=bird, collision=boxes"));
    }
    let settings = Settings::parse(spec, &address.parameters)?;
    let [x, y] = PLACE.each_ref().map(|setting| address.value_of(setting).map(|value| value.parse().unwrap_or(0)));
    let chosen = address.value_of(&CHOSEN_OBSTACLE)?;
    let obstacle = OBSTACLES[OBSTACLE_NAMES.iter().position(|name| *name == chosen).unwrap_or(0)];
    Ok(Box::new(Collision {
        skin: skin_of(&settings)?,
        runner: centred(sprites::DINO_JUMP, [x?, y?]),
        obstacle: centred(obstacle, [0, 0]),
        plays_by_boxes: settings.text("collision") == "boxes",
    }))
}

impl Collision {
    fn overlap(&self) -> Option<Rectangle> {
        self.runner.rectangle().overlap(self.obstacle.rectangle())
    }

    fn pixels(&self) -> u32 {
        self.skin.masks.crops(self.runner, self.obstacle).map(|[one, other]| (one & other).count_ones()).sum()
    }

    fn centre(&self) -> [i32; 2] {
        let Rectangle { x, y, w, h } = self.runner.rectangle();
        [x + w / 2, y + h / 2]
    }

    /// Gives where the obstacle's centre is on the stage. A bird flies, and all else stands.
    fn origin(&self) -> (f32, f32) {
        let above_ground = if self.obstacle.sprite == sprites::BIRD_UP { 53 } else { -self.obstacle.y };
        (WIDTH / 2.0, GROUND - SCALE * above_ground as f32)
    }

    fn staged(&self, Rectangle { x, y, w, h }: Rectangle) -> Area {
        Area::new(x as f32, y as f32, w as f32, h as f32).scaled(SCALE).shifted(self.origin().0, self.origin().1)
    }

    /// Gives the place nearest to this one at which the runner is on the stage.
    fn within_stage(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        let field = |length: f32| (length / SCALE) as i32;
        let (half, (middle, level)) = (size(self.runner.sprite).0 / 2, self.origin());
        [
            x.clamp(half - field(middle), field(middle) - half),
            y.clamp(half - field(level), field(GROUND - level + 0.5) - half),
        ]
    }

    fn paint_stage(&self, step: u32, sketch: &mut Sketch) {
        desert::paint(sketch, STAGE, GROUND);
        sketch.picture.clip = Some(STAGE);
        for body in [self.obstacle, self.runner] {
            sketch.picture.sprite(body.sprite, self.staged(body.rectangle()), Colour::WHITE);
        }
        if let Some(overlap) = self.overlap() {
            sketch.picture.rectangle(self.staged(overlap), BOTH.faded(0.4));
            if step == 2 {
                self.paint_bits(sketch, self.staged(overlap), |[one, other]| one & other, Sketch::REFUSED);
            }
        }
        for (body, colour) in [(self.obstacle, OBSTACLE), (self.runner, PLAYER)] {
            sketch.picture.rectangle(self.staged(body.rectangle()), colour).outline(1.5);
        }
        sketch.picture.clip = None;
        let tests = [("boxes", self.overlap().is_some(), true), ("pixels", self.pixels() > 0, step == 2)];
        for ((name, hits, is_shown), (x, align)) in
            tests.into_iter().zip([(10.0, Align::Left), (WIDTH - 10.0, Align::Right)])
        {
            if is_shown {
                sketch.words(text!("explain.collision.by.{}", name), (x, 15.0), 12.0, Colour::INK).align(align);
                let verdict = if hits { text!("explain.collision.hit") } else { text!("explain.collision.miss") };
                sketch
                    .words(verdict, (x, 34.0), 19.0, Sketch::verdict_colour(!hits).mix(Colour::INK, 0.2))
                    .align(align);
            }
        }
    }

    /// Fills the set bits of each row of the overlap. Rows that are alike make one rectangle.
    fn paint_bits(&self, sketch: &mut Sketch, area: Area, bits: fn([u64; 2]) -> u64, colour: Colour) {
        let rows: Vec<u64> = self.skin.masks.crops(self.runner, self.obstacle).map(bits).collect();
        let (pitch, mut top) = (area.h / rows.len() as f32, area.y);
        for alike in rows.chunk_by(|one, other| one == other) {
            let (mut row, height) = (alike[0], alike.len() as f32 * pitch);
            while row != 0 {
                let (start, length) = (row.trailing_zeros(), (row >> row.trailing_zeros()).trailing_ones());
                // The rectangles overlap a little, so that no seam shows between them.
                let run = Area::new(area.x + start as f32 * pitch, top, length as f32 * pitch, height);
                sketch.picture.rectangle(run.inset(-0.25), colour);
                row &= u64::MAX << (start + length);
            }
            top += height;
        }
    }

    fn paint_panes(&self, step: u32, sketch: &mut Sketch) {
        let pitch = (WIDTH - PANE) / 2.0;
        for (index, name) in (0_u8..).zip(["runner", "obstacle", "both"]) {
            let pane = Area::new(f32::from(index) * pitch, PANES_TOP, PANE, PANE);
            sketch.panel(pane);
            let overlap = self.overlap().filter(|_| step >= [1, 1, 2][usize::from(index)]);
            let count = if overlap.is_some() { Text::plain(self.pixels()) } else { Text::plain("–") };
            sketch.aside(
                text!("explain.collision.pane.{}", name).with(count),
                (pane.centre().0, PANES_TOP - 11.0),
                12.0,
            );
            if let Some(sign) = ["&", "="].get(usize::from(index)) {
                sketch.aside(Text::plain(sign), (pane.x + (PANE + pitch) / 2.0, pane.centre().1), 20.0);
            }
            let Some(Rectangle { w, h, .. }) = overlap else { continue };
            let zoom = ((PANE - 12.0) / w.max(h) as f32).min(8.0);
            let crop = Area::around(pane.centre().0, pane.centre().1, w as f32 * zoom, h as f32 * zoom);
            sketch.picture.rectangle(crop.inset(-1.5), BOTH);
            sketch.picture.rectangle(crop, Colour::WHITE);
            let tint = |colour: Colour| colour.mix(Colour::WHITE, if index == 2 { 0.78 } else { 0.0 });
            if index != 1 {
                self.paint_bits(sketch, crop, |[runner, _]| runner, tint(PLAYER));
            }
            if index != 0 {
                self.paint_bits(sketch, crop, |[_, obstacle]| obstacle, tint(OBSTACLE));
            }
            if index == 2 {
                self.paint_bits(sketch, crop, |[one, other]| one & other, Sketch::REFUSED);
            }
        }
    }
}

impl Explorable for Collision {
    fn size(&self) -> (f32, f32) {
        (WIDTH, PANES_TOP + PANE)
    }

    /// The steps are the rectangles, the crops and the pixels that touch.
    fn last_step(&self) -> u32 {
        2
    }

    fn paint(&self, step: u32, sketch: &mut Sketch) {
        sketch.picture.atlas = Some(Rc::new(self.skin.sheet.clone()));
        self.paint_stage(step, sketch);
        self.paint_panes(step, sketch);
    }

    fn remark(&self, step: u32) -> Text {
        match (self.overlap(), step, self.pixels()) {
            (None, ..) => text!("explain.collision.apart"),
            (Some(Rectangle { w, h, .. }), 0, _) => text!("explain.collision.overlap").arg(w).arg(h),
            (_, 1, _) => text!("explain.collision.crops"),
            (.., 0) => text!("explain.collision.clear"),
            (.., pixels) => text!("explain.collision.touch").arg(pixels),
        }
    }

    fn description(&self, _: u32) -> Text {
        let [x, y] = self.centre();
        text!("explain.collision.description").arg(x).arg(y)
    }

    fn verdict(&self) -> Value {
        let [x, y] = self.centre();
        json!({ "boxes": self.overlap().is_some(), "pixels": self.pixels(), "x": x, "y": y })
    }

    fn knobs(&self) -> Vec<Vec<Knob>> {
        let rule = |name: &str| {
            let label = text!("explain.collision.play_by.{}", name);
            Knob::choice(["collision=", name].concat(), label, self.plays_by_boxes == (name == "boxes"))
        };
        vec![vec![Knob::button("next", "", text!("explain.collision.next")), rule("pixels"), rule("boxes")]]
    }

    fn react(&self, input: &str, _: u32) -> Reaction {
        let ([x, y], index) = (self.centre(), OBSTACLES.iter().position(|sprite| *sprite == self.obstacle.sprite));
        let to = match input {
            "left" => [x - 2, y],
            "right" => [x + 2, y],
            "up" => [x, y - 2],
            "down" => [x, y + 2],
            "next" => {
                return Reaction::set(CHOSEN_OBSTACLE.name, OBSTACLE_NAMES[(index.unwrap_or(0) + 1) % OBSTACLES.len()]);
            }
            _ => return Reaction::setting_among(&["x", "y", "obstacle", "collision"], input),
        };
        Reaction::Set(
            PLACE
                .iter()
                .zip(self.within_stage(to))
                .map(|(setting, value)| (setting.name.into(), value.to_string()))
                .collect(),
        )
    }

    fn grip(&self) -> Option<Grip> {
        Some(Grip { area: STAGE, at: self.staged(self.runner.rectangle()).centre() })
    }

    fn drag(&self, (x, y): (f32, f32)) -> Vec<String> {
        let [x, y] =
            self.within_stage([x - self.origin().0, y - self.origin().1].map(|length| (length / SCALE).round() as i32));
        if [x, y] == self.centre() { Vec::new() } else { vec![format!("x={x}"), format!("y={y}")] }
    }

    fn tap(&self, (x, y): (f32, f32)) -> Vec<String> {
        if STAGE.contains(x, y) { self.drag((x, y)) } else { Vec::new() }
    }

    fn game(&self) -> Parameters {
        ["x", "y", CHOSEN_OBSTACLE.name].map(|name| (name.into(), String::new())).into()
    }
}
