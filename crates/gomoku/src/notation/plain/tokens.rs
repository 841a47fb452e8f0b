//! Splits a text record into points, numbers and words. Punctuation only parts them.

use crate::board::Stone;
use crate::point::Point;
use arcade_core::study::Annotation;

/// Far more than a game with a title and a remark on each move has.
const MAX_TOKENS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    Move(Point),
    Number(usize),
    Side(Stone),
    Glyph(Annotation),
    /// `size=20` or `20x20`, with the size in plain ASCII.
    Size(String),
    /// A whole result, in SGF's words.
    Score(&'static str),
    Wins,
    Resigns,
    /// What stood between brackets.
    Aside(&'a str),
    /// A word of a title or a remark.
    Prose,
    /// A letter and a number that no board has.
    OffBoard,
    /// Too like a point to pass for prose, such as `hh8`: probably a slip.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    /// The offset in the input at which it starts, in bytes.
    pub at: usize,
    pub written: &'a str,
    pub line: usize,
}

impl Token<'_> {
    pub fn is_point(&self) -> bool {
        matches!(self.kind, Kind::Move(point) if point != Point::PASS)
    }
}

/// Where one name starts with another, the longer comes first. `None` is a word that says nothing.
const KEYWORDS: [(Option<Kind>, &str); 12] = [
    (Some(Kind::Side(Stone::Black)), "black 黑方 黑棋 黑 黒"),
    (Some(Kind::Side(Stone::White)), "white 白方 白棋 白"),
    (Some(Kind::Score("0")), "b+draw w+draw"),
    (Some(Kind::Score("B+R")), "b+resign b+r"),
    (Some(Kind::Score("W+R")), "w+resign w+r"),
    (Some(Kind::Score("B+")), "1-0 1:0 b+"),
    (Some(Kind::Score("W+")), "0-1 0:1 w+"),
    (Some(Kind::Score("0")), "1/2-1/2 ½-½ 0.5-0.5 draw drawn 和棋 和局 平局"),
    (Some(Kind::Wins), "wins win won 获胜 胜 勝ち 勝"),
    (Some(Kind::Resigns), "resign resigns resigned 认输 投了"),
    (Some(Kind::Move(Point::PASS)), "停一手"),
    (None, "第 手"),
];

/// With `has_asides`, what stands in brackets is one token. Without, brackets are punctuation.
pub fn tokens(input: &str, mut has_asides: bool) -> Vec<Token<'_>> {
    let (mut tokens, mut at, mut line) = (Vec::new(), 0, 0);
    while let Some(first) = input[at..].chars().next().map(plain) {
        let rest = &input[at..];
        let mut push = |kind, offset: usize, length: usize| {
            tokens.push(Token { kind, at: at + offset, written: &rest[offset..offset + length], line });
            length
        };
        let closer = "([{【".chars().zip(")]}】".chars()).find(|(opener, _)| has_asides && *opener == first);
        let length = if let Some((opener, closer)) = closer {
            let found = aside(rest, opener, closer);
            // Searching again from every later bracket would take quadratic time.
            has_asides = found.is_some();
            found.map_or(0, |(inside, length)| push(Kind::Aside(inside), 0, length))
        } else if first == '!' || first == '?' {
            let (glyph, length) = run(rest, |c| c == '!' || c == '?');
            let annotation = Annotation::ALL.into_iter().find(|annotation| annotation.glyph() == glyph);
            annotation.map_or(length, |annotation| push(Kind::Glyph(annotation), 0, length))
        } else if !is_letter(first) {
            run(rest, |c| c == first).1
        } else if let Some((kind, length)) = keyword(rest).or_else(|| size(rest)).or_else(|| link(rest)) {
            kind.map_or(length, |kind| push(kind, 0, length))
        } else if first.is_ascii() {
            let (word, length) = run(rest, |c| c.is_ascii_alphanumeric());
            match moves_in(&word) {
                Some(kinds) => kinds.into_iter().for_each(|(kind, from, to)| {
                    let [from, to] = [from, to].map(|count| offset(rest, count));
                    push(kind, from, to - from);
                }),
                None => _ = push(kind_of_word(&word), 0, length),
            }
            length
        } else {
            let kind = if first == char::REPLACEMENT_CHARACTER { Kind::Unknown } else { Kind::Prose };
            push(kind, 0, run(rest, |c| !c.is_ascii() && is_letter(c)).1)
        };
        line += usize::from(first == '\n' || first == '\r');
        at += length;
        if tokens.len() >= MAX_TOKENS {
            tokens.push(Token { kind: Kind::Unknown, at, written: &input[at..], line });
            break;
        }
    }
    tokens
}

