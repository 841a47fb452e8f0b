//! The place in the library of the game on screen.

use crate::library::{self, Best, Entry, Place, Store, StoredGame, WARNED};
use crate::world::World;
use arcade_core::Session;
use game_api::Storage;

/// A game with a clock or a large record is saved this often, and whenever it pauses.
const SAVE_EVERY_MS: f64 = 2000.0;
/// Writing a record of more characters than this at every keystroke would hold up the page.
const LARGE_RECORD: usize = 200_000;

pub struct Save {
    address: String,
    /// There is no id until the game is worth keeping.
    id: Option<String>,
    /// This tells whether this page made the id. Only then does it write under it.
    is_author: bool,
    follows: Option<String>,
    /// This is `Entry::day`.
    day: Option<u32>,
    written: Progress,
    written_at: f64,
    is_large: bool,
    place: Option<Place>,
}

/// Progress is a game's ticks and actions, whether it has had help, and its digest. A study has only its revision.
type Progress = (u32, u32, bool, u64);

fn progress(session: &Session) -> Progress {
    match session.rules().review() {
        Some(review) => (0, review.revision(), false, 0),
        None if session.has_begun() => (session.tick(), session.log().actions(), session.is_helped(), session.digest()),
        None => (0, 0, session.is_helped(), 0),
    }
}

impl Save {
    /// Today's daily game is known by its seed, however the player came to it.
    pub fn new(address: String, session: &Session, world: &World) -> Self {
        let day =
            Some(world.date()).filter(|today| session.settings().mode.seeded && session.seed() == u64::from(*today));
        let (written, written_at) = (Progress::default(), f64::NEG_INFINITY);
        Self {
            address,
            id: None,
            is_author: false,
            follows: None,
            day,
            written,
            written_at,
            is_large: false,
            place: None,
        }
    }

    pub fn move_to(&mut self, address: String) {
        self.address = address;
    }

    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    pub fn has_written(&self) -> bool {
        self.written != Progress::default()
    }

    /// Goes on with a stored game, which is exactly as `session` stands.
    pub fn adopt(&mut self, entry: Entry, session: &Session, store: &mut Store) {
        (self.day, self.written) = (entry.day, progress(session));
        if entry.id.is_empty() {
            return;
        }
        self.id = Some(entry.id.clone());
        // A look at a finished game must not take the address from one in progress.
        if !entry.is_finished || store.latest(&self.address).is_none_or(|latest| latest.entry.is_finished) {
            store.set_latest(&Entry { address: self.address.clone(), ..entry });
        }
    }

    pub fn is_due(&self, session: &Session, world: &World) -> bool {
        let has_ended = session.is_over() && session.rules().review().is_none();
        has_ended || (session.rules().quiet_ticks().is_none() && !self.is_large) || self.waits_for(world) == 0.0
    }

    /// Returns whether a large record has changes that wait to be written.
    pub fn is_held_back(&self, session: &Session) -> bool {
        self.is_large && progress(session) != self.written
    }

    /// Gives the milliseconds until a record that is not saved at every move is saved again.
    pub fn waits_for(&self, world: &World) -> f64 {
        (self.written_at + SAVE_EVERY_MS - world.now).max(0.0)
    }

    pub fn keep_place(&mut self, place: Place, world: &mut World) {
        if self.place.as_ref() != Some(&place) {
            world.store.set_place(&self.address, self.place.insert(place));
        }
    }

    /// Writes the game if it has moved. It gets a new id when it first moves in this page, so that another tab that has
    /// it open cannot write over it, and when it moves on from where it stands as a best.
    pub fn write(&mut self, session: &Session, fragment: &str, has_ended_here: bool, world: &mut World) {
        if progress(session) == self.written {
            return;
        }
        let is_best = self.id.is_some() && Best::of(session).game(&world.store) == self.id;
        if (self.id.is_some() || session.rules().is_worth_keeping()) && (!self.is_author || is_best) {
            let id = library::id_of(&[&self.address, &world.time.to_string(), &world.fresh_seed().to_string()]);
            (self.follows, self.is_author) = (self.id.replace(id), true);
        }
        let mut game = self.stored(session, fragment, world);
        game.entry.counts = has_ended_here && game.entry.is_finished && session.is_own_work();
        match self.id {
            Some(_) => keep(&game, world),
            None => world.store.keep_just_begun(&game),
        }
    }

    /// Writes an online game. Its log is the authority, so every tab and reload writes to the same id.
    pub fn write_remote(&mut self, identity: &str, session: &Session, fragment: &str, world: &mut World) {
        let id = Some(library::id_of(&[identity]));
        if if self.id == id { progress(session) != self.written } else { session.has_begun() } {
            self.id = id;
            keep(&self.stored(session, fragment, world), world);
        }
    }

    fn stored(&mut self, session: &Session, fragment: &str, world: &World) -> StoredGame {
        (self.written, self.written_at) = (progress(session), world.now);
        let entry = Entry {
            id: self.id.clone().unwrap_or_default(),
            address: self.address.clone(),
            saved_at: world.time,
            is_finished: session.is_over() && session.rules().review().is_none(),
            result: Best::of(session).result(session),
            counts: false,
            day: self.day,
            is_taken_over: session.is_taken_over(),
            is_helped: session.is_helped(),
            is_tapped: session.is_tapped(),
            is_online: session.settings().mode.is_remote(),
            follows: self.follows.clone(),
        };
        let record = session.record().encode();
        self.is_large = record.len() > LARGE_RECORD && !entry.is_online;
        StoredGame { entry, record, fragment: fragment.into() }
    }

    /// Says once, when there is a game to lose, that the browser will forget it.
    pub fn warn_of_forgetting(&self, world: &mut World) {
        if let Some(forgetting) = world.page.forgets.filter(|_| self.is_author && world.store.get(WARNED).is_none()) {
            world.store.set(WARNED, "1");
            world.notify(forgetting.warning());
        }
    }

    /// The game stays in the library, and its address deals a new one.
    pub fn leave(&self, world: &mut World) {
        world.store.leave(&self.address, self.id());
    }
}

fn keep(game: &StoredGame, world: &mut World) {
    world.store.keep(game, !game.entry.is_online);
    if game.entry.is_finished {
        world.store.retry();
    }
}
