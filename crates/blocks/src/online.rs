//! A match against a friend. The player's own board runs ahead of the agreed match, so no input waits for the network.
//! Garbage enters it only by its owner's `Take`, so nothing that arrives late changes what the player did.

use super::MatchMove;
use super::handling::Handling;
use super::tuning::ONLINE_LEAD;
use super::versus::{Match, MatchEvent, RoundPhase};
use arcade_core::text::text;
use arcade_core::{Action, Rules, Seat, Session, Settings};
use net::{Advance, Protocol, RealTime};

pub static REAL_TIME: RealTime = RealTime {
    protocol: Protocol { spec: &super::GAME.spec, terms: &[], later_terms: &[], turns: None },
    lead: ONLINE_LEAD,
    race: "sprint",
    seated: |seat, action| seated(seat, action).map(MatchMove::action),
    forfeit: |loser| loser.map_or(MatchMove::Abandon, |(seat, reason)| MatchMove::Forfeit(seat, reason)).action(),
    look_ahead: |session, seat, pending| {
        session.present(|game: &mut Match, events| game.look_ahead(seat, pending, events))
    },
    run_ahead: |session, advance| {
        let done = session.present(|game: &mut Match, events| {
            events.clear();
            game.ahead.as_mut()?.run_alone(advance, events)
        });
        Ok(done.ok_or_else(|| text!("blocks.refused"))?)
    },
    duty,
};

fn seated(seat: Seat, action: Action) -> Option<MatchMove> {
    match MatchMove::of(action)? {
        MatchMove::Play(Seat::First, chosen) => Some(MatchMove::Play(seat, chosen)),
        MatchMove::Take(Seat::First) => Some(MatchMove::Take(seat)),
        MatchMove::Handle(Seat::First, timing) => Some(MatchMove::Handle(seat, timing)),
        _ => None,
    }
}

fn duty(session: &Session, settings: &Settings) -> Option<Action> {
    let (game, timing) = (Match::of(session)?, Handling::timing_in(settings));
    let seat = game.viewer?;
    if game.board(seat).handling.timing() != timing {
        return Some(MatchMove::Handle(Seat::First, timing).action());
    }
    (!game.untaken[seat as usize].is_empty()).then(|| MatchMove::Take(Seat::First).action())
}

impl Match {
    /// The viewer's board alone goes on. Who wins the round is for the agreed match to say.
    fn run_alone(&mut self, advance: Advance, events: &mut Vec<MatchEvent>) -> Option<()> {
        let seat = self.viewer?;
        match advance {
            Some(action) => self.make(seated(seat, action)?, events)?,
            None => self.tick_seats(&[seat], events),
        }
        Some(())
    }

    fn look_ahead(&mut self, seat: Seat, pending: &mut dyn Iterator<Item = Advance>, events: &mut Vec<MatchEvent>) {
        // The player has seen the rest already.
        events.retain(|event| match event {
            MatchEvent::Board(board_seat, _) => *board_seat != seat,
            MatchEvent::Reached(phase) => matches!(phase, RoundPhase::Decided(..)),
        });
        self.viewer = Some(seat);
        let before = self.ahead.take();
        if self.outcome().is_some() {
            return;
        }
        let mut ahead = Box::new(self.clone());
        pending.for_each(|advance| _ = ahead.run_alone(advance, &mut Vec::new()));
        // What was played after the round's end does not count, but to take it off the board would look like a fault.
        if let Some(before) =
            before.filter(|seen| seen.round == ahead.round && matches!(ahead.phase, RoundPhase::Decided(..)))
        {
            ahead.boards[seat as usize].position = before.board(seat).position.clone();
        }
        self.ahead = Some(ahead);
    }
}
