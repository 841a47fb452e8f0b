//! The Embed screen starts from what is shown, and gives it in each form.

use crate::json::Json;
use crate::player::open;
use crate::tab::Tab;
use game_api::DialogKind;
use shell::boundary::{Effect, PageCommand, PictureFormat};

fn review() -> Tab {
    let mut tab = open("?game=gomoku&mode=review&engine=0&moves=h8i9j8g7");
    tab.message(PageCommand::Seek { to: "2".into() });
    tab.show(DialogKind::Embed);
    tab
}

fn code(tab: &mut Tab, form: &str) -> String {
    tab.fill("embed:form", form);
    tab.control("embed-code")["value"].text()
}

#[test]
fn each_form_opens_the_step_that_was_on_screen() {
    let mut tab = review();
    tab.fill("embed:caption", r#"A "fork" <here>"#);
    let markdown = code(&mut tab, "markdown");
    let [fence, link, "```"] = markdown.lines().collect::<Vec<_>>()[..] else { panic!("{markdown}") };
    let mut opened = open(link);
    assert_eq!((fence, opened.state()["step"].text()), ("```gomoku", r#"{"at":2,"last":4}"#.into()));
    assert_eq!(opened.ui()["caption"], r#"A "fork" <here>"#);
    assert!(code(&mut tab, "iframe").contains(&link.replace('&', "&amp;")));
    let element = code(&mut tab, "element");
    assert!(element.starts_with(r#"<script src="https://example.org/arcade/embed.js" defer>"#), "{element}");
    assert!(element.contains(r#" caption="A &quot;fork&quot; &lt;here>" at="2" "#), "{element}");
}

#[test]
fn a_gif_of_a_run_is_its_last_fifteen_seconds_unless_another_stretch_is_chosen() {
    let mut tab = open("?game=tally&seconds=20");
    tab.finish(2);
    tab.wait(9000.0);
    tab.show(DialogKind::Embed);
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
