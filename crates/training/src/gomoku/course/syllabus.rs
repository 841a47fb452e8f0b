//! The lessons in order, each with what its positions have to show.

use super::answers::Aim;
use super::shapes::{Made, lines, passed, row};
use gomoku::board::{Rule, Stone};
use gomoku::renju::{self, Forbidden};
use gomoku_engine::cells::Cell;
use gomoku_engine::position::Position;
use gomoku_engine::shape::Shape;
use gomoku_engine::solver::Solver;
use gomoku_engine::threat::Threat;

/// More moves that work would leave nothing to find, even on the open board of an opening.
pub const MOST_ANSWERS: usize = 14;

/// This is what is known of a position before all its moves are judged.
pub struct Sight {
    /// The attacker is to move here. In a defence that is the opponent, as if the player had passed.
    pub attack: Position,
    /// These are the attacker's best moves.
    pub keys: Vec<Cell>,
    pub plies: i32,
}

impl Sight {
    fn makes(&self, made: Made) -> bool {
        self.keys.iter().all(|&key| Made::on(key, &self.attack) == made)
    }

    /// Gives each key's lines that hold a threat, with the steps that its unbroken row covers there.
    fn rows(&self) -> impl Iterator<Item = (usize, std::ops::RangeInclusive<i8>)> {
        let mover = self.attack.to_move();
        let least = [Shape::Five, Shape::OpenFour, Shape::OpenThree][(self.plies as usize / 2).min(2)];
        self.keys.iter().flat_map(move |&key| {
            let threats = lines(key, mover, &self.attack).filter(move |&(_, shape)| shape >= least);
            threats.map(move |(line, _)| (line, row(key, line, mover, &self.attack)))
        })
    }

    fn fills_gap(&self) -> bool {
        self.rows().all(|(_, row)| *row.start() < 0 && *row.end() > 0 && row.count() <= 5)
    }

    fn extends_row(&self) -> bool {
        self.rows().all(|(_, row)| *row.start() == 0 || *row.end() == 0)
    }

    fn is_diagonal(&self) -> bool {
        self.rows().all(|(line, _)| line >= 2)
    }

    /// Counts the points where the attacker would make a four, on lines other than those of the best moves.
    fn other_fours(&self) -> usize {
        let (mover, main) = (self.attack.to_move(), Vec::from_iter(self.rows().map(|(line, _)| line)));
        let is_other = |&cell: &Cell| {
            lines(cell, mover, &self.attack).any(|(line, shape)| shape == Shape::Four && !main.contains(&line))
        };
        self.attack.fours(mover).iter().filter(is_other).count()
    }

    fn points_for(&self, made: Made) -> usize {
        self.attack.free().iter().filter(|&cell| Made::on(cell, &self.attack) == made).count()
    }

    fn faces(&self, threat: Threat) -> bool {
        self.attack.count(self.attack.to_move().other(), threat) > 0
    }

    fn is_calm(&self) -> bool {
        !self.faces(Threat::Five) && !self.faces(Threat::OpenFour)
    }

    fn has_run(&self, most: i32) -> bool {
        Solver::by_fours(self.attack.clone(), 20_000).shortest_win(most) != Ok(None)
    }

    fn is_run(&self) -> bool {
        self.makes(Made::Four) && self.has_run(self.plies)
    }

    fn forbids(&self, why: Forbidden) -> bool {
        let board = self.attack.board();
        self.attack.to_move() == Stone::Black
            && self
                .attack
                .free()
                .iter()
                .any(|cell| !self.attack.allows(cell) && renju::forbidden(board, cell.into()) == Some(why))
    }

    fn is_white(&self) -> bool {
        self.attack.to_move() == Stone::White
    }

    /// Returns whether one of the defences builds a threat of its own, and none fails to.
    fn strikes_back(&self, answers: &[Cell]) -> bool {
        let position = passed(&self.attack);
        answers.iter().all(|&cell| Made::on(cell, &position).is_three())
    }
}

