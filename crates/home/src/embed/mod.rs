//! The choices of the Embed screen, and the link that they make.

mod fence;
mod publisher;
pub mod snippet;

pub use publisher::Publisher;

use arcade_core::address::{Address, CONTROLS, LOOP, PAGE_SETTINGS, page_setting};
use arcade_core::presentation::Presentation;
use arcade_core::text::{Text, text};
use arcade_core::{Kind, Pace, Scope, Setting, Settings, Step, checksum};
use game_api::Parameters;
use shell::boundary::{Effect, PictureFormat};
use shell::ui::modes;
use shell::{Screen, World, names};

const SIDE: Kind = Kind::Number { min: 300, max: 2000, decimals: 0 };

/// The defaults are for an iframe and a picture. Anything else takes its own size.
pub static SIZE: [Setting; 2] = [page_setting("width", SIDE, "480"), page_setting("height", SIDE, "560")];
/// A new game has no picture, and so only the first four.
const FORMS: &[&str] = &["markdown", "element", "iframe", "link", "png", "gif", "svg"];
pub static FORM: Setting = page_setting("form", Kind::Choice(FORMS), "");

pub fn is_side(setting: &Setting) -> bool {
    SIZE.iter().any(|side| side.name == setting.name)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    New,
    Position,
    Replay,
}

impl Content {
    pub fn name(self) -> &'static str {
        ["new", "position", "replay"][self as usize]
    }
}

pub struct Embed {
    /// Until the author has said where they publish, the screen asks only that.
    pub publisher: Option<Publisher>,
    /// Whether the options are unfolded.
    pub shows_options: bool,
    /// Whether it was opened with no game on screen, so that the game is still to be chosen.
    pub is_from_menu: bool,
    /// The settings of the game, with its colours.
    pub settings: Settings,
    pub content: Content,
    /// What the screen showed, each with its steps if it has any.
    position: Option<(Parameters, Option<Step>)>,
    record: Option<(String, Option<Step>)>,
    /// All else that was chosen.
    choices: Address,
}

impl Embed {
    pub fn new(screen: &Screen, address: &Address, world: &World) -> Self {
        let first = &world.arcade.games[0].spec;
        let settings = match screen.settings() {
            Some(shown) if modes::is_offered(shown.mode, world) => shown.clone(),
            Some(shown) => Settings::defaults(shown.spec, &shown.spec.modes[0]),
            None => Settings::defaults(first, &first.modes[0]),
        };
        let (step, played) = (screen.step(world), screen.whole_session().filter(|session| session.has_begun()));
        let (position, record_step) = match screen {
            Screen::Play(play) => {
                let position = play.view.borrow().position(&play.scene(world));
                (position.map(|shown| (shown, step)), played.map(|shown| shown.step_at_end()))
            }
            Screen::Replay(replay) => {
                (replay.view.position(&replay.scene(world)).map(|position| (position, None)), step)
            }
            _ => (None, None),
        };
        let is_still = settings.mode.pace == Pace::Patient && (played.is_some() || settings.has_position());
        let content = match screen {
            Screen::Replay(_) if played.is_some() => Content::Replay,
            Screen::Play(play) if position.is_some() && (is_still || play.draft_link(world).is_some()) => {
                Content::Position
            }
            _ if played.is_some_and(|session| session.is_over()) => Content::Replay,
            _ => Content::New,
        };
        let record = played.map(|session| (session.record().encode(), record_step));
        let mut choices = Address::default();
        for name in ["seed", "caption"] {
            choices.set(name, &address.get_anywhere(name).unwrap_or_default());
        }
        let is_from_menu = screen.settings().is_none();
        let mut embed =
            Self { publisher: None, shows_options: false, is_from_menu, settings, content, position, record, choices };
        embed.publish_on(Publisher::remembered(&world.store));
        embed
    }

    fn publish_on(&mut self, publisher: Option<Publisher>) {
        self.publisher = publisher;
        self.choices.set(FORM.name, "");
        // A new game has no picture, and the one under way has.
        if publisher == Some(Publisher::Pictures) && self.content == Content::New {
            if self.record.is_some() {
                self.content = Content::Replay;
            } else if self.position.is_some() && self.settings.has_position() {
                self.content = Content::Position;
            }
        }
    }

