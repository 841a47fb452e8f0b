//! The menu and its tools: Today, My games, Progress, Saved data, Embed and the leaderboard. Only the whole arcade links this.

mod collection;
mod command;
mod embed;
mod game_list;
mod imports;
pub mod leaderboard;
mod leaderboard_commands;
mod library_commands;
mod today;
mod ui;

pub use command::{HomeCommand, LeaderboardCommand, LibraryCommand};

use arcade_core::DAY_MS;
use arcade_core::address::{Address, TODAY};
use arcade_core::text::{Text, key, text};
use collection::Collection;
use embed::Embed;
use game_api::{Command, Control, DialogKind, Icon, Sheet};
use game_list::GameList;
use leaderboard::Leaderboard;
use shell::boundary::{GameUi, ScreenUi};
use shell::library::{Account, Best, backup};
use shell::{Dialog, Tab, World};
use today::Attempt;

/// An import of more games than this takes long enough for the page to say that it is at work.
const QUICK_IMPORT: u32 = 500;
/// A timer stands still while the device sleeps, so a page that shows the day reads the clock this often.
const LONGEST_SLEEP_MS: u64 = 60_000;

pub fn new() -> Box<dyn shell::Home> {
    Box::<Home>::default()
}

#[derive(Default)]
struct Home {
    /// The table outlasts a visit to one of its games. Without one, the home's page is Today or the menu.
    leaderboard: Option<Leaderboard>,
    shows_today: bool,
    /// The game on screen is this task of Today. That was found out at the tab's `visit`.
    attempt: Option<Attempt>,
    visit: u32,
    /// The tool that was opened last.
    tool: Option<Tool>,
    /// What an import has changed, until the archive has committed it.
    importing: Option<Account>,
}

enum Tool {
    Data {
        /// Whether the player wants signing keys and invitations in an export.
        has_secrets: bool,
    },
    Embed(Box<Embed>),
    Games(Box<GameList>),
    Progress {
        /// The rules whose history is shown. It is empty until the player has chosen any.
        rules: String,
    },
    Attachment,
    Import {
        game: &'static str,
    },
    Collection(Collection),
    TodaysResult,
}

impl Tool {
    fn open(kind: DialogKind, Tab { screen, address, world, .. }: &Tab) -> Option<Self> {
        Some(match kind {
            DialogKind::Data => Self::Data { has_secrets: false },
            DialogKind::Embed => Self::Embed(Box::new(Embed::new(screen, address, world))),
            DialogKind::Games => Self::Games(Box::new(GameList::new(world))),
            DialogKind::Progress => {
                Self::Progress { rules: screen.session().map_or(String::new(), |session| Best::of(session).rules) }
            }
            DialogKind::Attachment => Self::Attachment,
            DialogKind::Import => Self::Import { game: screen.settings()?.spec.name },
            _ => return None,
        })
    }
}

impl Home {
    fn has_work(&self, world: &World) -> bool {
        !world.is_fetching() && self.leaderboard.as_ref().is_some_and(|table| !table.is_done())
    }
}

