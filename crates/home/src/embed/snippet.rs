//! An address as the HTML or Markdown that embeds it.

use arcade_core::address::Address;
use arcade_core::link;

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

pub fn element(address: &Address, base: &str, [width, height]: [&str; 2]) -> String {
    let script = escape(&[&base[..base.rfind('/').map_or(0, |slash| slash + 1)], "embed.js"].concat());
    let mut attributes = [address.parameters.clone(), link::parse_query(&address.fragment)].concat();
    attributes.extend([("width", width), ("height", height)].map(|(name, value)| (name.into(), value.into())));
    let attribute = |(name, value): (String, String)| {
        format!(r#" {}="{}""#, if name == "r" { "record" } else { &name }, escape(&value))
    };
    let attributes: String = attributes.into_iter().map(attribute).collect();
    format!("<script src=\"{script}\" defer></script>\n<pocket-arcade{attributes}></pocket-arcade>")
}

/// A fenced block, for the markdown-it plugin. Without the plugin it still shows a link that opens the position.
pub fn markdown(address: &Address, game: &str, base: &str) -> String {
    format!("```{game}\n{base}{}\n```", address.link())
}
