//! The player's latest tries at each drill, which give its success rate and the strength of its guides.

use game_api::{Request, Storage};

/// The value holds words such as `tki:9f3c+`: the drill, the deal, and `+` or `-`. The latest is last.
const KEY: &str = "blocks:attempts";
/// This many tries of each drill are kept.
const KEPT: usize = 50;
/// A guide fades by a step after this many successes. A miss takes back two.
const SUCCESSES_A_STEP: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Guide {
    /// The piece in hand is marked, among the dots.
    Piece,
    Colours,
    Shape,
    #[default]
    None,
}

pub struct Tries {
    /// These are the words of the other drills, and of this one.
    others: Vec<String>,
    own: Vec<String>,
    prefix: String,
}

impl Tries {
    pub fn read(drill: &str, storage: &dyn Storage) -> Self {
        let (prefix, words) = ([drill, ":"].concat(), storage.get(KEY).unwrap_or_default());
        let (own, others) = words.split_whitespace().map(String::from).partition(|word| word.starts_with(&prefix));
        Self { others, own, prefix }
    }

    fn results(&self) -> impl Iterator<Item = bool> {
        self.own.iter().map(|word| word.ends_with('+'))
    }

    /// Gives the successes, and the tries that they are out of.
    pub fn rate(&self) -> (usize, usize) {
        (self.results().filter(|is_success| *is_success).count(), self.own.len())
    }

    pub fn guide(&self) -> Guide {
        let guides = [Guide::Piece, Guide::Colours, Guide::Shape, Guide::None];
        // There is room above the last step, so that one slip does not bring a guide back.
        let most = guides.len() * SUCCESSES_A_STEP - 1;
        let step = |skill: usize, is_success| if is_success { most.min(skill + 1) } else { skill.saturating_sub(2) };
        guides[self.results().fold(0, step) / SUCCESSES_A_STEP]
    }

    /// Only the first result of a deal counts.
    pub fn note(mut self, deal: u64, is_success: bool) -> Option<Request> {
        let name = format!("{}{:x}", self.prefix, deal as u32);
        if self.own.iter().any(|word| word.trim_end_matches(['+', '-']) == name) {
            return None;
        }
        self.own.push(name + if is_success { "+" } else { "-" });
        self.others.extend(self.own.drain(self.own.len().saturating_sub(KEPT)..));
        Some(Request::Store { key: KEY.into(), value: Some(self.others.join(" ")) })
    }
}
