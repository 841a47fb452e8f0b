//! Words for people. Rust names a message and its arguments, and the language files in `assets` hold the wording.
//!
//! ```
//! use arcade_core::text::{Message, Text, text};
//!
//! #[derive(Clone, Debug, Message)]
//! enum Fault {
//!     #[message("record.too_long")]
//!     TooLong { limit: usize },
//! }
//!
//! assert_eq!(Text::from(Fault::TooLong { limit: 9 }), text!("record.too_long").arg(9));
//! assert_eq!(text!("page.setting.theme.{}", "dark").to_string(), "Dark");
//! ```
//!
//! A key that English lacks does not compile:
//!
//! ```compile_fail
//! arcade_core::text::text!("record.too_lnog");
//! ```

pub use messages::{Message, key, text};
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::ser::{Serialize, SerializeSeq, Serializer};
use std::fmt;
use ts_rs::TS;

/// The name of a message that the language files have. `key!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    #[doc(hidden)]
    pub const fn unchecked(name: &'static str) -> Self {
        Self(name)
    }
}

/// It is boxed, since hundreds of places pass one around, and a pointer takes the least code in wasm.
#[derive(Clone, Debug, PartialEq, Eq, TS)]
#[ts(type = "string | [string, ...Text[]]")]
pub struct Text(Box<Words>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    Plain(String),
    Message(String, Vec<Text>),
}

impl Text {
    pub fn key(key: Key) -> Self {
        Self::unchecked(key.0)
    }

    #[doc(hidden)]
    pub fn unchecked(key: &str) -> Self {
        Self::joined(&[key])
    }

    #[doc(hidden)]
    pub fn joined(parts_of_key: &[&str]) -> Self {
        Self::new(Words::Message(parts_of_key.concat(), Vec::new()))
    }

    /// The value is shown as it is: a number, a point, or what a user typed.
    pub fn plain(value: impl ToString) -> Self {
        Self::new(Words::Plain(value.to_string()))
    }

    fn new(words: Words) -> Self {
        Self(Box::new(words))
    }

    /// A user's input, shortened so that it cannot flood a message, and without the characters that command a terminal.
    pub fn quote(input: &str) -> Self {
        const LONGEST: usize = 40;
        let shown = |(index, c)| match c {
            _ if index == LONGEST => '…',
            '\t' | '\n' | '\r' => ' ',
            // Control characters, and the marks that turn the direction of what follows them.
            '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
            _ => c,
        };
        Self::plain(input.chars().take(LONGEST + 1).enumerate().map(shown).collect::<String>())
    }

    /// A duration in ticks as `m:ss`, with up to two `decimals`.
    pub fn time(ticks: u32, decimals: u8) -> Self {
        let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
        Self::plain(match decimals {
            0 => format!("{minutes}:{seconds:02}"),
            1 => format!("{minutes}:{seconds:02}.{}", ticks % 60 / 6),
            _ => format!("{minutes}:{seconds:02}.{:02}", ticks % 60 * 100 / 60),
        })
    }

    /// Adds the value of the message's next `{0}`, `{1}`, …
    pub fn with(mut self, argument: impl Into<Text>) -> Self {
        if let Words::Message(_, arguments) = self.0.as_mut() {
            arguments.push(argument.into());
        }
        self
    }

    /// Adds the next argument, as plain text.
    pub fn arg(self, argument: impl ToString) -> Self {
        self.with(Self::plain(argument))
    }

    /// This, then `second`, on one line.
    pub fn and(self, second: Text) -> Self {
        text!("shell.pair").with(self).with(second)
    }

    /// This text with `replacement` for each argument that is plainly `word`, however deep.
    pub fn replacing(self, word: &str, replacement: &Text) -> Self {
        match *self.0 {
            Words::Plain(plain) if plain == word => replacement.clone(),
            Words::Message(key, arguments) => arguments
                .into_iter()
                .fold(Self::unchecked(&key), |text, argument| text.with(argument.replacing(word, replacement))),
            plain => Self::new(plain),
        }
    }

    /// Gives this text in the words of a language file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn translate(&self, strings: &Strings) -> String {
        let (key, arguments) = match self.0.as_ref() {
            Words::Plain(text) => return text.clone(),
            Words::Message(key, arguments) => (key, arguments),
        };
        let mut pieces = strings.get(key).unwrap_or(key).split('{');
        let mut words = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let slot =
                piece.split_once('}').and_then(|(n, rest)| Some((arguments.get(n.parse::<usize>().ok()?)?, rest)));
            words += &slot.map_or_else(|| ["{", piece].concat(), |(argument, rest)| argument.translate(strings) + rest);
        }
        words
    }

    pub fn as_plain(&self) -> Option<&str> {
        if let Words::Plain(text) = self.0.as_ref() { Some(text) } else { None }
    }

    pub fn arguments(&self) -> &[Text] {
        if let Words::Message(_, arguments) = self.0.as_ref() { arguments } else { &[] }
    }
}

macro_rules! shown_as_it_is {
    ($($type:ty),*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Self {
                Self::plain(value)
            }
        }
    )*};
}

shown_as_it_is!(u8, u16, u32, u64, usize, i32, char, &str, String);

impl<T: Into<Text>> From<Box<T>> for Text {
    fn from(error: Box<T>) -> Self {
        (*error).into()
    }
}

/// Plain text is a string, and a message is `[key, ...arguments]`.
impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_ref() {
            Words::Plain(text) => text.serialize(serializer),
            Words::Message(key, arguments) => {
                let mut parts = serializer.serialize_seq(None)?;
                parts.serialize_element(key)?;
                arguments.iter().try_for_each(|argument| parts.serialize_element(argument))?;
                parts.end()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Text;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Text, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Text, A::Error> {
        let key: String = parts.next_element()?.ok_or_else(|| de::Error::missing_field("key"))?;
        let mut text = Text::unchecked(&key);
        while let Some(argument) = parts.next_element::<Text>()? {
            text = text.with(argument);
        }
        Ok(text)
    }
}

/// A language's wording, by key.
pub type Strings = std::collections::BTreeMap<String, String>;

/// The command line shows English. In a browser the host translates, so the wording stays out of the wasm.
#[cfg(not(target_arch = "wasm32"))]
impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: std::sync::LazyLock<Strings> = std::sync::LazyLock::new(|| {
            let files = serde_json::from_str::<Vec<Strings>>(include_str!(concat!(env!("OUT_DIR"), "/english.json")));
            files.expect("the macros have read the same files").into_iter().flatten().collect()
        });
        out.write_str(&self.translate(&ENGLISH))
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl std::error::Error for Text {}
