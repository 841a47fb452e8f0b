//! One contract, run over every mode of every registered game.

use crate::json::Json;
use arcade_core::{Action, Holder, Pace, Random, Record, Session, Settings, record};
use game_api::{Game, MemoryStorage, Scene, Subject};
use picture::{Display, Picture};
use pocket_arcade::{ENGINES, GAMES};

fn every_mode() -> impl Iterator<Item = (&'static Game, Settings)> {
    // An editor plays nothing.
    let played = |game: &'static Game| game.spec.modes.iter().filter(|mode| mode.name != "editor");
    GAMES.iter().flat_map(move |game| played(game).map(move |mode| (*game, Settings::defaults(&game.spec, mode))))
}

/// Mostly the codes that games use, and sometimes any at all.
fn any_action(random: &mut Random) -> Action {
    let bound = [16, 16, 48, 600, u32::MAX][random.below(5) as usize];
    Action(random.below(bound))
}

/// Plays at random, calling `each` after every accepted action.
fn monkey(settings: &Settings, seed: u64, steps: u32, mut each: impl FnMut(&Session)) -> Session {
    let mut session = Session::new(settings.clone(), seed).unwrap();
    let mut random = Random::new(seed, 99);
    for _ in 0..steps {
        if session.act(any_action(&mut random)).is_ok() {
            each(&session);
        }
        for _ in 0..random.below(6) {
            if session.rules().quiet_ticks().is_some() {
                session.step();
            }
        }
    }
    session
}

#[test]
fn the_released_games_are_registered_with_their_fixed_modes() {
    let modes = |game: &&Game| game.spec.modes.iter().map(|mode| mode.name).collect::<Vec<_>>().join(" ");
    let listed: Vec<String> = GAMES.iter().map(|game| format!("{}: {}", game.spec.name, modes(game))).collect();
    let expected = [
        "blocks: marathon classic sprint ultra dig versus online local practice lessons drill",
        "runner: endless classic adventure levels editor",
        "gomoku: computer local lessons puzzle review online",
    ];
    assert!(expected.iter().all(|game| listed.iter().any(|known| known == game)), "{listed:?}");
}

#[test]
fn the_same_log_gives_the_same_digest_and_a_record_round_trips() {
    for (game, settings) in every_mode() {
        let mut actions = 0;
        for seed in 0..12 {
            let session = monkey(&settings, seed, 400, |_| actions += 1);
            assert_eq!(session.digest(), monkey(&settings, seed, 400, |_| {}).digest());
            let text = session.record().encode();
            assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
            assert_eq!(Record::decode(&text).unwrap(), session.record());
            let (_, replayed) = Game::open_record(&[game], &text).unwrap();
            assert_eq!(replayed.to_json(), session.to_json());
        }
        assert!(actions > 0, "{} {} accepted nothing", game.spec.name, settings.mode.name);
    }
}