impl shell::Home for Home {
    fn open(&mut self, address: &Address, world: &mut World) -> Option<&'static str> {
        let is_on = |name: &str| address.get(name).is_some_and(|value| value != "0");
        if !is_on(Leaderboard::PARAMETER) {
            (self.leaderboard, self.shows_today) = (None, is_on(TODAY));
            let phase = if self.shows_today { "today" } else { "menu" };
            return (world.store.fetch_days() & world.store.fetch_unfinished()).then_some(phase);
        }
        // A text that was too long for the address is not in it.
        let text = address.get_anywhere("text").unwrap_or_default();
        if self.leaderboard.as_ref().is_none_or(|known| !text.is_empty() && known.text != text) {
            self.leaderboard = Some(Leaderboard::new(text));
        }
        Some("leaderboard")
    }

    fn page(&self, world: &World) -> ScreenUi {
        match &self.leaderboard {
            Some(table) => ScreenUi::Leaderboard(ui::leaderboard::page(table, world)),
            None if self.shows_today => ScreenUi::Today(ui::today::page(world)),
            None => ScreenUi::Menu(ui::menu::menu(world)),
        }
    }

    fn work(&mut self, world: &mut World) {
        if self.has_work(world) {
            self.rank_some(world);
        }
    }

    fn wake_in(&self, world: &World) -> Option<f64> {
        match self.leaderboard {
            Some(_) => self.has_work(world).then_some(1.0),
            None => Some((DAY_MS - world.time % DAY_MS).min(LONGEST_SLEEP_MS) as f64),
        }
    }

    fn fetch_for(&self, command: &Command, value: &str, World { store, .. }: &mut World) -> bool {
        match (command, HomeCommand::of(command)) {
            (Command::Export, _) => store.fetch_under(""),
            (Command::Import, _) => backup::find(value).is_none() || store.fetch_under(""),
            (Command::Attach, _) => store.fetch_dropped_files(),
            (Command::Show(DialogKind::Games), _) => store.fetch_entries(),
            (Command::Show(DialogKind::Progress), _) => store.fetch_results(),
            (_, Some(HomeCommand::Library(LibraryCommand::More | LibraryCommand::Search, _))) => true,
            (_, Some(HomeCommand::Library(_, id))) => {
                let listed = if let Some(Tool::Games(list)) = &self.tool { list.entry(&id) } else { None };
                let addresses = Vec::from_iter(listed.map(|entry| entry.address.clone()));
                store.fetch_games([&id]) & store.fetch_latest(&addresses)
            }
            _ => true,
        }
    }

    fn command(&mut self, command: Command, value: &str, tab: &mut Tab) -> Result<(), Text> {
        // A tool that was closed takes no more commands.
        self.tool.take_if(|_| !matches!(tab.dialog, Some(Dialog::Home)));
        match (HomeCommand::of(&command), command, &mut self.tool) {
            (_, Command::Show(kind), _) => {
                self.tool = Tool::open(kind, tab);
                // The games' ladders may be made of their data.
                for spec in tab.world.arcade.specs().filter(|_| kind == DialogKind::Progress) {
                    spec.data.iter().for_each(|file| tab.world.fetch_data(file));
                }
                tab.open_dialog(Dialog::Home);
            }
            (_, Command::Import, _) => self.import(value, tab)?,
            (_, Command::Attach, _) => imports::attach(value, tab)?,
            (_, Command::Export, _) => self.export(&mut tab.world),
            (Some(HomeCommand::ShareToday), ..) => {
                self.tool = Some(Tool::TodaysResult);
                tab.open_dialog(Dialog::Home);
            }
            (Some(HomeCommand::Secrets), _, Some(Tool::Data { has_secrets })) => *has_secrets = value == "1",
            (Some(HomeCommand::History), _, Some(Tool::Progress { rules })) => *rules = value.into(),
            (Some(HomeCommand::Embed(name)), _, Some(Tool::Embed(embed))) => {
                embed.change(&name, value, &mut tab.world)?
            }
            (Some(HomeCommand::SavePicture), _, Some(Tool::Embed(embed))) => tab.world.effects.extend(embed.picture()),
            (Some(HomeCommand::Find), _, Some(Tool::Collection(games))) => games.find(value),
            (Some(HomeCommand::More), _, Some(Tool::Collection(games))) => games.list_more(),
            (Some(HomeCommand::Pick), _, Some(Tool::Collection(games))) => {
                games.game(value).cloned().map(|game| self.open_on_screen(&game, tab)).transpose()?;
            }
            (Some(HomeCommand::Library(action, id)), ..) => self.library_command(action, &id, value, tab)?,
            (Some(HomeCommand::Leaderboard(command)), ..) => self.leaderboard_command(command, value, tab),
            _ => {}
        }
        Ok(())
    }

    fn sheet(&self, world: &World) -> Option<Sheet> {
        let (title, controls) = match self.tool.as_ref()? {
            Tool::Progress { rules } => (text!("progress.title"), ui::progress::controls(rules, world)),
            Tool::Attachment => (text!("attachment.title"), ui::files::attachment(world)),
            Tool::Data { has_secrets } => (text!("data.title"), ui::files::data(*has_secrets, world)),
            Tool::Import { game } => (text!("{}.record.import", game), ui::files::import(game)),
            Tool::Collection(games) => (text!("collection.title"), games.controls()),
            Tool::Embed(choices) => return Some(ui::embed::sheet(choices, world)),
            Tool::TodaysResult => return Some(ui::today::share_sheet(world)),
            Tool::Games(list) => (text!("library.title"), ui::my_games::controls(list, world)),
        };
        Some(Sheet { title, controls })
    }

    fn settle(&mut self, tab: &mut Tab) {
        self.report_import(&mut tab.world);
        if std::mem::replace(&mut self.visit, tab.visit) != tab.visit {
            self.attempt = Attempt::begin(tab);
        }
        self.attempt.take_if(|attempt| !attempt.follow(tab));
    }

    fn note(&self) -> Option<Text> {
        self.importing.as_ref().filter(|account| account.games > QUICK_IMPORT).map(|_| text!("data.storing"))
    }

    fn dress(&self, game: &mut GameUi, tab: &Tab) {
        if let Some((attempt, session)) = self.attempt.as_ref().zip(tab.screen.session()) {
            ui::task_cards::dress(game, attempt, session, &tab.world);
        }
        // An iframe has no Back button, so a run that was opened from a leaderboard leads back to it.
        if let Some(header) = game.header.as_mut().filter(|_| self.leaderboard.is_some()) {
            header.menu = Some(Control::tool(LeaderboardCommand::Show.sent(), key!("leaderboard.title"), Icon::Trophy));
        }
    }
}
