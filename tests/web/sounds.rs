//! Prints every game's sounds as JSON, for `sound.test.mjs`.

use pocket_arcade::{GAMES, SOUNDS};

fn main() {
    let mut json = serde_json::json!({});
    for (game, sounds) in GAMES.iter().zip(SOUNDS) {
        sounds.iter().for_each(|(name, sound)| json[game.spec.name][*name] = serde_json::json!(sound));
    }
    println!("{json}");
}
