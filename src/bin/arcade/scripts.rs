//! The splitter finds where each JSON object of a stream ends, whether it takes one line or is indented over many. A
//! parser could do that too, but would not find its way to the next object after a broken one.

use std::io;

pub struct Script {
    /// The script starts on this line, counted from 1.
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Splitter {
    /// This object's end has not come yet.
    pending: Option<Script>,
    depth: usize,
    /// The array around the objects began on this line, while one is open.
    array: Option<usize>,
    follows_object: bool,
}

impl Splitter {
    pub fn pending_bytes(&self) -> usize {
        self.pending.as_ref().map_or(0, |script| script.text.len())
    }

    /// Hands each script that ends on this line to `found`, well formed or not.
    pub fn split(
        &mut self,
        number: usize,
        mut line: &str,
        found: &mut impl FnMut(Script) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.is_abandoned_by(line) {
            self.take_pending().map(&mut *found).transpose()?;
        }
        loop {
            if self.pending.is_none() {
                line = line.trim_start_matches(|c| self.skips(c, number));
                if line.is_empty() {
                    return Ok(());
                } else if !line.starts_with('{') {
                    // An array that began on this line is a part of the same fault.
                    self.array.take_if(|start| *start == number);
                    return found(Script { line: number, text: line.into() });
                }
            }
            let end = self.end_in(line);
            let (part, rest) = line.split_at(end.unwrap_or(line.len()));
            self.pending.get_or_insert(Script { line: number, text: String::new() }).text += part;
            if end.is_none() {
                return Ok(());
            }
            self.take_pending().map(&mut *found).transpose()?;
            line = rest;
        }
    }

    /// Gives the object and the array that were left open, if any were.
    pub fn finish(self) -> impl Iterator<Item = Script> {
        self.pending.into_iter().chain(self.array.map(|line| Script { line, text: "[".into() }))
    }

    fn take_pending(&mut self) -> Option<Script> {
        (self.depth, self.follows_object) = (0, true);
        self.pending.take()
    }

    /// Tells whether `c` may stand between objects here. They may be the members of an array.
    fn skips(&mut self, c: char, line: usize) -> bool {
        match c {
            '[' if self.array.is_none() => self.array = Some(line),
            ']' if self.array.is_some() => self.array = None,
            ',' if self.follows_object => self.follows_object = false,
            _ => return c.is_whitespace() || c == '\u{feff}',
        }
        true
    }

    /// Inside a script an object stands only after a name, and none holds a `game`. Any other begins the next script.
    fn is_abandoned_by(&self, line: &str) -> bool {
        let wants_value = |script: &Script| script.text.trim_end().ends_with(':');
        line.trim_start().starts_with('{')
            && (line.contains("\"game\"") || !self.pending.as_ref().is_some_and(wants_value))
    }

    /// Gives the length of `line` up to the brace that closes the object. A string never goes on past its line.
    fn end_in(&mut self, line: &str) -> Option<usize> {
        let (mut in_string, mut escaped) = (false, false);
        let end = line.bytes().position(|byte| {
            match byte {
                b'"' if !escaped => in_string = !in_string,
                b'{' if !in_string => self.depth += 1,
                b'}' if !in_string => self.depth -= 1,
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
            self.depth == 0
        })?;
        Some(end + 1)
    }
}
