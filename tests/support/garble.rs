//! Samples with a few characters changed.

use arcade_core::Random;

/// `count` texts, each one of the `samples` with up to three edits.
pub fn garbled(samples: &[&str], count: usize) -> impl Iterator<Item = String> {
    let pool: Vec<char> = samples.concat().chars().chain("é五ｈ\u{feff}\0".chars()).collect();
    (0..count).map(move |seed| {
        let mut random = Random::new(seed as u64, 0);
        let mut characters: Vec<char> = samples[seed % samples.len()].chars().collect();
        for _ in 0..random.between(1, 3) {
            let at = random.below(characters.len() as u32) as usize;
            let added: Vec<char> =
                (0..random.below(3)).map(|_| pool[random.below(pool.len() as u32) as usize]).collect();
            characters.splice(at..at + random.below(2) as usize, added);
        }
        String::from_iter(characters)
    })
}