/// Gives a character in lower case, and in ASCII where Chinese and Japanese keyboards type a full-width form.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        '–' => '-',
        '×' => 'x',
        _ => c.to_ascii_lowercase(),
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

/// The bytes that the first `count` characters take.
fn offset(text: &str, count: usize) -> usize {
    text.chars().take(count).map(char::len_utf8).sum()
}

/// The [`plain`] characters that `text` starts with for as long as they `belong`, and the bytes that they took.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> (String, usize) {
    let run: String = text.chars().map(plain).take_while(|&c| belongs(c)).collect();
    let length = offset(text, run.chars().count());
    (run, length)
}

/// `text` after `word`, if it starts with that.
fn strip<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    word.chars().all(|c| rest.next().map(plain) == Some(c)).then_some(rest.as_str())
}

/// What stands inside the brackets that `text` starts with, and their whole length.
fn aside(text: &str, opener: char, closer: char) -> Option<(&str, usize)> {
    let mut depth = 0;
    let (end, last) = text.char_indices().find(|&(_, c)| {
        depth += i32::from(plain(c) == opener) - i32::from(plain(c) == closer);
        depth == 0
    })?;
    Some((text[offset(text, 1)..end].trim(), end + last.len_utf8()))
}

type Found = Option<(Option<Kind<'static>>, usize)>;

fn keyword(text: &str) -> Found {
    KEYWORDS.into_iter().find_map(|(kind, names)| {
        let is_whole =
            |name: &str, rest: &str| !name.is_ascii() || !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
        let rest = names.split(' ').find_map(|name| strip(text, name).filter(|rest| is_whole(name, rest)))?;
        Some((kind, text.len() - rest.len()))
    })
}

fn size(text: &str) -> Found {
    let is_gap = |c: char| " =:".contains(plain(c));
    let named = strip(text, "size").map(|rest| rest.trim_start_matches(is_gap));
    let digits = |text| run(text, |c| c.is_ascii_digit());
    let start = named.unwrap_or(text);
    let (columns, length) = digits(start);
    let by = strip(start[length..].trim_start_matches(' '), "x").map(|rest| rest.trim_start_matches(' '));
    let (size, rest) = match by.map(|rest| (digits(rest), rest)) {
        Some(((rows, length), rest)) if length > 0 => (format!("{columns}x{rows}"), &rest[length..]),
        _ => named.map(|_| (columns.clone(), &start[length..]))?,
    };
    // Smaller numbers are no board, as in “2x30 minutes”.
    let is_board = !columns.is_empty() && (named.is_some() || columns.len() > 1 || columns.as_str() >= "5");
    is_board.then(|| (Some(Kind::Size(size)), text.len() - rest.len()))
}

fn link(text: &str) -> Found {
    strip(text, "http").filter(|rest| rest[..offset(rest, 4)].contains("://"))?;
    Some((Some(Kind::Prose), text.find(char::is_whitespace).unwrap_or(text.len())))
}

/// The moves that are run together in a word, perhaps after a number, each with its range of characters.
fn moves_in(word: &str) -> Option<Vec<(Kind<'static>, usize, usize)>> {
    let (mut kinds, mut at) = (Vec::new(), 0);
    while at < word.len() && kinds.len() < MAX_TOKENS {
        let rest = &word[at..];
        let letters = if rest.starts_with("pass") { 4 } else { usize::from(rest.as_bytes()[0].is_ascii_lowercase()) };
        let digits = rest[letters..].bytes().take_while(u8::is_ascii_digit).count();
        let number = || rest[letters..letters + digits].parse::<u32>().ok();
        let kind = match letters {
            0 => Kind::Number(number()? as usize),
            1 => Point::parse(&format!("{}{}", &rest[..1], number()?)).map_or(Kind::OffBoard, Kind::Move),
            _ => (digits == 0).then_some(Kind::Move(Point::PASS))?,
        };
        kinds.push((kind, at, at + letters + digits));
        at += letters + digits;
    }
    Some(kinds)
}

fn kind_of_word(word: &str) -> Kind<'static> {
    let letters = word.bytes().take_while(u8::is_ascii_lowercase).count();
    if letters > 2 || (letters == 2 && word.len() == 2) { Kind::Prose } else { Kind::Unknown }
}
