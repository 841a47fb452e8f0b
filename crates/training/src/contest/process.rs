//! An engine's process is spoken to in lines.

use crate::error::Fault;
use crate::lines;
use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// An engine gets this long to end by itself.
const QUIT_TIME: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    /// This line asks the engine to end.
    quit: &'static str,
}

/// Splits a command as a shell would, but keeps the backslashes of a Windows path. A file's name is one word as it stands.
fn words_of(command: &str) -> Option<Vec<String>> {
    /// No argument can hold this, so it carries a backslash past the splitter.
    const KEPT: &str = "\0";
    if Path::new(command).is_file() {
        return Some(vec![command.into()]);
    }
    let (mut hidden, mut rest) = (String::new(), command);
    while let Some((before, after)) = rest.split_once('\\') {
        let is_escape = !cfg!(windows) && after.starts_with([' ', '"', '\'', '\\', '$', '`']);
        let (escaped, after) = after.split_at(is_escape.into());
        hidden.extend([before, if is_escape { "\\" } else { KEPT }, escaped]);
        rest = after;
    }
    Some(shlex::split(&(hidden + rest))?.iter().map(|word| word.replace(KEPT, "\\")).collect())
}

impl Process {
    /// The engine's lines are cut just past `longest_line` bytes.
    pub fn start(command: &str, longest_line: usize, quit: &'static str) -> Result<Self, Fault> {
        let words = words_of(command).filter(|words| !words.is_empty()).ok_or(Fault::NoCommand)?;
        let child = Command::new(&words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(Fault::Launch)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("piped streams");
        let output = lines::in_background(|| Some(BufReader::new(output)), longest_line, |_| {});
        Ok(Self { child, input, output, quit })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.input.write_all(lines.as_bytes()).map_err(|_| Fault::Exited)
    }

    /// Skips lines until `read` makes something of one.
    pub fn receive<T>(&self, timeout: Duration, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        let deadline = Instant::now() + timeout;
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            let line = left.and_then(|left| self.output.recv_timeout(left)).map_err(|cause| match cause {
                RecvTimeoutError::Timeout => Fault::Silent(timeout),
                RecvTimeoutError::Disconnected => Fault::Exited,
            })?;
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each step fails only if the engine has gone already.
        self.send(self.quit).and_then(|()| self.receive(QUIT_TIME, |_| None::<()>)).ok();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
