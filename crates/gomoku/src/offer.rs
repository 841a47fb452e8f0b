//! How Gomoku is offered to a player.

use game_api::{Choice, Group, Offer};

pub const OFFER: Offer = Offer {
    groups: &[(Group::Learn, &["lessons", "puzzle", "review"]), (Group::Friend, &["local", "online"])],
    art: include_str!("../../../assets/gomoku/modes.txt"),
    choices: &[
        Choice::setting("level"),
        Choice::setting("side"),
        Choice::setting("rule"),
        Choice { name: "size", presets: &[("9", "size=9"), ("13", "size=13"), ("15", "size=15"), ("19", "size=19")] },
        Choice {
            name: "clock",
            presets: &[
                ("none", "clock=0&increment=0"),
                ("1", "clock=60&increment=2"),
                ("3", "clock=180&increment=2"),
                ("10", "clock=600&increment=5"),
            ],
        },
    ],
    tuning: &["hit_radius"],
};
