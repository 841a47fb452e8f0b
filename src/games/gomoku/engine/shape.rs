//! What a stone on a free point would make: a shape on each line, and a threat from the four together.

use super::line::{Key, RULE_ARMS, arm_points};
use crate::games::gomoku::board::{Rule, Stone};
use std::sync::OnceLock;

/// Each shape is defined by what one more stone can turn it into, so the table follows from the rule alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits here.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// Up to two points make it an open three.
    NarrowTwo,
    OpenTwo,
    /// Four points or more make it an open three.
    WideTwo,
    ClosedThree,
    /// One point makes it an open four.
    NarrowThree,
    WideThree,
    Four,
    /// Two points make it five.
    OpenFour,
    Five,
    /// An overline or two fours in one line, where Renju forbids them.
    Foul,
}

use Shape::*;

impl Shape {
    pub const ALL: [Self; 14] = [
        Dead,
        ClosedOne,
        OpenOne,
        ClosedTwo,
        NarrowTwo,
        OpenTwo,
        WideTwo,
        ClosedThree,
        NarrowThree,
        WideThree,
        Four,
        OpenFour,
        Five,
        Foul,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, NarrowThree | WideThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Four | OpenFour)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    DoubleThree,
    /// A four with nothing to follow it on the other lines.
    LoneFour,
    /// A four with an open two or better on another line.
    BuildingFour,
    FourThree,
    /// An open four or two fours: no one stone stops the five.
    OpenFour,
    Five,
}

pub const THREATS: usize = 8;

/// The shapes of one point: four bits a line, Black's four lines below White's.
#[derive(Clone, Copy, Default)]
pub struct Shapes(u32);

impl Shapes {
    pub fn get(self, stone: Stone, line: usize) -> Shape {
        Shape::ALL[(self.of(stone) >> (4 * line) & 15).min(Foul as usize)]
    }

    pub fn all(self, stone: Stone) -> [Shape; 4] {
        [0, 1, 2, 3].map(|line| self.get(stone, line))
    }

    fn of(self, stone: Stone) -> usize {
        usize::from((self.0 >> (16 * stone as u32)) as u16)
    }
}

/// The longest line key for the rules, rounded up so that no look-up needs a bounds check.
const KEYS: usize = 1 << 18;

pub struct Tables {
    /// By line key: Black's shape in the low four bits, White's in the high.
    shapes: Box<[u8; KEYS]>,
    /// By colour and its four shapes.
    threats: [Box<[Threat; 1 << 16]>; 2],
}

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let mut shapes = boxed(0);
        let threats = [Stone::Black, Stone::White].map(|stone| {
            let restricted = rule == Rule::Renju && stone == Stone::Black;
            let mut reader = Reader { overline_wins: rule.overline_wins(stone), restricted, known: [[None; 64]; 64] };
            let rooms: Vec<_> = (0..RULE_ARMS).map(|arm| room(arm, stone)).collect();
            for (key, entry) in shapes.iter_mut().enumerate().take(RULE_ARMS * RULE_ARMS) {
                *entry |= (reader.shape([rooms[key / RULE_ARMS], rooms[key % RULE_ARMS]]) as u8) << (4 * stone as u8);
            }
            let mut threats = boxed(Threat::None);
            for (four_shapes, entry) in (0..).zip(threats.iter_mut()) {
                *entry = threat(Shapes(four_shapes).all(Stone::Black), restricted);
            }
            threats
        });
        Self { shapes, threats }
    }

    /// `shapes` after one of its lines has changed to `key`.
    pub fn reshape(&self, shapes: Shapes, line: usize, key: Key) -> Shapes {
        let both = (u32::from(self.shapes[key.for_rules()]) * 0x1001) & 0x000f_000f;
        Shapes(shapes.0 & !(0x000f_000f << (4 * line)) | both << (4 * line))
    }

    pub fn threat(&self, shapes: Shapes, stone: Stone) -> Threat {
        self.threats[stone as usize][shapes.of(stone)]
    }
}

