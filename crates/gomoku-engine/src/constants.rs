//! The constants decide how deep each move is searched, and are read from a file.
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
            /// `arcade gomoku tune-search` starts from these values.
            pub const START: Self = Self { $($name: $start,)* };

            pub fn named(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

constants! {
    /// An ordinary move uses up this depth before any reduction.
    move_cost = 174,
    /// A reply to a threat uses up this depth. There are few of them, so they can be followed further.
    defence_cost = 76,
    /// The block of a four, which is the only move, uses up this depth.
    block_cost = 32,

    /// The first move tried is reduced by this share of its penalty.
    first_move_share = 85,
    /// A late move, which is any after the first, is reduced by this share of its penalty.
    late_move_share = 215,
    /// A late move at the root is reduced by this share of its penalty.
    root_share = 170,
    /// This is added to every late move's reduction.
    late_move_reduction = 13,
    /// This is added to the reduction if the late move is a four, which may only push a loss past the horizon.
    four_reduction = 80,
    /// A late move's reduction grows by this share for each ply of depth left.
    depth_share = 7,
    /// A late move's reduction shrinks by this share in the main line.
    main_line_share = 30,
    /// This share of the gap from the position's value up to alpha is added to a late move's reduction.
    alpha_gap_share = 55,
    /// A late move keeps this share of its reduction when it beats alpha and is searched again.
    second_search_share = 18,
    /// A late move is pruned if its reduced depth is below this.
    min_late_move_depth = -320,
    /// A threat is still answered this far past the horizon.
    threat_extension = 144,
    /// A deep search is reduced by this much if the transposition table has no move for it.
    no_table_move_reduction = 132,

    /// A value this far above beta ends the search at depth 0.
    stand_pat_margin = 104,
    /// The margin for standing pat grows by this for each ply of depth.
    stand_pat_per_ply = 52,
    /// Under threat, the margin for standing pat also grows by this for each ply.
    stand_pat_threatened = 55,
    /// A value this far below alpha ends the search at depth 0.
    futility_margin = 368,
    /// The margin of futility grows by this for each ply of depth.
    futility_per_ply = 165,
    /// This share of the margin for standing pat grows with the network's expected fall.
    fall_share = 200,
    /// This share of the margin of futility grows with the network's expected rise.
    rise_share = 190,
    /// An estimate loses this share of its lead over beta.
    excess_share = 70,
    /// An estimate makes up this share of its gap to alpha.
    shortfall_share = 157,

    /// This is taken off the value of a side under threat, so that attacks are followed further than the network would.
    threat_doubt = 85,
    /// This share of the expected rise is added to the value.
    hope_share = 45,
    /// A value goes this share of the way to the score of an earlier search that showed it to be wrong.
    table_share = 190,
    /// A move gains up to this much in the policy for having answered the opponent's last one well.
    answer_bonus = 236,
    /// A move gains up to this much for having followed up the mover's last one well.
    follow_up_bonus = 166,
    /// A move gains this much for being in line with the mover's last one.
    in_line_bonus = 150,
    /// This share of a value's error corrects it, for each ply searched.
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
