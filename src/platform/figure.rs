//! Figures as a wasm program, for an iframe before Play and for Node. The Cargo features choose its games.
//!
//! The host writes a text into `inbox(length)` and calls a `figure_` export, which gives `env.reply` a `FigureReply` as
//! JSON. Numbers come as arguments, so that a figure downloads no reader of JSON. The `gif_` exports take RGBA pixels.

#![no_main]
#![allow(unsafe_code)]

use jzon::JsonValue;
use pocket_arcade::figure::boundary::FigureReply;
use pocket_arcade::figure::{Answer, Press};
use pocket_arcade::games::ILLUSTRATORS;
use pocket_arcade::link::parse_query;
use pocket_arcade::picture::Palette;
use pocket_arcade::sim::parse_colour;
use pocket_arcade::text::Text;
use pocket_arcade::wire::ToJson;
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn reply(bytes: *const u8, length: usize);
    /// Takes a `Text` as JSON, and leaves its words in the inbox.
    fn translate(bytes: *const u8, length: usize);
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PRESS: RefCell<Press> = RefCell::new(Press::new(ILLUSTRATORS, words));
}

fn give(bytes: &[u8]) {
    // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
    unsafe { reply(bytes.as_ptr(), bytes.len()) }
}

fn received() -> String {
    String::from_utf8_lossy(&INBOX.take()).into()
}

fn words(text: &Text) -> String {
    if let Some(plain) = text.as_plain() {
        return plain.into();
    }
    let json = encoded(text.to_json());
    // SAFETY: the host only reads these bytes, and calls no export but `inbox`.
    unsafe { translate(json.as_ptr(), json.len()) };
    received()
}

fn encoded(json: JsonValue) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A vector takes any write. `dump` would link the wording of every I/O error.
    let _ = json.write(&mut bytes);
    bytes
}

fn answer(ask: &dyn Fn(&mut Press, &str) -> Answer) {
    let answer = PRESS.with_borrow_mut(|press| ask(press, &received()));
    give(&encoded(FigureReply::from(answer).to_json()));
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// The text's first line is a query, with the parameters.
#[unsafe(no_mangle)]
extern "C" fn figure_read() {
    answer(&|press, text| {
        let (query, text) = text.split_once('\n').unwrap_or_default();
        press.read(text, &parse_query(query))
    });
}

#[unsafe(no_mangle)]
extern "C" fn figure_open(time: f64) {
    answer(&|press, link| press.open(link, time as u64));
}

#[unsafe(no_mangle)]
extern "C" fn figure_seek() {
    answer(&Press::seek);
}

#[unsafe(no_mangle)]
extern "C" fn figure_step() {
    answer(&Press::step);
}

/// The text is the colours of a `Palette` in its order, parted by commas.
#[unsafe(no_mangle)]
extern "C" fn figure_draw(width: f32, height: f32, ratio: f32) {
    answer(&|press, colours| {
        let mut colours = colours.split(',').map(parse_colour);
        press.draw(width, height, ratio, Palette::of([(); 6].map(|()| colours.next().flatten().unwrap_or_default())))
    });
}

#[cfg(feature = "tools")]
mod tools {
    use super::{INBOX, answer, give};
    use pocket_arcade::figure::boundary::FigureReply;
    use pocket_arcade::picture::Animation;
    use pocket_arcade::wire::FromJson;
    use std::cell::RefCell;

    thread_local! {
        static ANIMATION: RefCell<Option<Animation>> = const { RefCell::new(None) };
    }

    /// The text is a `SiteFile` as JSON.
    #[unsafe(no_mangle)]
    extern "C" fn figure_attach() {
        answer(&|press, json| {
            press.file = jzon::parse(json).ok().and_then(|json| FromJson::from_json(&json));
            Ok(FigureReply::Nothing)
        });
    }

    #[unsafe(no_mangle)]
    extern "C" fn figure_picture(is_dark: bool, is_film: bool) {
        answer(&|press, width| press.picture(width, is_dark, is_film));
    }

    #[unsafe(no_mangle)]
    extern "C" fn figure_film(from: u32, to: u32) {
        answer(&|press, _| press.film(from, to));
    }

    /// The inbox holds the samples.
    #[unsafe(no_mangle)]
    extern "C" fn gif_begin(width: u16, height: u16) {
        ANIMATION.set(Animation::new(width, height, &INBOX.take()).ok());
    }

    #[unsafe(no_mangle)]
    extern "C" fn gif_frame(centiseconds: u16) {
        let pushed =
            |mut animation: Animation| animation.push(&INBOX.take(), centiseconds).is_ok().then_some(animation);
        ANIMATION.set(ANIMATION.take().and_then(pushed));
    }

    /// Gives nothing if any part failed.
    #[unsafe(no_mangle)]
    extern "C" fn gif_finish() {
        ANIMATION.take().and_then(|animation| animation.finish().ok()).inspect(|bytes| give(bytes));
    }
}
