//! Which game an address opens with.

use super::Setup;
use super::save::Save;
use crate::boundary::Carried;
use crate::library::{self, Best, Place, StoredGame};
use crate::world::World;
use arcade_core::address::Seed;
use arcade_core::study::Change;
use arcade_core::text::{Text, text};
use arcade_core::{DAY_MS, Date, Kind, Session, Setting};
use net::seat_store;

/// This is how the player came to an address.
#[derive(Default)]
pub struct Arrival {
    pub carried: Option<Carried>,
    /// The player came by a reload, Back or Forward, after which they expect to see even a finished game again.
    pub is_revisit: bool,
}

/// This is all that a game opens from, apart from the library.
pub struct Opening {
    pub setup: Setup,
    pub arrival: Arrival,
    /// This is a game that came in the link.
    pub moved: Option<Session>,
}

pub(super) struct Chosen {
    pub session: Session,
    pub save: Save,
    pub edited_copy: Option<Carried>,
}

impl Opening {
    /// Returns true once the library has been read for every game that this may open with. Otherwise that is asked for.
    pub fn fetch(&self, world: &mut World) -> bool {
        let Self { setup, arrival, moved } = self;
        if setup.settings.mode.is_remote() {
            return world.store.fetch_under(&seat_store::prefix(setup.game.spec.name));
        }
        let moved = moved.iter().map(|session| setup.library_address(session.seed()));
        let addresses = Vec::from_iter(recent_addresses(setup, world).into_iter().chain(moved));
        let best = Best::under(setup.rules_version(), &setup.settings_for(&world.store)).game(&world.store);
        let ids = best.iter().chain(arrival.carried.iter().flat_map(|carried| &carried.id));
        world.store.fetch_games(ids) & world.store.fetch_latest(&addresses)
    }

    /// Gives the carried game if there is one, else the one in the link, else the address's latest, else a new one.
    pub(super) fn choose(&self, world: &mut World) -> Result<Chosen, Text> {
        let Self { setup, arrival, moved } = self;
        if setup.settings.mode.is_remote() {
            // The log of an online game is the authority, and its seat brings that back. But a log moves on to the
            // rematch, so the seat is shown a finished game of the library, and decides.
            let kept = arrival
                .carried
                .iter()
                .filter(|game| game.id.is_some())
                .find_map(|game| setup.restore(&game.record).ok());
            let session = kept.filter(Session::is_over).map_or_else(|| setup.deal(world), Ok)?;
            let save = Save::new(setup.library_address(session.seed()), &session, world);
            return Ok(Chosen { session, save, edited_copy: None });
        }
        let brought = match (&arrival.carried, moved) {
            (Some(Carried { id, record }), _) => Some((id.as_deref(), record.clone(), world.date().into())),
            (None, moved) => moved.as_ref().map(|session| (None, session.record().encode(), session.seed())),
        };
        let (address, is_study) = (setup.library_address(world.date().into()), setup.is_study());
        let place = world.store.place(&address).filter(|_| is_study && moved.is_none());
        let (stored, record) = match brought {
            Some((id, record, seed)) => (furthest(id, &setup.library_address(seed), &record, world), Some(record)),
            None if is_study => (world.store.latest(&address).filter(|_| self.opens_edits(place.as_ref())), None),
            None => (latest(setup, arrival.is_revisit, world), None),
        };
        // A game that cannot be opened stays in the library as it is, and never stops the start.
        let restored = stored.as_ref().map(|game| &game.record).or(record.as_ref()).and_then(|record| {
            setup.restore(record).map_err(|reason| world.notify(text!("save.unopened").with(reason))).ok()
        });
        let (stored, is_fresh) = (stored.filter(|_| restored.is_some()), restored.is_none());
        let mut session = restored.map_or_else(|| setup.deal(world), Ok)?;
        let is_edited = session.rules().review().is_some_and(|review| review.revision() > 0);
        let copy = is_edited.then(|| stored.as_ref().map(|game| game.entry.id.clone()).unwrap_or_default());
        if let Some(Place { route, .. }) = place.filter(|place| place.copy == copy && (arrival.is_revisit || !is_fresh))
        {
            // Another tab may have deleted the line since, and the cursor then stays where the record has it.
            let _ = session.revise(Change::Return(route), 0);
        }
        let edited_copy = world
            .store
            .latest_id(&address)
            .filter(|_| is_study && !is_edited)
            .and_then(|id| Some(Carried { record: world.store.record(&id)?.into(), id: Some(id) }));
        let mut save = Save::new(setup.library_address(session.seed()), &session, world);
        stored.into_iter().for_each(|game| save.adopt(game.entry, &session, &mut world.store));
        Ok(Chosen { session, save, edited_copy })
    }

    /// A reader who comes back finds the copy that they left. Otherwise a file opens as it is, and a game with its notes.
    fn opens_edits(&self, place: Option<&Place>) -> bool {
        let is_file =
            |(setting, value): (&Setting, &str)| matches!(setting.kind, Kind::File { .. }) && !value.is_empty();
        match self.arrival.is_revisit {
            true => place.is_none_or(|place| place.copy.is_some()),
            false => !self.setup.settings.iter().any(is_file),
        }
    }
}

/// Gives the stored game that is `record`, or has gone on from it as in another tab. It may have got a new id there.
fn furthest(id: Option<&str>, address: &str, record: &str, world: &World) -> Option<StoredGame> {
    let games = [id.and_then(|id| world.store.game(id)), world.store.latest(address)];
    games.into_iter().flatten().find(|game| library::continues(&game.record, record))
}

/// Today's address comes first. Only a daily game had another yesterday.
fn recent_addresses(setup: &Setup, world: &World) -> Vec<String> {
    let date = |days_ago: u64| Date::at(world.time.saturating_sub(days_ago * DAY_MS)).number();
    let days = if setup.seed == Seed::Daily { 2 } else { 1 };
    (0..days).map(|days_ago| setup.library_address(date(days_ago).into())).collect()
}

/// Gives the game that the address points at. Only a revisit goes back to one that is finished, or to yesterday's
/// daily.
fn latest(setup: &Setup, is_revisit: bool, world: &mut World) -> Option<StoredGame> {
    for (days_ago, address) in recent_addresses(setup, world).iter().enumerate() {
        let Some(game) = world.store.latest(address) else { continue };
        if is_revisit || (days_ago == 0 && !game.entry.is_finished) {
            return Some(game);
        }
        // Otherwise a reload of the new game's start card would bring the old one back.
        let id = Some(game.entry.id.as_str()).filter(|id| !id.is_empty());
        world.store.leave(address, id);
        if id.is_some() && !game.entry.is_finished {
            world.notify(text!("library.kept"));
        }
    }
    None
}
