//! Adds another browser's data to the library, and loses nothing of either.

use super::archive::{Change, Write};
use super::best::{self, Best};
use super::found::{self, Found, Keys};
use super::{Entry, FRAGMENT, Store, StoredGame, dropped, id_of, results, store};
use crate::arcade::Arcade;
use arcade_core::Record;
use arcade_core::link;
use game_api::Storage;
use net::seat_store;
use std::collections::{BTreeMap, BTreeSet};

/// This is the most words that are taken from one value, which bounds the memory that a merge needs.
const MOST_WORDS: usize = 20_000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// These are games that are new here, or were played further there.
    pub games: u32,
    pub bests: u32,
    /// These are settings, seats, solved puzzles, and results whose games were deleted.
    pub others: u32,
    /// These are games and bests that are damaged in the file, or come from a newer version. They are set aside.
    pub unread: u32,
}

/// This is a game of the library as it was before the import.
struct Candidate {
    entry: Entry,
    record: Record,
}

struct Merge<'a> {
    store: &'a mut Store,
    /// Everything for the archive goes in one write, so that an import is stored whole or not at all.
    write: Write,
    account: Account,
}

/// The whole archive must have been fetched.
pub fn all(arcade: Arcade, store: &mut Store, mut file: Keys) -> Account {
    let mut merge = Merge { store, write: Write::default(), account: Account::default() };
    let best_games = merge.games(&mut file);
    for (key, value) in &file {
        let (kind, rest) = key.split_once(':').unwrap_or((key, ""));
        match (kind, (kind == "best").then(|| Best::at(arcade, rest)).flatten().zip(value.parse().ok())) {
            ("version" | "latest" | "best-game", _) => {}
            (_, Some((best, value))) => {
                let id = best_games.get(rest).map(String::as_str);
                merge.account.bests += u32::from(best.offer_from_file(value, id, merge.store));
            }
            ("game" | "record" | "fragment" | "save" | "replay" | "best", _) => {
                merge.put(store::aside_key(key, value), value);
                merge.account.unread += u32::from(!matches!(kind, "game" | "fragment"));
            }
            _ => merge.account.others += u32::from(merge.value(key, value) && kind != "aside"),
        }
    }
    merge.store.archive.write(merge.write);
    merge.account
}

impl Merge<'_> {
    fn change(&mut self, change: Change) {
        self.store.archive.preview(&change);
        self.write.changes.push(change);
    }

    fn put(&mut self, key: String, value: &str) {
        self.change(Change { put: vec![(key, value.into())], ..Change::default() });
    }

    /// Takes the file's readable games out of it. Gives the id here of each of its best games, by the rules.
    fn games(&mut self, file: &mut Keys) -> BTreeMap<String, String> {
        let mut candidates: BTreeMap<(String, u64), Vec<Candidate>> = BTreeMap::new();
        for entry in self.store.entries() {
            let Some(Ok(record)) = self.store.record(&entry.id).map(Record::decode) else { continue };
            candidates.entry((entry.address.clone(), record.seed)).or_default().push(Candidate { entry, record });
        }
        let pointers = file.iter().filter_map(|(key, id)| Some((id.clone(), key.strip_prefix(best::GAME)?.into())));
        let best_rules: BTreeMap<String, String> = pointers.collect();
        let (mut best_games, mut added) = (BTreeMap::new(), Vec::new());
        for mut found in found::games_in(file) {
            let Ok(record) = Record::decode(&found.game.record) else { continue };
            found.sources.iter().for_each(|key| _ = file.remove(key));
            let best_of = found.best_of.take().or_else(|| best_rules.get(&found.game.entry.id).cloned());
            let is_final = found.game.entry.is_finished || best_of.is_some();
            let near = candidates.get(&(found.game.entry.address.clone(), record.seed)).map_or(&[][..], Vec::as_slice);
            let is_added = match self.store.game(&found.game.entry.id).filter(|here| here.entry.is_online) {
                Some(here) => self.online_game(&found.game, &record, &here),
                None => {
                    let counterpart = counterpart(near, &found.game.entry, &record, is_final);
                    self.game(&mut found, &record, counterpart)
                }
            };
            if is_added {
                self.account.games += 1;
                added.extend(self.store.may_be_continued(&found.game).then(|| found.game.entry.clone()));
            }
            best_games.extend(best_of.map(|rules| (rules, found.game.entry.id)));
        }
        self.store.list_unfinished(&added);
        best_games
    }

    /// Keeps the copy with more moves. False if that is the one here.
    fn online_game(&mut self, game: &StoredGame, record: &Record, here: &StoredGame) -> bool {
        let is_further = Record::decode(&here.record).is_ok_and(|here| record.log.actions() > here.log.actions());
        if is_further {
            self.store.filing(game).into_iter().for_each(|change| self.change(change));
        }
        self.complete_fragment(game);
        is_further
    }

    /// An earlier export may have left out a game's invitation.
    fn complete_fragment(&mut self, game: &StoredGame) {
        if self.store.game(&game.entry.id).is_some_and(|here| here.fragment.len() < game.fragment.len()) {
            self.put([FRAGMENT, &game.entry.id].concat(), &game.fragment);
        }
    }

    /// Gives the game its id here. False if the library holds all of it already.
    fn game(
        &mut self,
        Found { game, is_latest, .. }: &mut Found,
        record: &Record,
        counterpart: Option<&Candidate>,
    ) -> bool {
        game.entry.follows = None;
        match counterpart {
            Some(here) if here.record.continues(record) => {
                game.entry.id.clone_from(&here.entry.id);
                self.complete_fragment(game);
                return false;
            }
            _ => {
                game.entry.follows = counterpart.map(|here| here.entry.id.clone());
                // After a failed read any id may be taken, so the game gets one that only its own record leads to.
                if self.store.is_unreadable() && !game.entry.is_online {
                    game.entry.id = id_of(&[&game.entry.id, &game.record]);
                }
                while self.store.is_taken(&game.entry.id) {
                    game.entry.id = id_of(&[&game.entry.id, &game.record]);
                }
            }
        }
        // A game in progress here keeps its address, unless the other is in progress too and was played later.
        let (entry, holder) = (&game.entry, self.store.latest(&game.entry.address).map(|latest| latest.entry));
        let is_held = holder
            .as_ref()
            .is_some_and(|holder| !holder.is_finished && (entry.is_finished || holder.saved_at >= entry.saved_at));
        let is_heir = holder.is_some_and(|holder| Some(holder.id) == entry.follows);
        let mut changes = self.store.filing(game);
        changes.extend((is_heir || (*is_latest && !is_held)).then(|| self.store.pointing_at(entry)));
        changes.into_iter().for_each(|change| self.change(change));
        true
    }

    /// Returns true if it changed what is in use here. A value that cannot be merged is set aside, so it stays in
    /// exports.
    fn value(&mut self, key: &str, theirs: &str) -> bool {
        let mut parts = key.split(':');
        let (first, second) = (parts.next().unwrap_or_default(), parts.next());
        let Some(ours) = self.store.get(key) else {
            // Only what may grow without bound goes to the archive.
            match results::KINDS.iter().any(|kind| key.starts_with(kind))
                || (first == "tried" && key == dropped::key_of(theirs))
                || first == "aside"
                || second == Some("seat")
            {
                true => self.put(key.into(), theirs),
                false => _ = self.store.set(key, theirs),
            }
            return true;
        };
        let merged = match (first, second) {
            _ if ours == theirs => return false,
            ("preference" | "options", _) => theirs.into(),
            ("tried", _) => {
                self.put(dropped::key_of(theirs), theirs);
                return false;
            }
            ("settings" | "pad", _) => merge_pairs(&ours, theirs, |_, _| true),
            ("keys", _) => merge_pairs(&ours, theirs, give_up_keys),
            // Sets of words, such as the numbers of solved puzzles.
            (_, Some("solved" | "attempts" | "mistakes" | "seats")) => merge_sets(&ours, theirs, " "),
            (_, Some("taught" | "medals")) => merge_sets(&ours, theirs, ","),
            // Only the game can tell whether the longer log is a legal one, so the shorter is kept too.
            (_, Some("seat")) if seat_store::is_further(theirs, &ours) => {
                self.put(store::aside_key(key, &ours), &ours);
                theirs.into()
            }
            (_, Some("seat")) if seat_store::is_further(&ours, theirs) => return false,
            _ => {
                self.put(store::aside_key(key, theirs), theirs);
                return false;
            }
        };
        self.store.set(key, &merged);
        merged != ours
    }
}

