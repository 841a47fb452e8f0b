//! How Runner is offered to a player.

use game_api::{Choice, Group, Offer};

pub const OFFER: Offer = Offer {
    groups: &[(Group::Learn, &["levels"]), (Group::Friend, &["editor"])],
    art: include_str!("../../../assets/runner/modes.txt"),
    choices: &[Choice::setting("slow")],
    tuning: &["min_speed", "max_speed", "acceleration", "min_gap", "collision", "debug", "length"],
};
