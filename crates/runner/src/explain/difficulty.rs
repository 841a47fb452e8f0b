//! `explain=difficulty` shows speed against time, over a piece of the course as it was proposed and as it is dealt. The
//! steps are the pieces that are most worth seeing.

use super::course_trace::{CourseTrace, Deal, TICKS};
use super::sheet::skin_of;
use super::strip::Strip;
use crate::Runner;
use crate::obstacle::Obstacle;
use crate::tuning::Tuning;
use arcade_core::address::{Address, page_setting};
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Setting, Settings, Spec};
use game_api::{Explained, Explorable, Knob, KnobForm, Parameters, Reaction, Sketch, unknown_input};
use picture::{Align, Area, Colour};
use serde_json::{Value, json};
use std::rc::Rc;

/// Each slider has a setting, with its least value, its greatest and its step.
const SLIDERS: [(&str, [&str; 3]); 4] = [
    ("min_speed", ["5", "20", "0.5"]),
    ("max_speed", ["5", "20", "0.5"]),
    ("acceleration", ["0", "0.005", "0.0001"]),
    ("min_gap", ["100", "600", "1"]),
];
const TIERS: [(&str, u32); 3] = [("easy", 0x2fae66), ("normal", 0xe0a800), ("hard", 0xe5604d)];

const WIDTH: f32 = 400.0;
const CHART: Area = Area::new(22.0, 18.0, WIDTH - 24.0, 100.0);
/// The chart's top is this speed, in the rules' ten-thousandths.
const TOP_SPEED: f32 = 210_000.0;
/// Each obstacle has a mark in this band under the chart.
const MARKS: Area = Area { y: CHART.y + CHART.h + 2.0, h: 9.0, ..CHART };
const STRIP: Area = Area::new(0.0, 152.0, WIDTH, 84.0);
const STRIP_PITCH: f32 = STRIP.h + 6.0;
/// A strip has this many pixels of the field on each side of its obstacles, and shows at least `LEAST_SPAN`.
const MARGIN: i32 = 130;
const LEAST_SPAN: i32 = 900;
const MOST_STEPS: usize = 12;
/// The reader has picked this obstacle. They count from 1.
const PICKED: Setting = page_setting("proposal", Kind::Number { min: 0, max: 1000, decimals: 0 }, "0");

struct Difficulty {
    settings: Settings,
    seed: u64,
    trace: CourseTrace,
    /// Each step ends in the obstacle of this index.
    stops: Vec<usize>,
    picked: Option<usize>,
}

pub fn open(spec: &'static Spec, address: &Address, seed: u64, inputs: &[&str]) -> Explained {
    if let Some(input) = inputs.first() {
        return Err(unknown_input(
            input,
            "left, right, proposal=9, min_speed=7, max_speed=12, acceleration=0.002, min_gap=200",
        ));
    }
    let settings = Settings::parse(spec, &address.parameters)?;
    let trace = CourseTrace::new(Runner::wearing(skin_of(&settings)?, Tuning::new(&settings)?, seed));
    let picked = address
        .value_of(&PICKED)?
        .parse::<usize>()
        .ok()
        .and_then(|number| number.min(trace.deals.len()).checked_sub(1));
    let kinds: [fn(&Deal) -> bool; 3] = [is_deadly, is_changed, |_| true];
    let worthy =
        kinds.into_iter().map(|kind| indices(&trace, kind)).find(|found| !found.is_empty()).unwrap_or_default();
    let mut stops: Vec<usize> = worthy.iter().copied().step_by(worthy.len().div_ceil(MOST_STEPS)).collect();
    if let Some((index, Err(place))) = picked.map(|index| (index, stops.binary_search(&index))) {
        stops.insert(place, index);
    }
    Ok(Box::new(Difficulty { settings, seed, trace, stops, picked }))
}

fn is_deadly(deal: &Deal) -> bool {
    deal.deadly_from.is_some()
}

fn is_changed(deal: &Deal) -> bool {
    deal.proposal != deal.obstacle
}

fn indices(trace: &CourseTrace, kind: fn(&Deal) -> bool) -> Vec<usize> {
    (0..trace.deals.len()).filter(|index| kind(&trace.deals[*index])).collect()
}

fn across(tick: u32) -> f32 {
    CHART.x + CHART.w * tick as f32 / TICKS as f32
}

fn level(speed: i32) -> f32 {
    CHART.y + CHART.h * (1.0 - speed as f32 / TOP_SPEED)
}

impl Difficulty {
    fn tuning(&self) -> &Tuning {
        &self.trace.track.run.tuning
    }

