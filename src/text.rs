//! Words for people. Rust names a message and its arguments; `assets/lang` holds the wording.

use jzon::JsonValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// Shown as it is: a number, a point, or what a user typed.
    Plain(String),
    /// A key of the language files, and the values of its `{0}`, `{1}`, …
    Message(String, Vec<Text>),
}

impl Text {
    pub fn key(key: impl Into<String>) -> Self {
        Self::Message(key.into(), Vec::new())
    }

    /// The message whose key is `parts` joined by dots.
    pub fn path(parts: &[&str]) -> Self {
        Self::key(parts.join("."))
    }

    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
    }

    /// A user's input, shortened so that it cannot flood a message.
    pub fn quote(input: &str) -> Self {
        const LONGEST: usize = 40;
        match input.char_indices().nth(LONGEST) {
            Some((end, _)) => Self::Plain(format!("{}…", &input[..end])),
            None => Self::plain(input),
        }
    }

    /// A duration in ticks as `m:ss`, with up to two `decimals`.
    pub fn time(ticks: u32, decimals: u8) -> Self {
        let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
        Self::Plain(match decimals {
            0 => format!("{minutes}:{seconds:02}"),
            1 => format!("{minutes}:{seconds:02}.{}", ticks % 60 / 6),
            _ => format!("{minutes}:{seconds:02}.{:02}", ticks % 60 * 100 / 60),
        })
    }

    /// Adds the next argument.
    pub fn with(mut self, argument: Text) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push(argument);
        }
        self
    }

    /// Adds the next argument, as plain text.
    pub fn arg(self, argument: impl ToString) -> Self {
        self.with(Self::plain(argument))
    }

    pub fn is(&self, key: &str) -> bool {
        matches!(self, Self::Message(own, _) if own == key)
    }
}

/// Plain text is a string; a message is `[key, ...arguments]`.
impl From<Text> for JsonValue {
    fn from(text: Text) -> Self {
        match text {
            Text::Plain(text) => text.into(),
            Text::Message(key, arguments) => {
                Self::Array(std::iter::once(key.into()).chain(arguments.into_iter().map(Self::from)).collect())
            }
        }
    }
}

/// English, for the command line. In a browser the host translates, so the wording stays out of the wasm.
#[cfg(not(target_arch = "wasm32"))]
impl std::fmt::Display for Text {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        static ENGLISH: std::sync::LazyLock<JsonValue> = std::sync::LazyLock::new(|| {
            jzon::parse(include_str!("../assets/lang/en.json")).expect("assets/lang/en.json is JSON")
        });
        let (key, arguments) = match self {
            Self::Plain(text) => return out.write_str(text),
            Self::Message(key, arguments) => (key, arguments),
        };
        let mut pieces = ENGLISH[key.as_str()].as_str().unwrap_or(key).split('{');
        out.write_str(pieces.next().unwrap_or_default())?;
        for piece in pieces {
            let slot =
                piece.split_once('}').and_then(|(n, rest)| Some((arguments.get(n.parse::<usize>().ok()?)?, rest)));
            match slot {
                Some((argument, rest)) => write!(out, "{argument}{rest}")?,
                None => write!(out, "{{{piece}")?,
            }
        }
        Ok(())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl std::error::Error for Text {}
