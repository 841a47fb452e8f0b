//! An address as the HTML or Markdown that embeds it.

use arcade_core::address::Address;
use arcade_core::link;
use game_api::Parameters;

/// Escapes a text for the value of an attribute.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('\n', "&#10;")
}

pub fn iframe(address: &Address, game: &str, base: &str, [width, height]: [&str; 2]) -> String {
    format!(
        r#"<iframe src="{}" title="Pocket Arcade: {game}" width="{width}" height="{height}" style="max-width:100%;border:0" loading="lazy" allow="fullscreen; gamepad; web-share; clipboard-write"></iframe>"#,
        escape(&[base, &address.link()].concat()),
    )
}

/// Gives the tag that loads the element, with these further attributes.
pub fn script(base: &str, attributes: &str) -> String {
    let folder = &base[..base.rfind('/').map_or(0, |slash| slash + 1)];
    format!(r#"<script src="{}embed.js"{attributes} defer></script>"#, escape(folder))
}

pub fn element(address: &Address, base: &str, size: Parameters) -> String {
    let attributes = [address.parameters.clone(), link::parse_query(&address.fragment), size].concat();
    let attribute = |(name, value): (String, String)| {
        format!(r#" {}="{}""#, if name == "r" { "record" } else { &name }, escape(&value))
    };
    let attributes: String = attributes.into_iter().map(attribute).collect();
    format!("{}\n<pocket-arcade{attributes}></pocket-arcade>", script(base, ""))
}

/// Escapes words for the brackets of a Markdown link. Some platforms read `$` as mathematics, and `|` as a table.
pub fn markdown_words(words: &str) -> String {
    let escaped = |character: char| match character {
        _ if character.is_control() => " ".into(),
        _ if r"\[]*_`<>&~$|{}".contains(character) => format!(r"\{character}"),
        _ => character.to_string(),
    };
    words.chars().map(escaped).collect()
}

/// Gives the URL for the parentheses of a Markdown link.
pub fn markdown_target(address: &Address, base: &str) -> String {
    [base, &address.link()].concat().replace('(', "%28").replace(')', "%29").replace(' ', "%20")
}