pub struct Recipe {
    pub chapter: &'static str,
    pub name: &'static str,
    pub rule: Rule,
    pub aim: Aim,
    /// These are the moves that the attacker's win takes in each position, where the aim is to win or to defend.
    pub lengths: [i32; 3],
    /// The first position has at least this many stones, and each later one has `growth` more.
    pub stones: usize,
    pub growth: usize,
    pub shows: fn(&Sight) -> bool,
    /// This looks at the first moves that work, which take longer to find.
    pub answers: fn(&Sight, &[Cell]) -> bool,
}

fn lesson(name: &'static str, aim: Aim, lengths: [i32; 3], stones: usize, shows: fn(&Sight) -> bool) -> Recipe {
    let answers = |_: &Sight, answers: &[Cell]| answers.len() <= 6;
    Recipe { chapter: "", name, rule: Rule::Freestyle, aim, lengths, stones, growth: 6, shows, answers }
}

fn five() -> Vec<Recipe> {
    vec![
        lesson("five", Aim::Win, [1; 3], 8, |it| it.is_calm() && it.extends_row() && !it.is_diagonal()),
        lesson("diagonal", Aim::Win, [1; 3], 8, |it| it.is_calm() && it.extends_row() && it.is_diagonal()),
        lesson("gap", Aim::Win, [1; 3], 8, |it| it.is_calm() && it.fills_gap()),
        lesson("win-first", Aim::Win, [1; 3], 8, |it| it.faces(Threat::Five)),
    ]
}

fn blocking() -> Vec<Recipe> {
    vec![
        lesson("block-four", Aim::Defend, [1; 3], 7, Sight::extends_row),
        lesson("block-gap", Aim::Defend, [1; 3], 7, Sight::fills_gap),
        Recipe {
            answers: |_, answers| answers.len() == 2,
            ..lesson("block-three", Aim::Defend, [2; 3], 5, |it| it.keys.len() == 2 && it.extends_row())
        },
        Recipe {
            answers: |it, answers| answers.len() <= 3 && answers.contains(&it.keys[0]),
            ..lesson("block-split", Aim::Defend, [2; 3], 5, |it| it.makes(Made::OpenFour) && it.fills_gap())
        },
    ]
}

fn shapes() -> Vec<Recipe> {
    vec![
        lesson("four", Aim::Four, [0; 3], 6, |it| it.keys.len() == 2),
        lesson("open-four", Aim::Win, [2; 3], 6, |it| it.is_calm() && it.keys.len() == 2 && it.extends_row()),
        lesson("split-three", Aim::Win, [2; 3], 6, |it| it.is_calm() && it.makes(Made::OpenFour) && it.fills_gap()),
        lesson("open-three", Aim::Three, [0; 3], 4, |it| it.keys.len() <= 4),
        lesson("closed-three", Aim::Three, [0; 3], 6, |it| it.keys.len() <= 3 && it.points_for(Made::ClosedThree) > 3),
        lesson("room", Aim::Win, [2; 3], 6, |it| {
            it.is_calm() && it.makes(Made::OpenFour) && it.keys.len() == 1 && it.extends_row()
        }),
        lesson("race", Aim::Win, [2; 3], 6, |it| it.makes(Made::OpenFour) && it.faces(Threat::OpenFour)),
    ]
}

fn forks() -> Vec<Recipe> {
    vec![
        lesson("double-four", Aim::Win, [2; 3], 16, |it| it.is_calm() && it.makes(Made::DoubleFour)),
        lesson("four-three", Aim::Win, [3; 3], 10, |it| it.is_calm() && it.makes(Made::FourThree)),
        lesson("double-three", Aim::Win, [3; 3], 8, |it| it.is_calm() && it.makes(Made::DoubleThree)),
        lesson("hidden-fork", Aim::Win, [3; 3], 10, |it| {
            let is_fork = it.makes(Made::FourThree) || it.makes(Made::DoubleThree);
            it.is_calm() && is_fork && it.keys.len() == 1 && it.rows().any(|(_, row)| row.count() == 1)
        }),
        lesson("faster-fork", Aim::Win, [3; 3], 12, |it| {
            let has_slower = it.attack.count(it.attack.to_move(), Threat::DoubleThree) > 0;
            it.makes(Made::FourThree) && it.faces(Threat::OpenFour) && has_slower
        }),
    ]
}

