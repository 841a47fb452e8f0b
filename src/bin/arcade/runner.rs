//! `arcade runner` writes the template of a skin, and checks that Runner never deals certain death.

use crate::failure::Failure;
use crate::{input, runner_adventure, site_files, terminal};
use arcade_core::Settings;
use arcade_core::link;
use arcade_core::text::Text;
use clap::{Subcommand, value_parser};
use runner::audit::Findings;
use runner::{GAME, skin, tuning};
use serde_json::json;
use std::error::Error;
use std::io::Write;

#[derive(Subcommand)]
pub enum Command {
    /// Solves courses of each mode, and replays each solution through the real rules
    Audit {
        /// Audits this mode alone
        #[arg(long, value_parser = ["classic", "endless", "adventure", "levels"])]
        mode: Option<String>,
        /// Courses for each mode, from seed 0
        #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
        seeds: u32,
        /// The ticks of choice that every obstacle must leave
        #[arg(long, default_value_t = tuning::WINDOW as u32, value_parser = value_parser!(u32).range(1..=600))]
        window: u32,
        /// Settings as in a URL, such as 'max_speed=20&min_gap=100'
        #[arg(long, value_name = "QUERY", default_value = "", hide_default_value = true)]
        settings: String,
        /// A sprite sheet to check, and to run the courses with
        #[arg(long, value_name = "FILE")]
        skin: Option<String>,
    },
    /// Writes the template of a skin, as a PNG, to standard output
    Skin,
}

pub fn run(command: Command) -> Result<(), Box<dyn Error>> {
    let Command::Audit { mode, seeds, window, settings, skin } = command else {
        return Ok(terminal::binary_output()?.write_all(skin::STOCK_SHEET)?);
    };
    let mut given = link::parse_query(&settings);
    if let Some((path, sheet)) = skin.zip(GAME.spec.file("audited")) {
        let attached = sheet.attach(Ok(&input::read_bytes(&path)?));
        attached.map_err(|reason| Text::from(reason).replacing(&sheet.path(), &Text::quote(&path)))?;
        given.push((sheet.setting.into(), sheet.name));
    }
    site_files::attach(GAME.spec.wanted_file(&given));
    audit(mode.as_deref(), &given, seeds, window)
}

fn audit(mode: Option<&str>, given: &[(String, String)], seeds: u32, window: u32) -> Result<(), Box<dyn Error>> {
    let is_setting = |name: &str| GAME.spec.settings.iter().any(|setting| setting.name.eq_ignore_ascii_case(name));
    if let Some((name, _)) = given.iter().find(|(name, _)| !is_setting(name) || name.eq_ignore_ascii_case("slow")) {
        return Err(Failure::NotAudited(name.clone()).into());
    }
    // Without a mode, each is audited that takes all the settings.
    let takes_all = |name: &str| {
        let own = GAME.spec.modes.iter().filter(|mode| mode.name == name).flat_map(|mode| GAME.spec.settings_of(mode));
        let own: Vec<&str> = own.map(|setting| setting.name).collect();
        given.iter().all(|(name, _)| own.contains(&name.to_ascii_lowercase().as_str()))
    };
    let is_wanted = |name: &str| mode.map_or_else(|| takes_all(name), |mode| mode == name);
    for variant in
        ["mode=classic", "mode=endless", "mode=endless&slow=1"].into_iter().filter(|variant| is_wanted(&variant[5..12]))
    {
        let settings = Settings::parse(&GAME.spec, &[given, &link::parse_query(variant)].concat())?;
        eprintln!("Solving {seeds} courses of {variant}");
        let mut found = Findings::default();
        for seed in 0..seeds {
            found.audit(&settings, seed.into(), window).map_err(|cause| Failure::Audit { variant, seed, cause })?;
        }
        let [easy, normal, hard] = found.tiers;
        let line = json!({
            "mode": settings.mode.name,
            "slow": settings.is_on("slow"),
            "solved": found.courses,
            "obstacles": { "easy": easy, "normal": normal, "hard": hard },
            "birds": found.birds,
            "clusters": found.clusters,
            "ducks": found.ducks,
            "least_window": found.least_window,
        });
        writeln!(std::io::stdout(), "{line}")?;
    }
    for name in ["adventure", "levels"].into_iter().filter(|name| is_wanted(name)) {
        eprintln!("Solving mode={name}");
        let (given, window) = ([given, &[("mode".into(), name.into())]].concat(), window as usize);
        let line = match name {
            "adventure" => runner_adventure::adventure(&given, seeds, window)?,
            _ => runner_adventure::levels(&given, window)?,
        };
        writeln!(std::io::stdout(), "{line}")?;
    }
    Ok(())
}
