//! The numbers that decide how deep each move is searched, and their file.
//!
//! Depths are in [`PLY`](super::pruning::PLY) steps, scores and penalties in [`LOGIT`](super::score::LOGIT) steps, and
//! shares are out of 256. A move's *penalty* is the negated logarithm of the probability that the policy gives it.

use std::fmt;

macro_rules! constants {
    ($($(#[$about:meta])* $name:ident = $start:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Constants {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Constants {
            /// Where `arcade gomoku tune-search` starts from.
            pub const START: Self = Self { $($name: $start,)* };

            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

constants! {
    /// The depth that an ordinary move uses up before any reduction.
    move_cost = 174,
    /// The same for a reply to a threat. There are few of them, so they can be followed further.
    defence_cost = 76,
    /// The same for the block of a four, which is the only move.
    block_cost = 32,

    /// The share of its penalty by which the first move tried is reduced.
    first_move_share = 85,
    /// The same for a late move, which is any after the first.
    late_move_share = 215,
    /// The same for a late move at the root.
    root_share = 170,
    /// Added to every late move's reduction.
    late_move_reduction = 13,
    /// Added if the late move is a four, which may only push a loss past the horizon.
    four_reduction = 80,
    /// The share by which a late move's reduction grows for each ply of depth left.
    depth_share = 7,
    /// The share by which it shrinks in the main line.
    main_line_share = 30,
    /// The share of the gap from the position's value up to alpha that is added to a late move's reduction.
    alpha_gap_share = 55,
    /// The share of its reduction that a late move keeps when it beats alpha and is searched again.
    second_search_share = 18,
    /// A late move is pruned if its reduced depth is below this.
    min_late_move_depth = -320,
    /// How far past the horizon a threat is still answered.
    threat_extension = 144,
    /// The reduction of a deep search for which the transposition table has no move.
    no_table_move_reduction = 132,

    /// A value this far above beta ends the search at depth 0.
    stand_pat_margin = 104,
    /// Added to that for each ply of depth.
    stand_pat_per_ply = 52,
    /// Added again for each ply under threat.
    stand_pat_threatened = 55,
    /// A value this far below alpha ends the search at depth 0.
    futility_margin = 368,
    /// Added to that for each ply of depth.
    futility_per_ply = 165,
    /// The share of the margin for standing pat that grows with the network's expected fall.
    fall_share = 200,
    /// The share of the margin of futility that grows with its expected rise.
    rise_share = 190,
    /// The share of its lead over beta that an estimate loses.
    excess_share = 70,
    /// The share of its gap to alpha that an estimate makes up.
    shortfall_share = 157,

    /// Taken off the value of a side under threat, so that attacks are followed further than the network would.
    threat_doubt = 85,
    /// The share of the expected rise that is added to the value.
    hope_share = 45,
    /// The share of the way that a value goes to the score of an earlier search that showed it to be wrong.
    table_share = 190,
    /// The most that a move gains in the policy for having answered the opponent's last one well.
    answer_bonus = 236,
    /// The same for having followed up one's own.
    follow_up_bonus = 166,
    /// What a move gains for being in line with one's own last.
    in_line_bonus = 150,
    /// The share of a value's error that corrects it, for each ply searched.
    correction_share = 17,
}

impl Constants {
    pub fn shipped() -> Self {
        Self::parse(include_str!("../../../assets/gomoku/search.txt")).expect("constants for this search")
    }

    /// Reads each name, followed by its value.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut constants, mut words) = (Self::START, text.split_whitespace());
        for (name, value) in constants.named() {
            words.next().filter(|word| *word == name)?;
            *value = words.next()?.parse::<i16>().ok()?.into();
        }
        Some(constants)
    }
}

impl fmt::Display for Constants {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        { *self }.named().into_iter().try_for_each(|(name, value)| writeln!(f, "{name} {value}"))
    }
}
