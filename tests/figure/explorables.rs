//! Explorables, asked for as the host asks for them.

use crate::reader::Reader;
use arcade_core::Session;
use arcade_core::address::Address;
use figure::boundary::{Exploration, FigureReply, Moment};
use figure::{Answer, FigureService, Gesture, REMARK_ROOM};
use game_api::Game;
use pocket_arcade::{EXPLAINERS, GAMES};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

const LINKS: [&str; 7] = [
    "?game=blocks&explain=grid&board=xxx...xxxx/xxxx.xxxxx&queue=TI",
    "?game=blocks&explain=grid&cols=4&rows=8",
    "?game=blocks&explain=rotation&board=xx......../x........./x.xxxxxxxx/x..xxxxxxx",
    "?game=runner&explain=collision",
    "?game=runner&explain=difficulty&seed=3",
    "?game=gomoku&explain=five&moves=h8i9h9g7h10a1",
    "?game=gomoku&explain=five&rule=renju&size=9&indices=1&setup_black=e4e3d5c5d4",
];

struct Explorer {
    reader: Reader,
    moment: Moment,
    exploration: Exploration,
    last: u32,
}

impl Explorer {
    fn open(link: &str) -> Result<Self, String> {
        let mut reader = Reader::new();
        let FigureReply::Explored { figure, moment, exploration, .. } =
            reader.ask(|service| service.explore(EXPLAINERS, link, 0))?
        else {
            panic!("no explorable")
        };
        Ok(Self { reader, moment, exploration, last: figure.last })
    }

    fn ask(&mut self, request: impl FnOnce(&mut FigureService) -> Answer) -> Result<&Value, String> {
        if let FigureReply::Explored { figure, moment, exploration, .. } = self.reader.ask(request)? {
            (self.moment, self.exploration, self.last) = (moment, exploration, figure.last);
        }
        Ok(&self.moment.state["detail"]["explain"])
    }

    fn input(&mut self, inputs: &str) -> Value {
        inputs.split(' ').map(|input| self.ask(|service| service.input(input)).unwrap().clone()).last().unwrap()
    }

    fn game(&self) -> Session {
        let address = Address::parse(&self.exploration.game_link).unwrap();
        assert_eq!(address.get("explain"), None);
        let spec = &Game::find(GAMES, address.get("game").unwrap()).unwrap().spec;
        Session::new(address.settings_of(spec).unwrap(), address.seed_at(0).unwrap()).unwrap()
    }
}

#[test]
fn five_counts_each_line_through_the_last_stone() {
    let mut five = Explorer::open("?game=gomoku&explain=five&moves=h8a1g7a3h9a5f9a7").unwrap();
    assert_eq!(five.input("G8")["counts"], json!({ "across": 2, "down": 2, "rising": 2, "falling": 2 }));
    assert_eq!(five.input("black f6 e5 i9")["winner"], "black");
    assert_eq!(five.input("o15")["counts"]["rising"], 1);
    assert_eq!(five.input("left down place")["move"], "n14");
    assert_eq!(five.input("undo undo")["move"], "e5");
    assert_eq!(five.input("reset")["move"], "a7");
    assert_eq!(Explorer::open(LINKS[6]).unwrap().input("e5")["forbidden"], "double_three");
}

#[test]
fn rotation_lists_the_kicks_that_it_tried() {
    let mut turn = Explorer::open(&format!("{}/x.xxxxxxxx", LINKS[2])).unwrap();
    let verdict = turn.input("drop left left left cw");
    assert_eq!(
        (&verdict["tried"], &verdict["taken"]),
        (&json!([[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]]), &json!(4))
    );
    let verdict = turn.input("o ccw");
    assert_eq!((&verdict["tried"], &verdict["matrix"]), (&json!([[0, 0]]), &json!([[1, 1], [1, 1]])));
    let mut shaft =
        Explorer::open(&format!("?explain=rotation&queue=I&board={}", ["xxxxx.xxxx"; 9].join("/"))).unwrap();
    assert_eq!(shaft.input("cw drop cw")["taken"], Value::Null);
}

