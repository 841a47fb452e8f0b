//! An address as a fenced block. `web/fence-options.ts` reads its first line.

use arcade_core::address::Address;
use arcade_core::{Session, Spec, link, record};
use game_api::Parameters;

/// Whether a blog passes `text` on as it is. Its templates would read braces, and backticks may end the block.
fn is_inert(text: &str) -> bool {
    !text.contains(['{', '`'])
}

fn first_line(parameters: &[(String, String)]) -> String {
    let word = |(name, value): &(String, String)| {
        if value.chars().all(|character| character.is_ascii_alphanumeric() || "_-./".contains(character)) {
            format!("{name}={value}")
        } else {
            format!(r#"{name}="{}""#, value.replace('\\', r"\\").replace('"', r#"\""#))
        }
    };
    Vec::from_iter(parameters.iter().map(word)).join(" ")
}

/// Gives the file in the fragment as it is written, if that opens as the address does. A file alone opens as a study,
/// so a task keeps its link. So does a file that could be taken for a link.
fn readable_file(address: &Address, spec: &'static Spec) -> Option<String> {
    let [(_, file)] = &link::parse_query(&address.fragment)[..] else { return None };
    let is_study = Session::new(address.settings_of(spec).ok()?, 0).ok()?.rules().goal().is_none();
    let holds_link = Address::find(file).is_some() || record::link_kind(file).is_some();
    (address.record("r").is_none() && is_study && is_inert(file) && !holds_link).then(|| file.trim().into())
}

fn joined(first_line: String, text: String) -> String {
    [first_line, text].join("\n").trim().into()
}

/// Gives a block's content as a link, which names its game and holds nothing that a template reads.
pub fn linked(address: &Address, base: &str, size: &Parameters) -> String {
    // The host means nothing to a block, and a file's path is nobody else's business.
    joined(first_line(size), [if base.starts_with("http") { base } else { "" }, &address.link()].concat())
}

/// Gives a block's content as parameters and a file that the author can read and edit, where that is possible.
fn readable(address: &Address, spec: &'static Spec, size: &Parameters) -> Option<String> {
    let parameters = Vec::from_iter(address.parameters.iter().chain(size).filter(|(name, _)| name != "game").cloned());
    let line = first_line(&parameters);
    let file = if address.fragment.is_empty() { String::new() } else { readable_file(address, spec)? };
    (is_inert(&line) && !line.contains(char::is_control)).then(|| joined(line, file))
}

pub fn block(address: &Address, spec: &'static Spec, base: &str, size: &Parameters) -> String {
    let content = readable(address, spec, size).unwrap_or_else(|| linked(address, base, size));
    format!("```{}\n{content}\n```", spec.name)
}
