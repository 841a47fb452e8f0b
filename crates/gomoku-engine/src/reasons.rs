//! Says what a move does. The rules and the solver decide that, and the network has no part in it, so that every
//! reason is a fact. What the solver cannot settle within its budget is left unsaid.

use super::position::Position;
use super::solver::Solver;
use gomoku::board::{Board, Rule, Stone};
use gomoku::point::{DIRECTIONS, Direction, Point};
use gomoku::reason::{Deed, Reason};
use gomoku::rows::{self, Finder, Row};

/// Each question about a win by fours may take this many nodes, which is about 10 ms.
const SOLVER_NODES: u32 = 20_000;
/// No board has room for a longer run of fours.
const ANY_PLIES: i32 = 401;

/// A finding is a deed with the rows that it speaks of.
type Finding = (Deed, Vec<Row>);

/// This is one allowed move, with the boards on either side of it.
pub struct Step<'a> {
    rule: Rule,
    before: &'a Board,
    after: Board,
    stone: Stone,
    point: Point,
}

/// Gives what `stone` does by playing on `point`, unless the move is quiet or not allowed.
pub fn explain(rule: Rule, board: &Board, stone: Stone, point: Point) -> Option<Reason> {
    let step = Step::new(rule, board, stone, point)?;
    let blow = step.blow();
    let (is_five, is_four) =
        blow.as_ref().map_or((false, false), |(deed, _)| (*deed == Deed::Five, *deed <= Deed::Four));
    let defence = if is_five { None } else { step.against_fours().or_else(|| step.against_threes(is_four)) };
    let (defence, attack) = match defence {
        // Whatever else the move does comes too late.
        Some((Deed::LeavesFour | Deed::BlocksOneFour, _)) => (defence, None),
        Some((Deed::LeavesThree | Deed::BlocksOneThree, _)) if !is_four => (defence, None),
        _ => {
            let attack = blow.map(|blow| step.pressed_home(blow)).or_else(|| step.threat());
            let defence = defence.or_else(|| (!is_four).then(|| step.prevention()).flatten());
            match (defence, attack) {
                // Small things are worth saying only where there is nothing else.
                (None, None) => (step.against_two(), step.growth()),
                found => found,
            }
        }
    };
    let deeds: Vec<Deed> = defence.iter().chain(&attack).map(|(deed, _)| *deed).collect();
    let rows = [attack, defence].map(|finding| finding.map_or(Vec::new(), |(_, rows)| rows));
    (!deeds.is_empty()).then_some(Reason { point, deeds, rows })
}

fn found(deed: Deed, rows: Vec<Row>) -> Option<Finding> {
    (!rows.is_empty()).then_some((deed, rows))
}

/// Gives the points from one end of a row to the other, and this many beyond each.
fn span(Row { ends: [from, to], .. }: Row, beyond: i8) -> impl Iterator<Item = Point> {
    let (right, up) = (to.column as i8 - from.column as i8, to.row as i8 - from.row as i8);
    (-beyond..=right.abs().max(up.abs()) + beyond).map(move |steps| from.step((right.signum(), up.signum()), steps))
}

/// Gives the part of a row that was there before the stone on `added`, which becomes its key.
fn without(row: Row, added: Point, board: &Board) -> Row {
    let stones: Vec<Point> = span(row, 0).filter(|&point| point != added && board.get(point).is_some()).collect();
    Row { ends: [stones[0], stones[stones.len() - 1]], key: added }
}

impl<'a> Step<'a> {
    pub fn new(rule: Rule, before: &'a Board, stone: Stone, point: Point) -> Option<Self> {
        rows::allows(before, rule, point, stone).then(|| {
            let mut after = before.clone();
            after.place(point, stone);
            Self { rule, before, after, stone, point }
        })
    }

    fn made(&self, find: Finder) -> [Vec<Row>; 4] {
        DIRECTIONS.map(|direction| find(&self.after, self.rule, self.point, direction))
    }

    /// Gives the five, the fours and the open threes that the stone is part of, under the name of the whole.
    pub fn blow(&self) -> Option<Finding> {
        let Self { rule, ref after, stone, point, .. } = *self;
        if let Some(line) = after.winning_line(point, rule) {
            return found(Deed::Five, vec![Row { ends: [line[0], line[line.len() - 1]], key: point }]);
        }
        let (fours, threes) = (self.made(rows::fours), self.made(rows::threes));
        if let Some(line) = DIRECTIONS.iter().position(|&direction| rows::is_open_four(after, rule, point, direction)) {
            return found(Deed::OpenFour, fours[line].clone());
        }
        let (fours, lines_of_three) = (fours.concat(), threes.iter().filter(|rows| !rows.is_empty()).count());
        match (&fours[..], lines_of_three) {
            ([_, _, ..], _) => found(Deed::DoubleFour, fours),
            ([four], _) if !rows::allows(after, rule, four.key, stone.other()) => found(Deed::Foul, fours),
            ([_], 0) => found(Deed::Four, fours),
            ([_], _) => found(Deed::FourThree, [fours, threes.concat()].concat()),
            (_, 2..) => found(Deed::DoubleThree, threes.concat()),
            _ => found(Deed::Three, threes.concat()),
        }
    }

    /// Calls a four the start of a win, if fours go on from its block to a five.
    fn pressed_home(&self, (deed, rows): Finding) -> Finding {
        let block = (deed == Deed::Four).then(|| Step::new(self.rule, &self.after, self.stone.other(), rows[0].key));
        let wins = block.flatten().is_some_and(|block| {
            block.after.winning_line(block.point, self.rule).is_none()
                && self.solver(&block.after, self.stone).wins_within(ANY_PLIES) == Ok(true)
        });
        (if wins { Deed::WinsByFours } else { deed }, rows)
    }

