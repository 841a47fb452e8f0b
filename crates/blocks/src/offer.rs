//! How Blocks is offered to a player.

use game_api::{Choice, Group, Offer};

pub const OFFER: Offer = Offer {
    groups: &[
        (Group::Race, &["sprint", "ultra", "dig"]),
        (Group::Learn, &["lessons", "drill", "practice"]),
        (Group::Friend, &["local", "online"]),
    ],
    art: include_str!("../../../assets/blocks/modes.txt"),
    choices: &[
        Choice::setting("level"),
        Choice {
            name: "speed",
            presets: &[("1", "level=1"), ("5", "level=5"), ("10", "level=10"), ("15", "level=15")],
        },
        Choice {
            name: "garbage",
            presets: &[("short", "garbage=10"), ("usual", "garbage=18"), ("long", "garbage=100")],
        },
        Choice {
            name: "size",
            presets: &[("narrow", "cols=6&rows=15"), ("usual", "cols=10&rows=15"), ("tall", "cols=10&rows=20")],
        },
        Choice::setting("touch"),
        Choice {
            name: "handling",
            presets: &[
                ("relaxed", "delay=16&repeat=5&soft_drop=3"),
                ("usual", "delay=10&repeat=2&soft_drop=2"),
                ("fast", "delay=8&repeat=1&soft_drop=1"),
                ("instant", "delay=7&repeat=0&soft_drop=0"),
            ],
        },
    ],
    tuning: &["gap", "gestures"],
};