/// An array that is built on the heap, as it would not fit the wasm stack.
pub fn boxed<T: Clone, const N: usize>(item: T) -> Box<[T; N]> {
    vec![item; N].try_into().unwrap_or_else(|_| unreachable!())
}

/// The part of an arm that a colour can use: a bit for each of its stones, outwards, then a 1 where the room ends.
fn room(arm: usize, stone: Stone) -> usize {
    let usable = arm_points(arm).take_while(|&point| point != Some(stone.other()));
    let (stones, end) = usable.fold((0, 1), |(stones, bit), point| (stones | point.map_or(0, |_| bit), bit << 1));
    stones | end
}

struct Reader {
    overline_wins: bool,
    restricted: bool,
    known: [[Option<Shape>; 64]; 64],
}

impl Reader {
    fn shape(&mut self, rooms: [usize; 2]) -> Shape {
        let shape = self.known[rooms[0]][rooms[1]].unwrap_or_else(|| self.read(rooms));
        self.known[rooms[0]][rooms[1]] = Some(shape);
        shape
    }

    fn read(&mut self, rooms: [usize; 2]) -> Shape {
        let run = 1 + rooms.iter().map(|room| room.trailing_ones().min(room.ilog2())).sum::<u32>();
        match run {
            ..5 => {}
            5 => return Five,
            _ if self.overline_wins => return Five,
            _ => return if self.restricted { Foul } else { Dead },
        }
        let mut ways = [0; Shape::ALL.len()];
        for (side, place) in (0..2).flat_map(|side| (0..rooms[side].ilog2().min(4)).map(move |place| (side, place))) {
            let mut next = rooms;
            next[side] |= 1 << place;
            if next != rooms {
                ways[self.shape(next) as usize] += 1;
            }
        }
        let ways = |from: Shape, to: Shape| ways[from as usize..=to as usize].iter().sum::<u8>();
        match (ways(Five, Five), ways(OpenFour, OpenFour), ways(Four, Four), ways(NarrowThree, WideThree)) {
            (2.., ..) if self.restricted && run != 4 => Foul,
            (2.., ..) => OpenFour,
            (1, ..) => Four,
            (_, 2.., ..) => WideThree,
            (_, 1, ..) => NarrowThree,
            (_, _, 1.., _) => ClosedThree,
            (.., 4..) => WideTwo,
            (.., 3) => OpenTwo,
            (.., 1..) => NarrowTwo,
            _ if ways(ClosedThree, ClosedThree) > 0 => ClosedTwo,
            _ if ways(NarrowTwo, WideTwo) > 0 => OpenOne,
            _ if ways(ClosedTwo, ClosedTwo) > 0 => ClosedOne,
            _ => Dead,
        }
    }
}

/// For Black under Renju, no threat is claimed that rests on a point which may turn out to be forbidden.
fn threat(shapes: [Shape; 4], restricted: bool) -> Threat {
    let count = |from: Shape, to: Shape| shapes.iter().filter(|shape| (from..=to).contains(shape)).count();
    let (fours, threes) = (count(Four, OpenFour), count(NarrowThree, WideThree));
    match (fours, threes) {
        _ if shapes.contains(&Five) => Threat::Five,
        _ if restricted && (fours > 1 || shapes.contains(&Foul)) => Threat::None,
        (2.., _) => Threat::OpenFour,
        (1, _) if shapes.contains(&OpenFour) && !(restricted && threes > 1) => Threat::OpenFour,
        (1, 1..) if !restricted => Threat::FourThree,
        (1, _) if count(NarrowTwo, WideThree) > 0 => Threat::BuildingFour,
        (1, _) => Threat::LoneFour,
        (0, 2..) if !restricted => Threat::DoubleThree,
        _ => Threat::None,
    }
}
