//! The exports that make pictures of a figure, which only the wasm with every game has.

use super::bridge::{INBOX, answer, encoded, words};
use figure::GifHost;
use figure::boundary::GifRequest;
use picture::{Colour, Line, Typesetter};
use std::io::{self, BufWriter, Write};

/// The host gets a GIF in parts of this many bytes.
const GIF_PART_BYTES: usize = 1 << 18;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Takes a `GifRequest` as JSON.
    fn gif_request(bytes: *const u8, length: usize);
    fn gif_part(bytes: *const u8, length: usize);
}

fn request(request: GifRequest) {
    let json = encoded(&request);
    // SAFETY: the host only reads these bytes, and calls no export but `inbox`.
    unsafe { gif_request(json.as_ptr(), json.len()) }
}

struct HostFonts;

impl Typesetter for HostFonts {
    fn typeset(&mut self, line: &Line, colour: Colour, width: u32, height: u32) -> Vec<u8> {
        request(GifRequest::Typeset { line: line.clone(), colour: colour.css(), width, height });
        INBOX.take()
    }
}

struct HostFile;

impl Write for HostFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
        unsafe { gif_part(bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The text is the width.
#[unsafe(no_mangle)]
extern "C" fn picture_svg(is_dark: bool) {
    answer(&|service, width| service.picture(width, is_dark));
}

/// The text is the width.
#[unsafe(no_mangle)]
extern "C" fn picture_gif(is_dark: bool, from: u32, to: u32) {
    answer(&|service, width| {
        let out = &mut BufWriter::with_capacity(GIF_PART_BYTES, HostFile);
        let progress = &|percent| request(GifRequest::Progress { percent });
        service.gif(width, is_dark, from..=to, GifHost { words: &words, typesetter: &mut HostFonts, out, progress })
    });
}

#[unsafe(no_mangle)]
extern "C" fn picture_steps() {
    answer(&|service, _| service.draw_ahead());
}
