//! Settings: a first sheet of a few choices, and Advanced with the rest.

use super::dialogs::opener;
use super::{fields, levels, names};
use crate::play::Play;
use crate::tab::Tab;
use crate::world::World;
use arcade_core::text::{Key, Text, key, text};
use arcade_core::{Kind, Scope, Setting, Settings, link};
use game_api::{Choice, Command, Control, DialogKind, Icon, Preference, face};

/// The first sheet has this many controls at most, apart from Advanced and its close button.
const MOST_CONTROLS: usize = 6;
/// This setting chooses how a touch screen plays, so no other screen is asked.
const TOUCH: &str = "touch";
/// A touch screen has these until its player chooses.
const FIRST_TOUCH: &str = "buttons";

fn find<'a>(settings: &'a Settings, name: &str) -> Option<(&'static Setting, &'a str)> {
    settings.iter().find(|(setting, _)| setting.name == name)
}

fn field(setting: &Setting, value: &str, play: &Play) -> Option<Control> {
    fields::field(Command::Setting { name: setting.name.into() }, play.settings.spec.name, setting, value)
}

/// Gives the control of a choice that suits this mode, and the scope of what it changes.
fn choice(&Choice { name, presets }: &Choice, play: &Play) -> Option<(Control, Scope)> {
    let (settings, game) = (&play.settings, play.settings.spec.name);
    if presets.is_empty() {
        let (setting, value) = find(settings, name)?;
        let Kind::Choice(options) = setting.kind else {
            return Some((
                field(setting, value, play).filter(|_| matches!(setting.kind, Kind::Switch))?,
                setting.scope,
            ));
        };
        let value = if name == TOUCH && value.is_empty() { FIRST_TOUCH } else { value };
        let is_opponent = name == levels::LEVEL;
        let option = |option: &&str| {
            let preset = fields::preset(option, text!("{}.setting.{}.{}", game, name, option));
            face(option).filter(|_| is_opponent).into_iter().fold(preset, Control::art)
        };
        let label = if is_opponent { text!("settings.opponent") } else { text!("{}.setting.{}", game, name) };
        let command = Command::Setting { name: name.into() };
        return Some((fields::presets(command, label, options.iter().map(option).collect(), value), setting.scope));
    }
    let (mut options, mut chosen, mut scope) = (Vec::new(), "", Scope::Look);
    for (preset, query) in presets {
        let mut is_chosen = true;
        for (name, wanted) in link::parse_query(query) {
            let (setting, value) = find(settings, &name).filter(|(setting, _)| setting.check(&wanted).is_ok())?;
            (is_chosen, scope) = (is_chosen && value == wanted, setting.scope);
        }
        chosen = if is_chosen { preset } else { chosen };
        options.push(fields::preset(preset, text!("{}.choice.{}.{}", game, name, preset)));
    }
    let label = text!("{}.choice.{}", game, name);
    Some((fields::presets(Command::Preset { name: name.into() }, label, options, chosen), scope))
}

fn choices(play: &Play, world: &World) -> Vec<(Control, Scope)> {
    let asked = play.setup.game.offer.choices.iter().filter(|choice| choice.name != TOUCH || world.page.is_touch);
    asked.filter_map(|asked| choice(asked, play)).collect()
}

/// Gives what stands over a board on which handling is tried.
pub fn handling(play: &Play, world: &World) -> Vec<Control> {
    let presets = choices(play, world).into_iter().filter(|(_, scope)| *scope == Scope::Handling);
    let sliders = play.settings.iter().filter(|(setting, _)| setting.scope == Scope::Handling);
    let mut controls = Vec::from_iter(presets.map(|(control, _)| control));
    controls.extend(sliders.filter_map(|(setting, value)| field(setting, value, play)));
    controls.push(Control::tool(Command::EndTrial, key!("study.done"), Icon::Check).primary());
    controls
}

