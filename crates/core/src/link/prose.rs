//! Finds links among other words, as people paste them: in a sentence, in brackets, in Markdown or in HTML.

/// These end a sentence or a clause in Chinese and Japanese, which put no space after a link.
pub const WIDE_STOPS: [char; 8] = ['，', '。', '！', '？', '；', '、', '）', '」'];

/// Gives each link of `text`, from its `://` or, where it has none, from the `?` of its query.
pub fn in_prose(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            text = &text[text.find([':', '?'])?..];
            let is_url = text.starts_with("://");
            let link = if is_url || text.starts_with('?') { at_start(text) } else { "" };
            text = &text[link.len().max(1)..];
            if is_url || link.contains('=') {
                return Some(link);
            }
        }
    })
}

/// Gives the link, or the rest of one, that `text` starts with. It may hold a file, with brackets and words of its own.
pub fn at_start(text: &str) -> &str {
    let (mut open_brackets, mut is_in_value, mut has_words) = (0_usize, false, false);
    let is_end = |character: char| {
        match character {
            _ if character.is_whitespace() => return true,
            ']' => return !std::mem::take(&mut is_in_value),
            _ if is_in_value => {}
            '[' => is_in_value = true,
            '(' => open_brackets += 1,
            ')' if open_brackets > 0 => open_brackets -= 1,
            ')' | '<' | '>' | '"' => return true,
            // A link that holds such words unescaped, as in a caption, holds their punctuation too.
            _ if WIDE_STOPS.contains(&character) => return !has_words,
            _ => has_words |= !character.is_ascii(),
        }
        false
    };
    text.split(is_end).next().unwrap_or_default().trim_end_matches(['.', ',', ';', '!', '?'])
}

/// Gives all that follows the first `#name=` of `text`. Some programs escape the marks around the name.
pub fn after_mark<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.match_indices(['#', '%']).find_map(|(at, _)| {
        let rest = text[at..].strip_prefix('#').or(text[at..].strip_prefix("%23"))?.strip_prefix(name)?;
        rest.strip_prefix('=').or(rest.strip_prefix("%3D"))
    })
}
