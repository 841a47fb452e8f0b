//! The search looks for a win by an unbroken run of fours before it trusts the network's value.

use super::cells::Cell;
use super::search::Search;
use super::tactics::{Standing, lines_through};
use super::threat::Threat;

impl Search<'_> {
    /// Finds a first move that wins by an unbroken run of at most `fours` fours, and the plies to the five. Each four
    /// builds on the `previous` one: that loses a few wins, and spares trying unrelated fours in every order.
    pub fn win_by_fours(&mut self, previous: Option<Cell>, fours: i32) -> Option<(Cell, i32)> {
        let mover = self.position.to_move();
        if let Some(four) = self.win_by_foul() {
            return Some((four, 3));
        }
        let kinds = [Threat::FourThree, Threat::BuildingFour];
        if fours == 0 || kinds.iter().all(|&kind| self.position.count(mover, kind) == 0) {
            return None;
        }
        let mut cells = *self.position.cells(mover, kinds[0]);
        cells |= self.position.cells(mover, kinds[1]);
        if let Some(previous) = previous {
            cells &= lines_through(previous);
        }
        cells.iter().find_map(|four| {
            let plies = self.position.leads_on(four).then(|| self.follow_four(four, fours))??;
            Some((four, plies))
        })
    }

    /// Finds a four of any kind, anywhere, that Black is forbidden to block.
    fn win_by_foul(&mut self) -> Option<Cell> {
        let mover = self.position.to_move();
        if !self.position.is_restricted(mover.other()) {
            return None;
        }
        self.position.fours(mover).iter().find(|&four| {
            self.position.may_force_foul(four) && {
                self.play(four);
                let is_lost = self.position.standing() == Standing::Lost;
                self.position.undo(four);
                is_lost
            }
        })
    }

    fn follow_four(&mut self, four: Cell, fours: i32) -> Option<i32> {
        if self.stopped || !self.position.allows(four) {
            return None;
        }
        self.play(four);
        let plies = match self.position.standing() {
            Standing::Lost => Some(3),
            Standing::MustBlock(block) => {
                self.play(block);
                let rest = match self.position.standing() {
                    Standing::Wins(_, plies) => Some(plies),
                    Standing::Open => self.win_by_fours(Some(four), fours - 1).map(|(_, plies)| plies),
                    Standing::MustBlock(next)
                        if self.position.threat(self.position.to_move(), next) >= Threat::Four =>
                    {
                        self.follow_four(next, (fours - 1).max(1))
                    }
                    _ => None,
                };
                self.position.undo(block);
                rest.map(|plies| plies + 2)
            }
            _ => None,
        };
        self.position.undo(four);
        plies
    }
}
