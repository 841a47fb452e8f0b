//! Skins in the page: fetched from the site, dropped on it, and missing.

use crate::json::Json;
use crate::player::open;
use crate::tab::{Tab, english};
use arcade_core::attachment::SiteFile;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use game_api::{Command, DialogKind};
use shell::boundary::{Effect, Input, PageCommand};

fn sheet(name: &str) -> String {
    STANDARD.encode(std::fs::read(format!("assets/skins/{name}.png")).unwrap())
}

impl Tab {
    pub fn fetched(&self) -> Vec<String> {
        self.all(|effect| if let Effect::Fetch(path) = effect { Some(path.clone()) } else { None })
    }

    /// Answers the last request with one of the shipped skins, or with none.
    pub fn serve(&mut self, name: Option<&str>) {
        let (path, failure) = (self.fetched().pop().unwrap(), name.is_none().then(|| "HTTP 404".into()));
        self.send(Input::File(SiteFile { path, base64: name.map(sheet).unwrap_or_default(), failure }));
    }

    fn has_skin(&mut self) -> bool {
        self.wait(50.0);
        let stock = runner::skin::Skin::stock().atlas();
        self.app
            .frame()
            .0
            .atlas
            .as_ref()
            .is_some_and(|atlas| atlas.dimensions() == stock.dimensions() && *atlas != stock)
    }
}

/// A thread of its own has attached nothing, as a new page has not.
pub fn in_a_new_page<T: Send>(visit: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| scope.spawn(visit).join().unwrap())
}

pub fn skinned_record() -> String {
    in_a_new_page(|| {
        let mut tab = open("?game=runner&skin=cat&seed=7");
        assert_eq!((tab.phase(), tab.fetched()), ("loading".into(), vec!["skins/cat.png".into()]));
        tab.serve(Some("cat"));
        assert!(tab.has_skin() && tab.subtitle() == "Endless · cat");
        tab.message(PageCommand::Start);
        tab.wait(8000.0);
        tab.record()
    })
}

#[test]
fn a_link_fetches_its_skin_and_says_so_if_that_is_missing_or_another() {
    let link = format!("#r={}", skinned_record());
    let outcomes = [Some("cat"), None, Some("robot")].map(|served| {
        in_a_new_page(|| {
            let mut tab = open(&link);
            tab.serve(served);
            (tab.phase(), tab.status())
        })
    });
    assert_eq!(outcomes[0].0, "over");
    assert_eq!(
        outcomes[1],
        ("error".into(), "This game needs skins/cat.png, which is missing here (HTTP 404).".into())
    );
    assert!(outcomes[2].1.contains("Its own masks are missing"));
}

#[test]
fn a_skin_that_comes_late_does_not_bring_its_game_back() {
    let mut tab = open("?game=runner&skin=cat");
    tab.command(Command::Menu);
    tab.serve(Some("cat"));
    assert_eq!(tab.phase(), "menu");
}

#[test]
fn a_dropped_sheet_is_played_at_once_and_is_there_after_a_reload() {
    let (stored, link, digest) = in_a_new_page(|| {
        let mut tab = open("?game=runner&mode=classic");
        tab.show(DialogKind::Attachment);
        tab.send(Input::Command { command: Command::Attach, value: STANDARD.encode("no image") });
        assert_eq!(tab.notice(), "This image cannot be used. It is not a PNG.");
        assert_eq!(english(&tab.ui()["sheet"]["title"]), "Your own runner");
        tab.send(Input::Command { command: Command::Attach, value: sheet("robot") });
        assert!(tab.has_skin() && tab.phase() == "playing" && tab.state()["mode"] == "classic");
        let digest = tab.message(PageCommand::Pause)["digest"].text();
        (tab.browser.stored(), tab.link().to_owned(), digest)
    });
    let browser = crate::player::browser();
    stored.iter().for_each(|(key, value)| browser.store(key, value));
    let mut tab = browser.open(&link);
    assert!(tab.has_skin() && tab.fetched().is_empty() && tab.state()["digest"] == digest);

    tab.command(Command::Menu);
    tab.click("runner:modes");
    tab.click("Classic");
    assert!(!tab.has_skin());
}

#[test]
fn a_game_with_a_dropped_sheet_still_opens_after_another_sheet_is_dropped() {
    let (file, record) = in_a_new_page(|| {
        let mut tab = open("?game=runner");
        tab.send(Input::Command { command: Command::Attach, value: sheet("robot") });
        tab.wait(20_000.0);
        let record = tab.record();
        tab.send(Input::Command { command: Command::Attach, value: sheet("cat") });
        (tab.browser.export(), record)
    });
    let mut tab = open("");
    tab.import(&file);
    tab.click("My games");
    tab.click("Open");
    assert!(tab.has_skin() && tab.fetched().is_empty() && tab.record() == record);
}

#[test]
fn a_file_opens_in_its_own_game_from_any_screen() {
    use crate::tab::BASE;
    const FUMEN: &str = "v115@vhBRQJTNJ";
    for screen in ["", "?game=runner", "?game=blocks", "?game=gomoku", "?game=chess"] {
        let pasted = |text: &str| {
            let mut tab = crate::tab::Browser::default().open(screen);
            tab.import(text);
            tab
        };
        for text in ["(;B[hh];W[ig])", "1. h8 i9", &format!("(;B[hh]C[{FUMEN} or {BASE}?game=runner];W[ig])")] {
            assert_eq!(pasted(text).state()["detail"]["moves"], serde_json::json!(["h8", "i9"]), "{text} on {screen}");
        }
        assert_eq!(pasted(&format!("Try {FUMEN} first")).state()["step"]["last"], 2, "on {screen}");
        assert!(pasted("(;B[hh])(;B[aa])").find("This file holds 2 games.").is_some(), "on {screen}");
        for (text, words) in [("(;B[hh];W[hh])", "Move 2"), ("v115@vhBRQJTN", "Page 2")] {
            let tab = pasted(text);
            assert!(tab.notice().starts_with(words) && tab.link() == screen, "{} on {screen}", tab.notice());
        }
    }
}
