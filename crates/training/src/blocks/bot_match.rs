//! Two bots play one round of the game's own [`Match`], by real moves and each at its own pace.
//!
//! A bot shifts and turns its piece before that can fall or lock, and lowers and drops it when its pace allows. Gravity
//! acts in between, as it does on a slow player.

use super::steering::moves_to;
use arcade_core::{Random, Rules, Seat, Settings};
use blocks::advice::Placement;
use blocks::handling::Key;
use blocks::tuning::{COLUMNS, GARBAGE_CAP, GARBAGE_DELAY, LOCK_DELAY};
use blocks::versus::{Match, MatchEvent, RoundPhase};
use blocks::{Event, MatchMove, Move, SPEC};

/// At this many ticks a piece the seats take turns, and an attack is just ready after the other seat's next piece.
pub const EVEN_PACE: u32 = 2 * GARBAGE_DELAY;

/// Each entry counts the pieces that cleared nothing and let that many rows of garbage in.
pub type Intakes = [u32; GARBAGE_CAP as usize + 1];

/// A hand is a bot's hold on its falling piece. Its times are ticks of the match.
struct Hand {
    goal: Option<Placement>,
    choose_at: u32,
    drop_at: u32,
}

impl Hand {
    fn new(now: u32, wait: u32) -> Self {
        Self { goal: None, choose_at: now + wait.min(LOCK_DELAY - 1), drop_at: now + wait }
    }
}

pub struct BotMatch {
    pub game: Match,
    pub intakes: Intakes,
    paces: [u32; 2],
    hands: [Hand; 2],
    longest: u32,
}

impl BotMatch {
    /// The second seat starts half a piece after the first. Play stops once both have locked `longest` pieces.
    pub fn new(deal: u64, paces: [u32; 2], longest: u32) -> Self {
        let settings = Settings::parse(&SPEC, &[("mode".into(), "versus".into())]).expect("a mode of Blocks");
        let game = Match::new(&settings, deal).expect("the mode's default settings");
        Self { game, intakes: Intakes::default(), paces, hands: [Hand::new(0, 0), Hand::new(0, paces[1] / 2)], longest }
    }

    /// Raises both boards by the same `rows` of garbage before play. Each row has a hole of its own.
    pub fn bury(&mut self, rows: u32, random: &mut Random) {
        for _ in 0..rows {
            let hole = random.below(COLUMNS as u32) as i8;
            self.game.boards.iter_mut().for_each(|seat| seat.position.board.raise(hole));
        }
    }

    /// Plays on until a seat has to [choose](Self::choose), and names it. Gives `None` once play has stopped.
    pub fn next_to_choose(&mut self) -> Option<Seat> {
        while self.game.phase == RoundPhase::Playing
            && self.game.boards.iter().any(|seat| seat.position.tally.pieces < self.longest)
        {
            let is_due = |seat: &Seat| {
                let hand = &self.hands[*seat as usize];
                self.game.board(*seat).ticks >= if hand.goal.is_none() { hand.choose_at } else { hand.drop_at }
            };
            match Seat::BOTH.into_iter().find(is_due).map(|seat| (seat, self.hands[seat as usize].goal)) {
                Some((seat, None)) => return Some(seat),
                // A piece that has fallen past its way is dropped where it is.
                Some((seat, Some(goal))) => {
                    self.make(seat, moves_to(self.game.board(seat), goal).into_iter().flatten().chain([Move::Drop]));
                }
                None => self.follow(Match::tick),
            }
        }
        None
    }

    /// The piece must be at hand.
    pub fn choose(&mut self, seat: Seat, goal: Placement) {
        self.hands[seat as usize].goal = Some(goal);
        let moves = moves_to(self.game.board(seat), goal).into_iter().flatten();
        self.make(seat, moves.take_while(|&chosen| chosen != Move::Press(Key::Down)));
    }

    pub fn winner(&self) -> Option<Seat> {
        if let RoundPhase::Decided(winner, _) = self.game.phase { winner } else { None }
    }

    fn make(&mut self, seat: Seat, mut moves: impl Iterator<Item = Move>) {
        // A hold can top out, and the rules then refuse the moves after it.
        self.follow(|game, events| {
            _ = moves.try_for_each(|made| game.act(MatchMove::Play(seat, made).action(), events))
        });
    }

    fn follow(&mut self, change: impl FnOnce(&mut Match, &mut Vec<MatchEvent>)) {
        let mut events = Vec::new();
        change(&mut self.game, &mut events);
        for event in events {
            if let MatchEvent::Board(seat, Event::Locked(lock)) = event {
                self.hands[seat as usize] = Hand::new(lock.tick, self.paces[seat as usize]);
                self.intakes[lock.raised as usize] += u32::from(lock.clear.lines == 0);
            }
        }
    }
}
