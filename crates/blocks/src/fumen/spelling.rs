//! How a code is spelt in a link or a message: escaped, padded, indented or wrapped.

/// What ends a code within a link, a tag or a sentence.
const ENDS: &str = "&#\"'`<>)],.;";

pub struct Code {
    /// The digits include the version, but no padding, line breaks, indentation or escapes.
    pub digits: String,
    /// Each place where white space stood within it.
    pub gaps: Vec<Gap>,
}

pub struct Gap {
    /// The length of the digits before it.
    pub at: usize,
    /// It follows padding and holds no blank line, as where a code is wrapped.
    pub is_wrap: bool,
}

impl Code {
    /// A space within a line was a plus sign.
    pub fn at_start_of(text: &str) -> Self {
        let text = unescape(text).replace("\r\n", "\n");
        let lines = text.split(|c| ENDS.contains(c)).next().unwrap_or_default().split(['\n', '\r']);
        let (mut digits, mut gaps, mut previous) = (String::new(), Vec::new(), ' ');
        for c in lines.flat_map(|line| line.trim().chars().chain(['\n'])) {
            if c.is_whitespace() && !previous.is_whitespace() {
                gaps.push(Gap { at: digits.len(), is_wrap: previous == '?' });
            } else if let (Some(gap), '\n') = (gaps.last_mut(), c) {
                gap.is_wrap = false;
            }
            match c {
                '?' | '\n' => {}
                ' ' => digits.push('+'),
                _ => digits.push(c),
            }
            previous = c;
        }
        Self { digits, gaps }
    }
}

/// `text` from the code's letter on.
pub fn from_code(text: &str) -> Option<&str> {
    let start = (0..text.len()).find(|at| {
        matches!(
            text.as_bytes()[*at..],
            [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'1', b'1', b'5' | b'0', b'@', ..]
                | [b'v' | b'm' | b'd' | b'V' | b'M' | b'D', b'1', b'1', b'5' | b'0', b'%', b'4', b'0', ..]
        )
    });
    text.get(start?..)
}

/// This works as JavaScript's `unescape`: `%XX` and `%uXXXX` are units of UTF-16, and any other `%` is itself.
pub fn unescape(text: &str) -> String {
    let (mut units, mut characters) = (Vec::new(), text.chars());
    while let Some(first) = characters.next() {
        let rest = characters.as_str();
        let escape = rest.strip_prefix('u').map_or(rest.split_at_checked(2), |rest| rest.split_at_checked(4));
        let unit = |digits: &str| digits.chars().try_fold(0, |unit, c| Some(unit * 16 + c.to_digit(16)?));
        match escape.filter(|_| first == '%').and_then(|(digits, rest)| Some((unit(digits)?, rest))) {
            Some((unit, rest)) => {
                units.push(unit as u16);
                characters = rest.chars();
            }
            None => units.extend_from_slice(first.encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}