fn runs() -> Vec<Recipe> {
    vec![
        lesson("run", Aim::Win, [4; 3], 12, |it| it.is_calm() && it.is_run()),
        lesson("right-four", Aim::Win, [4, 4, 5], 14, |it| {
            it.is_calm() && it.keys.len() == 1 && it.attack.fours(it.attack.to_move()).iter().count() > 3 && it.is_run()
        }),
        lesson("under-fire", Aim::Win, [4, 4, 5], 14, |it| it.faces(Threat::OpenFour) && it.is_run()),
        lesson("long-run", Aim::Win, [5, 5, 6], 16, Sight::is_run),
        lesson("three-first", Aim::Win, [4, 4, 5], 10, |it| it.is_calm() && it.makes(Made::Three) && !it.has_run(21)),
    ]
}

fn defence() -> Vec<Recipe> {
    vec![
        lesson("real-threat", Aim::Defend, [2; 3], 9, |it| it.makes(Made::OpenFour) && it.other_fours() >= 2),
        Recipe {
            answers: |it, answers| answers.len() == 1 && it.keys.contains(&answers[0]),
            ..lesson("right-end", Aim::Defend, [2; 3], 7, |it| it.keys.len() == 2 && it.extends_row())
        },
        lesson("stop-double-three", Aim::Defend, [3; 3], 7, |it| it.makes(Made::DoubleThree)),
        lesson("stop-four-three", Aim::Defend, [3; 3], 9, |it| it.makes(Made::FourThree)),
        Recipe {
            answers: Sight::strikes_back,
            ..lesson("counter", Aim::Defend, [2; 3], 9, |it| it.keys.len() == 2 && it.extends_row())
        },
        lesson("stop-run", Aim::Defend, [4; 3], 13, Sight::is_run),
    ]
}

fn renju() -> Vec<Recipe> {
    let lessons = [
        lesson("no-double-three", Aim::Win, [3; 3], 10, |it| {
            it.makes(Made::FourThree) && it.forbids(Forbidden::DoubleThree)
        }),
        lesson("no-double-four", Aim::Win, [2, 3, 3], 16, |it| it.forbids(Forbidden::DoubleFour)),
        lesson("no-overline", Aim::Win, [2, 2, 3], 18, |it| it.forbids(Forbidden::Overline)),
        lesson("white-is-free", Aim::Win, [3, 2, 3], 9, |it| {
            it.is_white() && (it.makes(Made::DoubleThree) || it.makes(Made::DoubleFour))
        }),
        lesson("trap", Aim::Win, [2; 3], 13, |it| it.makes(Made::Foul)),
        lesson("avoid-trap", Aim::Defend, [2; 3], 12, |it| it.makes(Made::Foul)),
    ];
    lessons.map(|recipe| Recipe { rule: Rule::Renju, ..recipe }).into()
}

fn opening() -> Vec<Recipe> {
    let lessons = [
        lesson("stay-close", Aim::Defend, [3, 4, 4], 5, |it| !it.is_white() && !it.has_run(it.plies)),
        lesson("two-twos", Aim::Prepare, [0; 3], 4, |it| !it.is_white()),
        lesson("save-threes", Aim::Prepare, [0; 3], 5, |it| it.points_for(Made::Three) > 0),
        lesson("loose-opening", Aim::Win, [4, 4, 5], 6, |it| it.is_calm() && it.makes(Made::Three)),
    ];
    let answers = |_: &Sight, answers: &[Cell]| answers.len() <= MOST_ANSWERS;
    lessons.map(|recipe| Recipe { growth: 1, answers, ..recipe }).into()
}

pub fn all() -> impl Iterator<Item = Recipe> {
    let chapters = [
        ("five", five()),
        ("blocking", blocking()),
        ("shapes", shapes()),
        ("forks", forks()),
        ("runs", runs()),
        ("defence", defence()),
        ("renju", renju()),
        ("opening", opening()),
    ];
    chapters
        .into_iter()
        .flat_map(|(chapter, lessons)| lessons.into_iter().map(move |recipe| Recipe { chapter, ..recipe }))
}