#[test]
fn the_grid_deletes_a_row_and_inserts_one_step_by_step() {
    let mut grid = Explorer::open(LINKS[0]).unwrap();
    assert_eq!(grid.input("left left left left")["refused"], json!([-1, 0]));
    assert_eq!(grid.input("right right right drop")["deleted"], json!([13, 14]));
    let remarks: Vec<String> = (2..5).map(|at| grid.reader.go(0, at).comment).collect();
    assert!(
        remarks[0].contains("13 has no null") && remarks[1].contains("only 14 rows") && remarks[2].contains("index 0")
    );
}

#[test]
fn play_runs_the_course_and_the_rule_that_the_reader_has_chosen() {
    let mut course = Explorer::open("?game=runner&explain=difficulty&mode=classic&caption=A").unwrap();
    course.input("min_speed=15 min_gap=120");
    assert_eq!(course.exploration.game_link, "?mode=classic&min_speed=15&max_speed=15&min_gap=120&game=runner&seed=0");
    let mut hit = Explorer::open(LINKS[3]).unwrap();
    hit.input("collision=boxes left");
    assert_eq!(hit.game().settings().text("collision"), "boxes");
}

#[test]
fn a_fault_names_its_cause_and_changes_nothing() {
    for (link, cause) in [
        ("?game=gomoku&explain=grid", "explorables: five"),
        ("?game=blocks&explain=grid&cols=4&board=xxxxx", "15 rows of 4 cells"),
        ("?game=blocks&explain=grid#fumen=v115@vhAAgH", "cannot open “fumen”"),
        ("?game=blocks&explain=rotation&inputs=cw,spin", "“spin”"),
        ("?game=runner&explain=collision&x=far", "“x” cannot be “far”"),
        ("?game=runner&explain=difficulty&min_speed=14", "min_speed"),
        ("?game=gomoku&explain=five&moves=h8h8", "h8"),
        (&format!("?game=blocks&explain=grid#inputs={}", "cw,".repeat(3001)), "up to 3000 inputs"),
    ] {
        let refusal = Explorer::open(link).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
    for link in LINKS {
        let mut explorer = Explorer::open(link).unwrap();
        let before = explorer.moment.link.clone();
        for input in ["jump", "x=1000000", "at=3"] {
            let refusal = explorer.ask(|service| service.input(input)).unwrap_err();
            assert!(refusal.contains("cannot be"), "{link} {input}: {refusal}");
        }
        assert_eq!(explorer.reader.go(0, explorer.moment.place.at).link, before);
    }
}

proptest! {
    #![proptest_config(Config { cases: 70, rng_seed: RngSeed::Fixed(25), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_a_reader_does_the_link_opens_the_same_figure_and_play_opens_a_game(
        link in prop::sample::select(&LINKS[..]),
        deeds in prop::collection::vec((0..5, -0.2..1.2_f32, -0.2..1.2_f32, any::<prop::sample::Index>()), 1..25),
    ) {
        let mut explorer = Explorer::open(link).unwrap();
        let (_, width, _) = explorer.reader.svg("").unwrap();
        for (kind, across, down, index) in deeds {
            let Exploration { knobs, keys, .. } = &explorer.exploration;
            let knob = *index.get(&knobs.iter().flatten().collect::<Vec<_>>());
            let input = match (kind, knob.bounds) {
                (3, _) => index.get(keys).1.into(),
                (_, Some(bounds)) => format!("{}={}", knob.input, bounds[usize::from(across > 0.5)]),
                _ => knob.input.clone(),
            };
            let gesture = [Gesture::Tap, Gesture::Grab, Gesture::Drag].get(kind as usize);
            explorer.ask(|service| match gesture {
                Some(&gesture) => service.gesture(gesture, across, down),
                None => service.input(&input),
            }).unwrap();
            let at = index.index(explorer.last as usize + 1) as u32;
            let moment = explorer.reader.go(0, at);
            prop_assert!(moment.comment.chars().count() <= REMARK_ROOM && !moment.comment.contains(['{', '_']), "{}", moment.comment);
            let mut again = Explorer::open(&moment.link).unwrap();
            prop_assert_eq!(&again.moment.state, &moment.state);
            let svg = explorer.reader.svg("").unwrap();
            prop_assert!(again.reader.svg("").unwrap() == svg && svg.1 == width && !svg.0.contains("explain."));
            explorer.game();
        }
    }
}
