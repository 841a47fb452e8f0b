//! `arcade runner audit`: checks that Runner never deals certain death.

use clap::{Subcommand, value_parser};
use jzon::object;
use pocket_arcade::games::runner::audit::Findings;
use pocket_arcade::games::runner::{GAME, tuning};
use pocket_arcade::link;
use pocket_arcade::sim::Settings;
use std::error::Error;
use std::io::Write;

#[derive(Subcommand)]
pub enum Command {
    /// Solves courses of each mode, and replays each solution through the real rules
    Audit {
        /// Courses for each mode, from seed 0
        #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
        seeds: u32,
        /// The ticks of choice that every obstacle must leave
        #[arg(long, default_value_t = tuning::WINDOW as u32, value_parser = value_parser!(u32).range(1..=600))]
        window: u32,
        /// Settings as in a URL, such as 'max_speed=20&min_gap=100'
        #[arg(long, value_name = "QUERY", default_value = "", hide_default_value = true)]
        settings: String,
    },
}

pub fn run(Command::Audit { seeds, window, settings }: Command) -> Result<(), Box<dyn Error>> {
    let given = link::parse_query(&settings);
    let is_setting = |name: &str| GAME.spec.settings.iter().any(|setting| setting.name.eq_ignore_ascii_case(name));
    if let Some((name, _)) = given.iter().find(|(name, _)| !is_setting(name) || name.eq_ignore_ascii_case("slow")) {
        return Err(format!("“{name}” is no setting to audit: every mode is covered, with and without slow").into());
    }
    for variant in ["mode=classic", "mode=endless", "mode=endless&slow=1"] {
        let settings = Settings::parse(&GAME.spec, &[given.clone(), link::parse_query(variant)].concat())?;
        eprintln!("Solving {seeds} courses of {variant}");
        let mut found = Findings::default();
        for seed in 0..seeds {
            found.audit(&settings, seed.into(), window).map_err(|cause| format!("{variant}&seed={seed}: {cause}"))?;
        }
        let [easy, normal, hard] = found.tiers;
        let line = object! {
            mode: settings.mode.name,
            slow: settings.is_on("slow"),
            solved: found.courses,
            obstacles: { easy: easy, normal: normal, hard: hard },
            birds: found.birds,
            clusters: found.clusters,
            ducks: found.ducks,
            least_window: found.least_window,
        };
        writeln!(std::io::stdout(), "{line}")?;
    }
    Ok(())
}