    fn solver(&self, board: &Board, attacker: Stone) -> Solver {
        Solver::by_fours(Position::new(self.rule, board, attacker), SOLVER_NODES)
    }

    /// Finds a win by fours that `attacker` has on one board and not on the other. It gives the fours of that win which
    /// the move is in line with, or else the first, since all of them together would be a tangle.
    fn win_by_fours(&self, attacker: Stone, with: &Board, lacking: &Board) -> Option<Vec<Row>> {
        let mut solver = self.solver(with, attacker);
        if !solver.wins_within(ANY_PLIES).ok()? || self.solver(lacking, attacker).wins_within(ANY_PLIES).ok()? {
            return None;
        }
        let plies = solver.shortest_win(ANY_PLIES).ok()??;
        let (mut board, mut fours) = (with.clone(), Vec::new());
        for pair in solver.with_nodes(u32::MAX).line(plies).ok()?.chunks(2) {
            let key = Point::from(pair[0]);
            board.place(key, attacker);
            let made = DIRECTIONS.into_iter().flat_map(|direction| rows::fours(&board, self.rule, key, direction));
            fours.extend(made.map(|four| Row { key, ..four }));
            pair[1..].iter().for_each(|&block| _ = board.place(block.into(), attacker.other()));
        }
        let first = *fours.first()?;
        fours.retain(|&four| span(four, 1).any(|point| point == self.point));
        Some(if fours.is_empty() { vec![first] } else { fours })
    }

    fn threat(&self) -> Option<Finding> {
        found(Deed::ThreatensFours, self.win_by_fours(self.stone, &self.after, self.before)?)
    }

    /// Says which of `deeds` the move is to the other side's rows of one kind: a block of all, of some, or of none.
    fn against(&self, find: Finder, [all, some, none]: [Deed; 3]) -> Option<Finding> {
        let [had, left] = [self.before, &self.after].map(|board| rows::all(board, self.rule, self.stone.other(), find));
        // A three that is blocked has no key left, while an open four that is blocked has its other one.
        let is_gone =
            |row: &&Row| !left.iter().any(|other| other == *row || (all != Deed::BlocksFour && other.ends == row.ends));
        let is_in_line = |row: &&Row| span(**row, 2).any(|point| point == self.point);
        let blocked: Vec<Row> =
            had.iter().filter(is_gone).filter(is_in_line).map(|row| Row { key: self.point, ..*row }).collect();
        match (blocked.is_empty(), left.is_empty()) {
            (false, true) => found(all, blocked),
            (false, false) => found(some, [blocked, left].concat()),
            (true, _) => found(none, left.into_iter().filter(|row| had.contains(row)).collect()),
        }
    }

    fn against_fours(&self) -> Option<Finding> {
        self.against(rows::fours, [Deed::BlocksFour, Deed::BlocksOneFour, Deed::LeavesFour])
    }

    /// A four has to be answered first, so it is no fault in one to leave a three.
    fn against_threes(&self, is_four: bool) -> Option<Finding> {
        self.against(rows::threes, [Deed::BlocksThree, Deed::BlocksOneThree, Deed::LeavesThree])
            .filter(|(deed, _)| !is_four || *deed == Deed::BlocksThree)
    }

    /// Gives the other side's move on the same point.
    fn rival(&self) -> Option<Self> {
        Self::new(self.rule, self.before, self.stone.other(), self.point)
    }

    /// Gives a fork or a win that the other side was about to have.
    fn prevention(&self) -> Option<Finding> {
        let stopped = self.win_by_fours(self.stone.other(), self.before, &self.after);
        stopped.and_then(|rows| found(Deed::StopsFours, rows)).or_else(|| {
            let (deed, rows) = self.rival()?.blow()?;
            let rows = rows.into_iter().map(|row| Row { key: self.point, ..row }).collect();
            match deed {
                Deed::FourThree => found(Deed::TakesFourThree, rows),
                Deed::DoubleThree => found(Deed::TakesDoubleThree, rows),
                _ => None,
            }
        })
    }

    /// Gives the rows through the stone on `point` that one more stone would make into rows of this kind.
    fn short_of(&self, find: Finder, point: Point, direction: Direction) -> Vec<Row> {
        let stone = self.after.get(point);
        let steps =
            (-4..=4).filter_map(|steps| Step::new(self.rule, &self.after, stone?, point.step(direction, steps)));
        let rows = |next: Step| {
            let grown = find(&next.after, self.rule, point, direction).into_iter();
            let includes = |&row: &Row| span(row, 0).any(|point| point == next.point);
            Vec::from_iter(grown.filter(includes).map(|row| without(row, next.point, &next.after)))
        };
        steps.flat_map(rows).collect()
    }

    fn growth(&self) -> Option<Finding> {
        let rows = |find| DIRECTIONS.map(|direction| self.short_of(find, self.point, direction)).concat();
        found(Deed::ClosedThree, rows(rows::fours)).or_else(|| found(Deed::Two, rows(rows::threes)))
    }

    fn against_two(&self) -> Option<Finding> {
        let rival = self.rival()?;
        let lines = DIRECTIONS.into_iter().zip(rival.made(rows::threes));
        let blocked = lines.flat_map(|(direction, threes)| {
            let twos = threes.into_iter().map(|three| without(three, self.point, &rival.after));
            twos.filter(move |two| two.ends.iter().all(|&end| self.short_of(rows::threes, end, direction).is_empty()))
        });
        found(Deed::BlocksTwo, blocked.collect())
    }
}