    fn speed_in_words(&self, tick: u32) -> String {
        let tenths = (self.tuning().speed(tick) + 500) / 1000;
        format!("{}.{}", tenths / 10, tenths % 10)
    }

    /// Gives the first tick of each tier, and then the end.
    fn tier_starts(&self) -> [u32; 4] {
        [0, 1, 2, 3].map(|tier| (0..TICKS).find(|tick| self.tuning().tier_number(*tick) >= tier).unwrap_or(TICKS))
    }

    fn paint_chart(&self, shown: &Deal, sketch: &mut Sketch) {
        let starts = self.tier_starts();
        for (bounds, (name, colour)) in starts.windows(2).zip(TIERS) {
            let band = Area { x: across(bounds[0]), w: across(bounds[1]) - across(bounds[0]), ..CHART };
            sketch.picture.rectangle(band, Colour::rgb(colour).faded(0.2));
            if band.w > 40.0 {
                sketch.aside(
                    text!("explain.difficulty.tier.{}", name),
                    (band.centre().0, CHART.y + CHART.h - 10.0),
                    11.5,
                );
            }
        }
        for speed in [5, 10, 15, 20] {
            sketch.picture.rectangle(Area { y: level(speed * 10_000), h: 0.6, ..CHART }, sketch.ink(0.2));
            sketch.aside(Text::plain(speed), (CHART.x - 5.0, level(speed * 10_000)), 10.5).align(Align::Right);
        }
        for tick in (0..TICKS).step_by(30 * 60) {
            sketch.aside(Text::time(tick, 0), (across(tick), MARKS.y + MARKS.h + 10.0), 10.5);
        }
        sketch.heading(text!("explain.difficulty.speed"), (0.0, 8.0));
        let point = |tick| (across(tick), level(self.tuning().speed(tick)));
        let top = (0..TICKS).find(|tick| self.tuning().ramp(*tick) == self.tuning().max_speed).unwrap_or(TICKS);
        for (from, to) in [(0, top), (top, TICKS)] {
            sketch.picture.line(point(from), point(to), 2.5, sketch.ink(1.0));
        }
        for deal in self.trace.deals.iter().filter(|deal| is_changed(deal) && !is_deadly(deal)) {
            sketch.picture.rectangle(Area::new(across(deal.tick).round(), MARKS.y, 1.0, 5.0), Sketch::CAUTION);
        }
        let deadly = indices(&self.trace, is_deadly);
        for tick in deadly.iter().map(|index| self.trace.deals[*index].tick) {
            sketch.picture.rectangle(Area::new(across(tick) - 1.0, MARKS.y - 7.0, 2.0, MARKS.h + 7.0), Sketch::REFUSED);
        }
        let deadly = deadly.len();
        let tally = text!("explain.difficulty.tally")
            .arg(deadly)
            .arg(self.trace.deals.len())
            .arg(indices(&self.trace, is_changed).len());
        sketch
            .words(tally, (WIDTH - 2.0, 8.0), 12.0, if deadly > 0 { Sketch::REFUSED } else { sketch.ink(0.72) })
            .align(Align::Right);
        let (x, y) = point(shown.tick);
        sketch.picture.rectangle(Area::new(x - 0.75, CHART.y, 1.5, CHART.h + 2.0), Sketch::FOCUS);
        sketch.picture.ellipse(Area::around(x, y, 10.0, 10.0), Sketch::FOCUS);
    }

    fn paint_strips(&self, last: usize, sketch: &mut Sketch) {
        let deals = &self.trace.deals;
        let fits = |first: &usize| deals[last].obstacle.end() - deals[*first].obstacle.x < LEAST_SPAN;
        let first = deals[last].deadly_from.or((0..last).find(fits)).unwrap_or(last);
        let dealt: Vec<Obstacle> = deals[first..=last].iter().map(|deal| deal.obstacle).collect();
        let length = deals[last].obstacle.end() - dealt[0].x;
        let span = LEAST_SPAN.max(length + 2 * MARGIN);
        let strip = |area| Strip { area, from: dealt[0].x - (span - length) / 2, scale: WIDTH / span as f32 };
        let track = &self.trace.track;
        strip(STRIP).paint(sketch, text!("explain.difficulty.proposed"), track, &self.trace.as_proposed(first, last));
        strip(STRIP.shifted(0.0, STRIP_PITCH)).paint(sketch, text!("explain.difficulty.dealt"), track, &dealt);
    }
}

impl Explorable for Difficulty {
    fn size(&self) -> (f32, f32) {
        (WIDTH, STRIP.y + STRIP_PITCH + STRIP.h)
    }

