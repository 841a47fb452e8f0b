//! This is a player of online Blocks with no page around it: the real seat, and a simple stacker who tires in each
//! round.

// The online benchmark includes this file too, and uses a part of it.
#![allow(dead_code)]

use arcade_core::link;
use arcade_core::{Action, Random, Session, Settings};
use blocks::board::Board;
use blocks::handling::Key;
use blocks::versus::{Match, RoundPhase};
use blocks::{Blocks, GAME, MatchMove, Move};
use game_api::*;
use picture::Display;

/// After this many pieces of a round, or up to twice as many, the player only drops them.
const STAMINA: u32 = 40;

pub struct LockstepPlayer {
    pub session: Session,
    pub storage: MemoryStorage,
    pub fragment: String,
    pub is_in_sight: bool,
    /// `requests` holds what the online service has to do.
    pub requests: Vec<OnlineRequest>,
    /// `made` holds the moves that the seat accepted in the match of this seed, by a count of ticks that a reload
    /// spoils.
    made: (u64, u32, Vec<(u32, Move)>),
    settings: Settings,
    seat: Box<dyn Remote>,
    now: f64,
    random: Random,
    plan: Vec<Move>,
}

/// A lower cost is better. The ideal is a low, flat stack with no holes, whose last column stays open for an attack.
fn cost(board: &Board, lines: u32) -> i32 {
    let height = |x| (0..board.height()).rfind(|y| !board.is_free(x, *y)).map_or(0, |y| i32::from(y) + 1);
    let holes = |x| (0..height(x)).filter(|y| board.is_free(x, *y as i8)).count() as i32;
    let stack: i32 = (0..9).map(|x| height(x) + 12 * holes(x) + 2 * (height(x) - height((x - 1).max(0))).abs()).sum();
    stack + if lines < 2 && board.height() < 10 { 8 * height(9) + 40 * lines as i32 } else { 0 }
}

/// A plan has its last press first.
fn plan(game: &Blocks) -> Vec<Move> {
    let (board, falling) = (&game.position.board, game.position.turn.piece);
    let placed = |&(turns, right): &(u8, i8)| {
        let piece = falling.turned(turns).moved(right, 0);
        let mut after = board.fits(piece).then(|| board.clone())?;
        after.place(piece.moved(0, -board.room_below(piece)));
        let lines = after.clear_rows();
        Some(cost(&after, lines))
    };
    let choices = (0..4).flat_map(|turns| (-5..=5).map(move |right| (turns, right)));
    let (turns, right) = choices.min_by_key(|choice| placed(choice).unwrap_or(i32::MAX)).unwrap();
    let shift = Move::Press(if right < 0 { Key::Left } else { Key::Right });
    [vec![Move::Drop], vec![shift; right.unsigned_abs().into()], vec![Move::Clockwise; turns.into()]].concat()
}

impl LockstepPlayer {
    /// `query` may set its handling. An empty `fragment` hosts a match.
    pub fn new(query: &str, fragment: &str, seed: u64) -> Self {
        let settings = Settings::parse(&GAME.spec, &link::parse_query(&format!("mode=online&{query}"))).unwrap();
        let mut player = Self {
            session: Session::new(settings.clone(), 0).unwrap(),
            storage: MemoryStorage::default(),
            fragment: fragment.into(),
            is_in_sight: true,
            requests: Vec::new(),
            made: Default::default(),
            settings,
            seat: blocks::EXTRAS.remote.unwrap()(),
            now: 0.0,
            random: Random::new(seed, 0),
            plan: Vec::new(),
        };
        player.reload();
        player
    }

    pub fn reload(&mut self) {
        (self.seat, self.session) = (blocks::EXTRAS.remote.unwrap()(), Session::new(self.settings.clone(), 0).unwrap());
        self.tell(RemoteInput::Open(Site { id: String::new(), is_on_web: true }));
    }

    /// Gives false if the seat refuses the input.
    pub fn tell(&mut self, input: RemoteInput) -> bool {
        let (display, mut out) = (Display::default(), Vec::new());
        let subject = Subject::still(&self.session, &self.settings, &display);
        let (now, fragment, storage) = (self.now, self.fragment.as_str(), &self.storage);
        let scene = Scene {
            subject,
            replaying: false,
            device: Default::default(),
            now,
            time: 0,
            fragment,
            best_record: None,
            storage,
        };
        let is_done = self.seat.handle(input, &scene, &mut out).is_ok();
        for request in out {
            match request {
                Request::Online(request) => self.requests.push(request),
                Request::SetFragment(fragment) => self.fragment = fragment,
                Request::Store { key, value: Some(value) } => _ = self.storage.set(&key, &value),
                Request::Store { key, value: None } => self.storage.remove(&key),
                _ => {}
            }
        }
        is_done
    }

    pub fn is_held(&self) -> bool {
        self.seat.is_waiting()
    }

    /// Gives false if the seat refuses the action or the tick.
    pub fn advance(&mut self, action: Option<Action>) -> bool {
        let Some(lockstep) = self.seat.lockstep() else { return false };
        let is_done = lockstep.advance(action, &mut self.session).is_ok();
        while !matches!(lockstep.follow(&mut self.session, &self.settings), Followed::Nothing) {}
        is_done
    }

    /// Counts the moves made before the match's last tick, and those of them that the record lacks.
    pub fn moves_and_losses(&self) -> (usize, usize) {
        let seat = self.session.rules().own_seat();
        let made = self.made.2.iter().filter(|(tick, _)| *tick < self.session.tick());
        let mut recorded = self.session.log().iter();
        let kept = made
            .clone()
            .filter(|&&(tick, chosen)| recorded.any(|entry| entry == (tick, MatchMove::Play(seat, chosen).action())))
            .count();
        (made.clone().count(), made.count() - kept)
    }

    /// Plays one tick, with a press in every fourth or so, which makes about three pieces a second.
    pub fn frame(&mut self, now: f64) {
        self.now = now;
        let has_ticked = self.advance(None);
        if self.made.0 != self.session.seed() {
            self.made = (self.session.seed(), 0, Vec::new());
        }
        self.made.1 += u32::from(has_ticked);
        let game = Match::of(&self.session).unwrap();
        if game.phase == RoundPhase::Playing && game.viewer.is_some() && self.random.below(4) == 0 {
            let board = Blocks::of(&self.session);
            if self.plan.is_empty() {
                let is_tired = board.position.tally.pieces > STAMINA + self.random.below(STAMINA);
                self.plan = if is_tired { vec![Move::Drop] } else { plan(board) };
            }
            let chosen = self.plan.pop().unwrap();
            if self.advance(Some(chosen.action())) {
                self.made.2.push((self.made.1, chosen));
            }
        }
        self.tell(RemoteInput::Settle { is_in_sight: self.is_in_sight });
    }
}
