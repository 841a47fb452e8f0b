//! Both ends of an engine's protocol read lines on another thread, so that they can think or time out meanwhile.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};

/// A line of over `longest` bytes is cut just past that limit, so that it is still refused.
fn read_line(input: &mut impl BufRead, longest: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(longest as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > longest && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Gives the lines of the input that `open` returns. The reading thread shows each line to `overhear` at once.
pub fn in_background<R: BufRead>(
    open: impl FnOnce() -> Option<R> + Send + 'static,
    longest: usize,
    overhear: fn(&str),
) -> Receiver<String> {
    // The channel has room for a full board's lines, so that what follows them is overheard too.
    let (sender, lines) = mpsc::sync_channel(512);
    std::thread::spawn(move || {
        let Some(mut input) = open() else { return };
        while let Ok(Some(line)) = read_line(&mut input, longest) {
            overhear(&line);
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}