/// Gives the game here that `theirs` is a copy of, as it is or from earlier or later. Ids cannot tell, since a game
/// gets a new one wherever it is played on. A game that `is_final` is wanted exactly as it stands.
fn counterpart<'a>(near: &'a [Candidate], theirs: &Entry, record: &Record, is_final: bool) -> Option<&'a Candidate> {
    let is_same = |here: &&Candidate| here.record.digest == record.digest && here.record == *record;
    let is_branch = |here: &&Candidate| {
        // Version 3 took a review that was left on its last move for a finished game.
        let is_study = here.record.study().or(record.study()).is_some();
        ((is_study || !is_final) && here.record.continues(record))
            || ((is_study || !here.entry.is_finished) && record.continues(&here.record))
    };
    let by_id = || near.iter().filter(|here| here.entry.id == theirs.id);
    by_id().find(is_same).or_else(|| near.iter().find(is_same)).or_else(|| by_id().chain(near).find(is_branch))
}

/// Puts the members that only the file has before this browser's.
fn merge_sets(ours: &str, theirs: &str, separator: &str) -> String {
    let members = |set| str::split(set, separator).filter(|member| !member.is_empty()).take(MOST_WORDS);
    let mut known: BTreeSet<&str> = members(ours).collect();
    let new = members(theirs).filter(|member| known.insert(member));
    Vec::from_iter(new.chain([ours])).join(separator)
}

/// Merges two query strings name by name, with the file's value where both have one. `make_way` may change each of this
/// browser's values for the sake of one of the file's, and is false if nothing is left of it.
fn merge_pairs(ours: &str, theirs: &str, make_way: fn(&mut String, &str) -> bool) -> String {
    let before = BTreeMap::from_iter(link::parse_query(ours));
    let (mut after, theirs) = (before.clone(), link::parse_query(theirs));
    for (_, their_value) in &theirs {
        after.retain(|_, value| make_way(value, their_value));
    }
    after.extend(theirs);
    if after == before { ours.into() } else { link::query(&Vec::from_iter(after)) }
}

/// One key cannot press two buttons, so a button gives up the keys that the file has bound. Each is `CODE:LABEL`. A button
/// that loses its last key gets its usual ones back.
fn give_up_keys(keys: &mut String, taken: &str) -> bool {
    let is_taken = |key: &&str| taken.split(' ').any(|other| other.split(':').next() == key.split(':').next());
    let had_keys = !keys.is_empty();
    *keys = Vec::from_iter(keys.split_terminator(' ').filter(|key| !is_taken(key))).join(" ");
    !(had_keys && keys.is_empty())
}
