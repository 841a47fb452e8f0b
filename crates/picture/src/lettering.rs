//! This module estimates how much room words take, where the reader's font is unknown. Widths are in ems of a bold
//! sans-serif font.

pub fn estimate_width(words: &str) -> f32 {
    words.chars().map(letter_width).sum()
}

fn letter_width(c: char) -> f32 {
    match c {
        ' ' | '!' | '\'' | ','..='.' | ':' | 'I' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.37,
        'M' | 'W' | 'm' | 'w' => 0.95,
        _ if is_full_width(c) => 1.0,
        _ => 0.66,
    }
}

/// The full-width letters are Chinese, Japanese and Korean, and the symbols that follow them in Unicode.
fn is_full_width(c: char) -> bool {
    c >= '\u{2e80}'
}

/// Gives lines of at most `width`. They break at spaces, and within a word only where it is wider than a line.
pub fn wrap(words: &str, width: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in words.lines().filter(|paragraph| !paragraph.trim().is_empty()) {
        let (mut line, mut filled) = (String::new(), 0.0);
        for c in paragraph.trim().chars() {
            line.push(c);
            filled += letter_width(c);
            if filled > width && !c.is_whitespace() {
                let fits =
                    |start: &usize| line.get(*start..).is_some_and(|word| estimate_width(word.trim_start()) <= width);
                let last_space = line.rfind(' ').filter(|_| !is_full_width(c)).filter(fits);
                let rest = line.split_off(last_space.unwrap_or(line.len() - c.len_utf8()));
                lines.push(line.trim_end().into());
                line = rest.trim_start().into();
                filled = estimate_width(&line);
            }
        }
        lines.push(line);
    }
    lines
}