    pub fn contents(&self) -> Vec<Content> {
        let (position, replay) =
            (self.position.as_ref().map(|_| Content::Position), self.record.as_ref().map(|_| Content::Replay));
        [Some(Content::New), position, replay].into_iter().flatten().collect()
    }

    pub fn forms(&self) -> &'static [&'static str] {
        if self.content == Content::New { &FORMS[..4] } else { FORMS }
    }

    /// A new game for a platform of pictures gets a link.
    pub fn form(&self) -> &str {
        let wishes = [self.chosen(FORM.name), self.publisher.map_or("", Publisher::form)];
        wishes.into_iter().find(|form| self.forms().contains(form)).unwrap_or("link")
    }

    pub fn picture_format(&self) -> Option<PictureFormat> {
        match self.form() {
            "svg" => Some(PictureFormat::Svg),
            "png" => Some(PictureFormat::Png),
            "gif" => Some(PictureFormat::Gif),
            _ => None,
        }
    }

    /// The steps of the content, at the one that was chosen.
    pub fn step(&self) -> Option<Step> {
        let step = match self.content {
            Content::New => None,
            Content::Position => self.position.as_ref()?.1,
            Content::Replay => self.record.as_ref()?.1,
        };
        step.filter(|step| step.last > step.first)
            .map(|step| Step { at: self.chosen("at").parse().unwrap_or(step.at), ..step })
    }

    /// Where a GIF starts: unless that was chosen, at the start of a study or 15 seconds back in a run.
    pub fn first_frame(&self) -> u32 {
        let (step, reach) = (self.step(), if self.settings.mode.pace == Pace::Live { 900 } else { u32::MAX });
        let usual = step.map_or(0, |step| step.at.saturating_sub(reach).max(step.first));
        self.chosen("from").parse().unwrap_or(usual)
    }

    pub fn get(&self, setting: &Setting) -> &str {
        self.choices.get(setting.name).unwrap_or(setting.default)
    }

    /// Gives an empty text if nothing was chosen.
    pub fn chosen(&self, name: &str) -> &str {
        self.choices.get(name).unwrap_or_default()
    }

    pub fn change(&mut self, name: &str, value: &str, world: &mut World) -> Result<(), Text> {
        let owner = if self.settings.iter().any(|(setting, _)| setting.name == name) {
            self.settings.spec.name
        } else {
            "page"
        };
        self.try_change(name, value, world).map_err(|reason| Settings::labelled(reason, owner, [name]))
    }

    fn try_change(&mut self, name: &str, value: &str, world: &mut World) -> Result<(), Text> {
        let alone = Address { parameters: vec![(name.into(), value.into())], ..Address::default() };
        match name {
            "publisher" => {
                self.publish_on(Publisher::find(value));
                self.publisher.into_iter().for_each(|publisher| publisher.remember(&mut world.store));
            }
            "options" => self.shows_options = !self.shows_options,
            "game" => {
                let spec = world.arcade.spec(value)?;
                // The position and replay belong to the game that was on screen.
                (self.position, self.record, self.content) = (None, None, Content::New);
                self.settings = Settings::defaults(spec, &spec.modes[0]);
            }
            "mode" => self.settings = Settings::parse(self.settings.spec, &alone.parameters)?,
            "content" => {
                self.content =
                    self.contents().into_iter().find(|content| content.name() == value).unwrap_or(Content::New);
                ["at", "from"].into_iter().for_each(|name| self.choices.set(name, ""));
            }
            "seed" | "caption" => {
                alone.seed().and(Presentation::of(&alone))?;
                self.choices.set(name, value.trim());
            }
            "at" | "from" => self.choices.set(name, value),
            "lang" => self.choices.set(name, if value == "auto" { "" } else { value }),
            _ => {
                match PAGE_SETTINGS
                    .iter()
                    .chain(&SIZE)
                    .chain([&CONTROLS, &LOOP, &FORM])
                    .find(|setting| setting.name == name)
                {
                    // A size that was typed counts, even if it is an iframe's usual one.
                    Some(setting) if value == if is_side(setting) { "" } else { setting.default } => {
                        self.choices.set(name, "")
                    }
                    Some(setting) => self.choices.set(name, setting.check(value)?.trim_start_matches('#')),
                    None => self.settings.set(name, value)?,
                }
            }
        }
        Ok(())
    }

    pub fn address(&self) -> Address {
        let spec = self.settings.spec;
        let mut address = match (self.content, &self.position, &self.record) {
            (Content::Position, Some((position, _)), _) => Address::of_game(spec, position.clone()),
            (Content::Replay, _, Some((record, _))) => {
                Address { fragment: format!("r={record}"), ..Address::of_game(spec, Vec::new()) }
            }
            _ => Address::of_game(spec, self.settings.parameters(&[Scope::Rules])),
        };
        let is_parameter = |name: &str| match name {
            "width" | "height" | "form" | "from" | "at" => false,
            // A record has a seed of its own.
            "seed" => self.content != Content::Replay,
            _ => true,
        };
        let look = self.settings.changed(&[Scope::Look]);
        for (name, value) in &look {
            address.set(name, value.trim_start_matches('#'));
        }
        for (name, value) in self.choices.parameters.iter().filter(|(name, _)| is_parameter(name)) {
            address.set(name, value);
        }
        if let Some(step) = self.step().filter(|step| self.content == Content::Position || step.at < step.last) {
            address.set_anywhere("at", &step.at.to_string());
        }
        address
    }

    /// Gives the width and the height, as far as the author has chosen them.
    fn size(&self) -> Parameters {
        SIZE.iter().filter_map(|side| Some((side.name.into(), self.choices.get(side.name)?.into()))).collect()
    }

    /// The text to paste into a page. `base` is the arcade's own URL.
    pub fn snippet(&self, base: &str) -> Text {
        let (address, spec) = (self.address(), self.settings.spec);
        let (game, target) = (names::game(spec.name), snippet::markdown_target(&address, base));
        match self.form() {
            "markdown" if self.is_for_block() => Text::plain(fence::linked(&address, base, &self.size())),
            "markdown" => Text::plain(fence::block(&address, spec, base, &self.size())),
            "element" => Text::plain(snippet::element(&address, base, self.size())),
            "iframe" => {
                Text::plain(snippet::iframe(&address, spec.name, base, SIZE.each_ref().map(|side| self.get(side))))
            }
            "link" => text!("embed.markdown.link").with(text!("figure.play_game").with(game)).arg(target),
            _ => {
                let words = match self.chosen("caption") {
                    "" => text!("embed.alt.{}", self.content.name()).with(game),
                    caption => Text::plain(snippet::markdown_words(caption)),
                };
                text!("embed.markdown.picture").with(words).arg(self.file_name()).arg(target)
            }
        }
    }

    /// Whether the code is for WordPress's own block, which takes a fence's content alone.
    pub fn is_for_block(&self) -> bool {
        self.publisher == Some(Publisher::WordPress) && self.form() == "markdown"
    }

    /// Pictures that differ get different names. A browser would otherwise rename the second, and its code would miss it.
    fn file_name(&self) -> String {
        let recipe = format!("{} {} {}", self.address().link(), self.get(&SIZE[0]), self.first_frame());
        format!("{}-{:06x}.{}", self.settings.spec.name, checksum(recipe.as_bytes()) >> 8, self.form())
    }

    /// Gives the link that shows what readers will see.
    pub fn preview(&self) -> String {
        let mut address = self.address();
        if let Some(format) = self.picture_format() {
            address.set(CONTROLS.name, "none");
            address.set(LOOP.name, if format == PictureFormat::Gif { "1" } else { "" });
        }
        address.link()
    }

    /// Asks the host for the picture that was chosen.
    pub fn picture(&self) -> Option<Effect> {
        Some(Effect::SavePicture {
            link: self.address().link(),
            format: self.picture_format()?,
            width: self.get(&SIZE[0]).parse().ok()?,
            from: self.first_frame(),
            // A film that would have one frame runs to the end instead.
            to: self.step().map(|step| step.at).filter(|at| *at > self.first_frame()),
            name: self.file_name(),
        })
    }
}