/// Gives the game's part of the first sheet.
fn foremost(play: &Play, world: &World) -> Vec<Control> {
    let (fixed, mut choices) = (play.fixed_rules(), choices(play, world));
    choices.retain(|(_, scope)| *scope != Scope::Rules || fixed.is_none());
    let has_handling = choices.iter().any(|(_, scope)| *scope == Scope::Handling);
    let mut controls = Vec::from_iter(choices.into_iter().map(|(control, _)| control));
    if has_handling && play.settings.spec.trial_mode().is_some() && !play.is_trial() && !play.is_remote() {
        controls.push(Control::tool(Command::TryHandling, key!("settings.try"), Icon::Play));
    }
    if world.page.is_touch && play.shows_pad(world) && !play.is_remote() {
        controls.push(opener(DialogKind::Pad, key!("pad.arrange"), Icon::Hand));
    }
    controls
}

fn switch(preference: Preference, key: Key, world: &World) -> Control {
    fields::switch(Command::Prefer(preference), Text::key(key), world.is_on(preference))
}

/// Gives what holds everywhere in the arcade, the most wanted first.
fn everywhere(Tab { world, address, .. }: &Tab) -> Vec<Control> {
    let chosen = |preference: Preference| {
        address.get(&preference.name()).map_or_else(|| world.store.preference(preference), str::to_ascii_lowercase)
    };
    let mut controls = vec![
        switch(Preference::Sound, key!("shell.sound"), world),
        switch(Preference::Music, key!("shell.music"), world),
        Control::slider(Command::Prefer(Preference::Volume), text!("shell.volume"), world.volume(), 100),
        fields::theme(Command::Prefer(Preference::Theme), &chosen(Preference::Theme)),
        fields::language(Command::Prefer(Preference::Lang), &chosen(Preference::Lang), world),
    ];
    controls.extend(world.page.can_vibrate.then(|| switch(Preference::Vibration, key!("shell.vibration"), world)));
    controls.push(opener(DialogKind::Data, key!("data.title"), Icon::File));
    controls
}

pub fn first_sheet(play: Option<&Play>, tab: &Tab) -> Vec<Control> {
    let Some(play) = play else { return everywhere(tab) };
    let mut controls = foremost(play, &tab.world);
    controls.extend(everywhere(tab).into_iter().take(MOST_CONTROLS.saturating_sub(controls.len())));
    controls.splice(..0, play.fixed_rules().map(Control::paragraph));
    controls.push(opener(DialogKind::Advanced, key!("settings.advanced"), Icon::Settings));
    controls
}

pub fn advanced(play: &Play, tab: &Tab) -> Vec<Control> {
    let (first, mut controls) = (first_sheet(Some(play), tab), Vec::new());
    let is_new = |control: &Control| first.iter().all(|shown| shown.0.name != control.0.name);
    // A player can undo an author's tuning that a link has brought.
    let is_tuning = |setting: &Setting, value: &str| {
        setting.name == TOUCH || (play.setup.game.offer.tuning.contains(&setting.name) && value == setting.default)
    };
    for (scope, heading) in [
        (Scope::Rules, text!("settings.rules")),
        (Scope::Handling, text!("settings.handling")),
        (Scope::Look, text!("settings.look").with(names::game(play.settings.spec.name))),
    ] {
        let own = play.settings.iter().filter(|(setting, value)| setting.scope == scope && !is_tuning(setting, value));
        let fields = Vec::from_iter(own.filter_map(|(setting, value)| field(setting, value, play)).filter(is_new));
        if !fields.is_empty() && (scope != Scope::Rules || play.fixed_rules().is_none()) {
            controls.push(Control::heading(heading));
            controls.extend(fields);
        }
    }
    controls
        .extend([opener(DialogKind::Keys, key!("keys.title"), Icon::Keys), Control::heading(text!("settings.page"))]);
    controls.extend(everywhere(tab).into_iter().filter(is_new));
    controls
}
