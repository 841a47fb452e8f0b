//! Follows a task while it is played, and gives its medal.

use super::{GOLD, Medals, Task, Won};
use arcade_core::address::TODAY;
use arcade_core::{DAY_MS, Date, Goal, Session};
use shell::{Screen, Tab};

pub struct Attempt {
    pub task: Task,
    /// Only a game that ends here counts, and not one that a link or the library brings at its end.
    is_open: bool,
}

/// This is what kept a result from a better medal.
#[derive(Clone, Copy)]
pub enum Limit {
    Help,
    Retry,
}

impl Attempt {
    /// Finds out whether the address that was just opened is a task of today, and if so has the address say it.
    pub fn begin(tab: &mut Tab) -> Option<Self> {
        let Screen::Play(play) = &tab.screen else { return None };
        let tasks = Task::all(tab.world.arcade, Date::at(tab.world.time));
        let task = tasks.into_iter().find(|task| task.is_played_in(&play.session))?;
        // A race against a friend's ghost has cards of its own.
        play.setup.challenge.is_none().then_some(())?;
        if tab.address.get(TODAY).is_none() {
            tab.address.set(TODAY, "1");
            tab.rewrite_address();
        }
        Some(Self { task, is_open: false })
    }

    /// Returns false once the game on screen is no longer the task. One that runs past midnight still is.
    pub fn follow(&mut self, Tab { screen, world, .. }: &mut Tab) -> bool {
        let Some(session) = screen.session() else { return false };
        let is_given_away = || session.is_helped() || session.rules().goal() == Some(Goal::Failed);
        if self.task.kind.is_riddle && is_given_away() {
            Medals::read(&world.store).note_seen(&self.task, &mut world.store);
        }
        if !std::mem::replace(&mut self.is_open, !session.is_over()) || self.is_open {
            return true;
        }
        let is_recent = [0, DAY_MS].into_iter().any(|ago| Date::at(world.time.saturating_sub(ago)) == self.task.date);
        if !is_recent || !self.task.is_played_in(session) || session.is_taken_over() {
            return false;
        }
        let medals = Medals::read(&world.store);
        if let Some((won, _)) = self.judge(session, &medals).filter(|(won, _)| won.medal > 0) {
            medals.offer(&self.task, won, &mut world.store);
        }
        true
    }

    /// Gives what a game that is over has won, if it has a result.
    pub fn judge(&self, session: &Session, medals: &Medals) -> Option<(Won, Option<Limit>)> {
        let result = (self.task.kind.result)(session)?;
        let (earned, (most, limit)) = (
            self.task.medal_for(result),
            match medals.was_seen(&self.task) {
                _ if session.is_helped() => (1, Some(Limit::Help)),
                true => (GOLD - 1, Some(Limit::Retry)),
                false => (GOLD, None),
            },
        );
        Some((Won { medal: earned.min(most), result }, limit.filter(|_| earned > most)))
    }
}
