//! Drills deal an opener or a perfect clear from bags that can do it. A line of `assets/blocks/data/drills.txt` is an
//! opener's name and its stages, or `perfect` and a board to clear. Records depend on these lines and on their order.

mod plan;

use crate::advice::Placement;
use crate::board::Board;
use crate::dealer;
use crate::piece::{Kind, Piece};
use crate::scoring::Spin;
use arcade_core::{AttachmentError, DataFile, Kind as SettingKind, Random, Scope, Setting, Settings, data_file};
pub use plan::{Moment, Plan, Verdict};

pub const FINESSE: &str = "finesse";
pub const PERFECT: &str = "perfect";
pub const NAMES: &[&str] = &[
    FINESSE,
    PERFECT,
    "tki",
    "pco",
    "mko",
    "albatross",
    "pelican",
    "hachispin",
    "stickspin",
    "gamushiro",
    "bt-cannon",
    "dt-cannon",
];
pub const DRILL: Setting =
    Setting { name: "drill", kind: SettingKind::Choice(NAMES), default: "tki", scope: Scope::Rules, modes: &["drill"] };

pub static SHAPES: DataFile = data_file!("blocks", "drills", |given| {
    Settings::given(given, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("drill"))
});

/// Each lock asks for a search, so a deal allows no undo after this many.
pub const MOST_LOCKS: u32 = 100;
/// Every shape can be built from a large share of all bags, so only a damaged file runs out of these.
const MOST_DEALS: u32 = 200;

/// Any one of the plans meets the goal. Guides show the first that can still be built.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill(Vec<Plan>);

/// These placements finish a drill, and the first `in_stage` of them the stage in hand.
#[derive(Clone, Default)]
pub struct Way {
    pub placements: Vec<Placement>,
    pub in_stage: usize,
}

/// Reads a line's boards, or their mirror images.
fn boards(line: &str, is_mirrored: bool) -> Vec<Board> {
    let read = |text| {
        let (board, mut mirrored) = (Board::parse(text)?, Board::modern());
        for y in 0..board.height() {
            for (x, &value) in (0..board.columns).rev().zip(board.row(y)) {
                mirrored.set(x, y, [0, 1, 3, 2, 4, 6, 5, 7, 8][usize::from(value)]);
            }
        }
        Some(if is_mirrored { mirrored } else { board })
    };
    line.split_whitespace().filter_map(read).collect()
}

impl Drill {
    /// Gives `None` for a drill that has no shapes.
    pub fn deal(name: &str, seed: u64) -> Result<Option<(Self, Board, Vec<Kind>)>, AttachmentError> {
        let mut shapes = Vec::new();
        for line in SHAPES.text()?.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')) {
            shapes.extend([boards(line, false), boards(line, true)]);
        }
        // The bags take the streams from 0 upward.
        let mut random = Random::new(seed, u64::MAX);
        random.shuffle(&mut shapes);
        let Some(first) = shapes.first().and_then(|boards| boards.first()) else { return Ok(None) };
        let (drill, board, left_over) = if name == PERFECT {
            let is_left = |kind: &Kind| !first.cells().contains(&Piece::new(*kind).colour);
            (Self(vec![Plan::perfect_clear()]), first.clone(), Kind::ALL.into_iter().filter(is_left).collect())
        } else {
            (Self(shapes.iter().map(|stages| Plan::opener(stages)).collect()), Board::modern(), Vec::new())
        };
        let count = drill.0.iter().map(|plan| plan.pieces_after(&board)).fold(0, usize::max) + 1;
        let queues = (0..MOST_DEALS).map(|deal| {
            let bags = (0..3).flat_map(|index| dealer::bag(seed, 3 * deal + index));
            left_over.iter().copied().chain(bags).take(count).collect::<Vec<Kind>>()
        });
        let queue = queues
            .into_iter()
            .find(|pieces| drill.is_fair(&Moment { board: &board, lines: 0, spin: Spin::None, pieces }));
        Ok(queue.map(|queue| (drill, board, queue)))
    }

    /// The second bag is out of sight when the player chooses a side, so it must finish whichever can be begun.
    fn is_fair(&self, start: &Moment) -> bool {
        let is_open = |plan: &Plan| matches!(plan.judge(start), Verdict::Open(_));
        let begun: Vec<&Plan> = self.0.iter().filter(|plan| is_open(&plan.first_stage())).collect();
        !begun.is_empty() && begun.into_iter().all(|plan| *plan == plan.first_stage() || is_open(plan))
    }

    /// Gives the way on, which is empty once the goal is met, or `None` once it cannot be.
    pub fn judge(&self, moment: &Moment) -> Option<Way> {
        let mut found = None;
        for plan in &self.0 {
            match plan.judge(moment) {
                Verdict::Built => return Some(Way::default()),
                Verdict::Open(placements) if found.is_none() => {
                    found = Some(Way { placements, in_stage: plan.pieces_in_stage(moment.board, moment.lines) });
                }
                _ => {}
            }
        }
        found
    }
}