    fn last_step(&self) -> u32 {
        self.stops.len() as u32 - 1
    }

    fn usual_step(&self) -> u32 {
        self.stops.iter().position(|index| Some(*index) == self.picked).unwrap_or(0) as u32
    }

    fn paint(&self, step: u32, sketch: &mut Sketch) {
        sketch.picture.atlas = Some(Rc::new(self.trace.track.run.skin.sheet.clone()));
        self.paint_chart(&self.trace.deals[self.stops[step as usize]], sketch);
        self.paint_strips(self.stops[step as usize], sketch);
    }

    fn remark(&self, step: u32) -> Text {
        let index = self.stops[step as usize];
        let deal @ Deal { tick, obstacle, proposal, deadly_from } = self.trace.deals[index];
        let remark = match deadly_from {
            Some(first) if first == index => text!("explain.difficulty.too_wide"),
            Some(first) => text!("explain.difficulty.deadly").arg(index + 1 - first),
            None if !is_changed(&deal) => text!("explain.difficulty.fair"),
            None if (proposal.kind, proposal.count) != (obstacle.kind, obstacle.count) => {
                text!("explain.difficulty.smaller")
            }
            None => text!("explain.difficulty.later").arg(obstacle.x - proposal.x),
        };
        text!("explain.difficulty.remark").with(Text::time(tick, 0)).arg(self.speed_in_words(tick)).with(remark)
    }

    fn description(&self, _: u32) -> Text {
        let [_, normal, hard, end] = self.tier_starts().map(|tick| Text::time(tick, 0));
        let speeds =
            text!("explain.difficulty.description").arg(self.speed_in_words(0)).arg(self.speed_in_words(TICKS));
        speeds.with(end).with(normal).with(hard).arg(self.trace.deals.len()).arg(indices(&self.trace, is_deadly).len())
    }

    fn verdict(&self) -> Value {
        let numbers = |kind| indices(&self.trace, kind).iter().map(|index| index + 1).collect::<Vec<_>>();
        let starts = self.tier_starts().map(|tick| (tick < TICKS).then_some(tick));
        json!({
            "obstacles": self.trace.deals.len(),
            "changed": numbers(is_changed),
            "deadly": numbers(is_deadly),
            "tiers": { "normal": starts[1], "hard": starts[2] },
        })
    }

    fn knobs(&self) -> Vec<Vec<Knob>> {
        let slider = |&(name, bounds): &(&str, _)| Knob {
            input: name.into(),
            label: text!("explain.difficulty.{}", name),
            form: KnobForm::Slider { bounds, value: self.settings.text(name).into() },
        };
        SLIDERS.chunks(2).map(|row| row.iter().map(slider).collect()).collect()
    }

    fn react(&self, input: &str, step: u32) -> Reaction {
        let (number, (name, value)) = (self.stops[step as usize] + 1, input.split_once('=').unwrap_or((input, "")));
        let names = match name {
            "left" => return Reaction::set(PICKED.name, (number - 1).max(1)),
            "right" => return Reaction::set(PICKED.name, number + 1),
            "acceleration" | "min_gap" | "mode" => vec![name],
            // Either speed pushes the other along.
            "min_speed" | "max_speed" => {
                let mut settings = self.settings.clone();
                let crosses =
                    settings.set(name, value).is_ok() && settings.number("min_speed") > settings.number("max_speed");
                if crosses { vec!["min_speed", "max_speed"] } else { vec![name] }
            }
            _ => return Reaction::setting_among(&[PICKED.name], input),
        };
        // Another course has other obstacles, so none stays picked.
        let values = names.into_iter().map(|name| (name, value)).chain([(PICKED.name, "")]);
        Reaction::Set(values.map(|(name, value)| (name.into(), value.into())).collect())
    }

    fn drag(&self, (x, y): (f32, f32)) -> Vec<String> {
        // A finger near a red mark means that one.
        let distance =
            |deal: &Deal| (10.0 * (across(deal.tick) - x).abs()) as i32 - if is_deadly(deal) { 40 } else { 0 };
        let nearest = (0..self.trace.deals.len()).min_by_key(|index| distance(&self.trace.deals[*index]));
        Vec::from_iter(
            nearest
                .filter(|_| y < STRIP.y && nearest != self.picked)
                .map(|index| format!("{}={}", PICKED.name, index + 1)),
        )
    }

    fn game(&self) -> Parameters {
        vec![("seed".into(), self.seed.to_string()), (PICKED.name.into(), String::new())]
    }
}
