//! The Embed screen asks where the author publishes, and gives what is shown in the form that works there.

use crate::json::Json;
use crate::player::{browser, open};
use crate::tab::{Tab, english};
use game_api::DialogKind;
use shell::boundary::{Effect, PageCommand, PictureFormat};

impl Tab {
    /// Opens Embed for a publisher, with its options unfolded.
    pub fn embed_for(&mut self, publisher: &str) {
        self.show(DialogKind::Embed);
        self.click(&format!("embed:{publisher}"));
        self.click("embed:options");
    }

    pub fn embed_code(&self) -> String {
        english(&self.control("embed-code")["about"])
    }

    fn embed_code_as(&mut self, form: &str) -> String {
        self.fill("embed:form", form);
        self.embed_code()
    }
}

fn review(publisher: &str) -> Tab {
    let mut tab = open("?game=gomoku&mode=review&moves=h8i9j8g7");
    tab.message(PageCommand::Seek { to: "2".into() });
    tab.embed_for(publisher);
    tab
}

fn names(tab: &Tab) -> Vec<String> {
    tab.controls().iter().map(|control| control["name"].text()).filter(|name| !name.is_empty()).collect()
}

#[test]
fn it_asks_once_and_then_shows_only_the_answer() {
    let browser = browser();
    let mut tab = browser.open("?game=blocks&mode=sprint");
    tab.show(DialogKind::Embed);
    assert_eq!(english(&tab.ui()["sheet"]["title"]), "Where do you publish?");
    assert!(tab.find("embed-code").is_none());
    tab.click("Hexo");

    let mut later = browser.open("?game=blocks&mode=sprint");
    later.show(DialogKind::Embed);
    assert_eq!(names(&later), ["embed-code", "embed:publisher", "embed:options"]);
    assert_eq!(later.embed_code(), "```blocks\nmode=sprint\n```");
    later.click("embed:publisher");
    later.click("WordPress");
    assert_eq!(later.embed_code(), "https://example.org/arcade/?game=blocks&mode=sprint");
}

#[test]
fn each_blog_is_told_what_to_set_up() {
    for (publisher, line) in [
        ("hexo", r#"require("pocket-arcade/hexo")(hexo);"#),
        ("vitepress", "export default withArcade("),
        ("astro", "integrations: [arcade()]"),
        ("eleventy", "eleventy.addPlugin(arcade)"),
        ("hugo", "cp -r static/arcade/hugo/layouts ."),
        ("wordpress", "zip under Plugins"),
        ("markdown", r#"<script src="https://example.org/arcade/embed.js" data-fences defer></script>"#),
    ] {
        let tab = review(publisher);
        let advice = tab.controls().into_iter().find(|control| control["widget"]["type"] == "paragraph").unwrap();
        let words = english(&advice["label"]) + &english(&advice["about"]);
        assert!(words.contains(line), "{words}");
    }
}

#[test]
fn each_form_opens_the_step_that_was_on_screen() {
    let mut tab = review("hugo");
    tab.fill("embed:caption", r#"A "fork" \ <here>"#);
    let first_line = r#"mode=review moves=h8i9j8g7 caption="A \"fork\" \\ <here>" at=2"#;
    assert_eq!(tab.embed_code(), format!("```gomoku\n{first_line}\n```"));

    let link = tab.control("Preview")["value"].text();
    let mut opened = open(&link);
    assert_eq!(opened.state()["step"].text(), r#"{"at":2,"last":4}"#);
    assert_eq!(opened.ui()["caption"], r#"A "fork" \ <here>"#);
    assert!(tab.embed_code_as("iframe").contains(&link.replace('&', "&amp;")));
    let element = tab.embed_code_as("element");
    assert!(element.starts_with(r#"<script src="https://example.org/arcade/embed.js" defer>"#), "{element}");
    assert!(element.contains(r#" caption="A &quot;fork&quot; \ &lt;here>" at="2">"#), "{element}");
}

#[test]
fn a_size_is_given_only_while_the_author_wants_one() {
    let mut tab = review("html");
    tab.fill("embed:width", "480");
    assert!(tab.embed_code().ends_with(r#" at="2" width="480"></pocket-arcade>"#), "{}", tab.embed_code());
    assert!(tab.embed_code_as("markdown").ends_with(" at=2 width=480\n```"));
    tab.fill("embed:width", "");
    assert!(tab.embed_code().ends_with(" at=2\n```"));
}

#[test]
fn a_study_is_written_out_unless_a_template_or_a_fence_would_read_it() {
    for (comment, is_written_out) in [("Block+here", true), ("{{+x+}}", false), ("```", false), ("?game=runner", false)]
    {
        let mut tab = open(&format!("?game=gomoku&mode=review#sgf=(;B[hh]C[{comment}];W[ii])"));
        tab.embed_for("markdown");
        let code = tab.embed_code();
        assert_eq!(code.contains(";B[hh]C["), is_written_out, "{code}");
        assert!(!code.contains('{') && code.matches('`').count() == 6, "{code}");
    }
}

fn saved(tab: &Tab) -> Vec<(PictureFormat, String)> {
    tab.all(|effect| match effect {
        Effect::SavePicture { format, name, .. } => Some((*format, name.clone())),
        _ => None,
    })
}

#[test]
fn a_picture_is_saved_under_the_name_in_its_markdown() {
    let mut tab = review("pictures");
    tab.click("Save the picture");
    let link = "https://example.org/arcade/?game=gomoku&mode=review&moves=h8i9j8g7&at=2";
    assert_eq!(tab.embed_code(), format!("[![A position in Gomoku]({})]({link})", saved(&tab)[0].1));

    tab.fill("embed:caption", "[a](b) *c*");
    tab.click("Save the picture");
    tab.click("Animation");
    tab.click("Save the picture");
    let [(PictureFormat::Png, plain), (PictureFormat::Png, captioned), (PictureFormat::Gif, moving)] = &saved(&tab)[..]
    else {
        panic!("{:?}", saved(&tab))
    };
    assert_ne!(plain, captioned);
    assert!(tab.embed_code().starts_with(&format!(r"[![\[a\](b) \*c\*]({moving})](")), "{}", tab.embed_code());
}

#[test]
fn a_new_game_is_a_link_where_only_pictures_are_taken() {
    let mut tab = open("?game=runner");
    tab.embed_for("pictures");
    assert!(tab.embed_code().starts_with("[Play Runner](https://example.org/arcade/?game=runner&"));
    assert!(tab.find("Save the picture").is_none());
}

#[test]
fn a_gif_of_a_run_is_its_last_fifteen_seconds_unless_another_stretch_is_chosen() {
    let mut tab = open("?game=tally&seconds=20");
    tab.finish(2);
    tab.wait(9000.0);
    tab.embed_for("pictures");
    tab.fill("embed:form", "gif");
    tab.click("Save the picture");
    tab.fill("embed:from", "60");
    tab.fill("embed:at", "180");
    tab.click("Save the picture");
    let stretches = tab.all(|effect| match effect {
        Effect::SavePicture { format: PictureFormat::Gif, from, to, .. } => Some((*from, *to)),
        _ => None,
    });
    assert_eq!(stretches, [(300, Some(1200)), (60, Some(180))]);
}