#[test]
fn the_digest_follows_the_state() {
    for (game, settings) in every_mode() {
        let mut seen = std::collections::HashMap::new();
        for seed in 0..4 {
            monkey(&settings, seed, 300, |session| {
                let detail = session.rules().detail().text();
                let first = seen.entry(session.digest()).or_insert_with(|| detail.clone());
                assert_eq!(*first, detail, "{} {}: two states share a digest", game.spec.name, settings.mode.name);
            });
        }
        assert!(seen.len() > 1, "{} {}: only one state was reached", game.spec.name, settings.mode.name);
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    for (_, settings) in every_mode() {
        let mut session = Session::new(settings, 5).unwrap();
        let (mut random, mut refused) = (Random::new(5, 0), 0);
        for _ in 0..600 {
            let before = session.to_json();
            if session.act(any_action(&mut random)).is_err() {
                assert_eq!(session.to_json(), before);
                refused += 1;
            }
            session.step();
        }
        assert!(refused > 0);
    }
}

/// The checksum is made right again, so that the damage reaches the parser and the rules.
#[test]
fn a_garbled_record_never_panics() {
    use base64::Engine;
    for (_, settings) in every_mode() {
        let text = monkey(&settings, 3, 60, |_| {}).record().encode();
        let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(&text).unwrap();
        let body = &bytes[if bytes[1] < 0x80 { 2 } else { 3 }..bytes.len() - 4];
        assert_eq!(record::seal(1, body), text);
        let (mut random, mut refused) = (Random::new(3, 1), 0);
        for _ in 0..400 {
            let mut garbled = body.to_vec();
            for _ in 0..=random.below(3) {
                let at = random.below(garbled.len() as u32) as usize;
                match random.below(3) {
                    0 => garbled[at] = random.below(256) as u8,
                    1 => garbled.insert(at, random.below(256) as u8),
                    _ => drop(garbled.remove(at)),
                }
            }
            refused += u32::from(Game::open_record(GAMES, &record::seal(1, &garbled)).is_err());
        }
        assert!(refused > 300, "only {refused} of 400 were refused");
    }
}

#[test]
fn defaults_are_canonical_and_keys_do_not_clash() {
    for (game, settings) in every_mode() {
        for (setting, default) in settings.iter().filter(|(_, default)| !default.is_empty()) {
            assert_eq!(setting.check(default).as_deref(), Ok(default), "{}", setting.name);
        }
        let mut keys: Vec<&str> = game.spec.buttons_of(settings.mode).flat_map(|button| button.keys).copied().collect();
        keys.extend(["KeyP", "Escape", "Tab"]);
        let count = keys.len();
        keys.sort_unstable();
        keys.dedup();
        assert_eq!(keys.len(), count, "{}", game.spec.name);
    }
}

/// A sleeping page would otherwise show a move late.
#[test]
fn quiet_ticks_change_nothing_that_shows() {
    let mut slept = 0;
    for (game, settings) in every_mode().filter(|(_, settings)| settings.mode.pace == Pace::Live) {
        let mut session = monkey(&settings, 8, 20, |_| {});
        for _ in 0..60 {
            let before = session.rules().detail();
            for _ in 0..session.rules().quiet_ticks().unwrap_or(0).min(200) {
                slept += u32::from(session.step());
            }
            assert_eq!(session.rules().detail(), before, "{} {}", game.spec.name, settings.mode.name);
            session.step();
        }
    }
    assert!(slept > 1000, "{slept}");
}

#[test]
fn a_game_and_its_view_paint_any_state_at_any_size_with_their_words_on_the_canvas() {
    for (game, settings) in every_mode() {
        for (steps, width, height) in [(0, 190.0, 150.0), (40, 320.0, 400.0), (40, 844.0, 300.0), (900, 3840.0, 2000.0)]
        {
            let session = monkey(&settings, 2, steps, |_| {});
            let display = Display { width, height, ratio: 1.5, ..Display::default() };
            let (subject, storage) = (Subject::still(&session, &settings, &display), MemoryStorage::default());
            let scene = Scene {
                subject,
                replaying: false,
                device: Default::default(),
                now: 5000.0,
                time: 0,
                fragment: "",
                best_record: None,
                storage: &storage,
            };
            let mut live = Picture::default();
            (game.view)(session.settings().mode).paint(&scene, &mut live);
            let name = format!("{} {} at {width}", game.spec.name, settings.mode.name);
            for Picture { shapes, labels, .. } in [game.picture(&subject), live] {
                assert!(shapes.len() > 3, "{name}");
                assert!(shapes.iter().all(|shape| (shape.area.x + shape.area.y + shape.area.w).is_finite()), "{name}");
                assert!(labels.iter().all(|label| display.area().contains(label.x, label.y)), "{name}");
            }
        }
    }
}

#[test]
fn a_mode_with_an_opponent_has_what_that_seat_needs() {
    for (game, settings) in every_mode() {
        let name = game.spec.name;
        match settings.mode.opponent {
            Some(Holder::Engine) => {
                assert!(game.computer.is_some() && ENGINES.iter().any(|engine| engine.game == name))
            }
            Some(Holder::Peer) => {
                assert!(crate::EXTRAS.iter().any(|extras| extras.game == name && extras.remote.is_some()), "{name}")
            }
            _ => {}
        }
    }
}

#[test]
fn a_clone_plays_on_by_itself() {
    for (_, settings) in every_mode() {
        let session = monkey(&settings, 4, 0, |_| {});
        let (before, mut clone) = (session.to_json(), session.clone());
        assert!((0..600).any(|code| clone.act(Action(code)).is_ok()));
        assert_ne!(clone.to_json(), before);
        assert_eq!(session.to_json(), before);
    }
}
