//! The exports that every program of figures has.
//!
//! The host writes a text into `inbox(length)` and calls an export, which gives `env.reply` a `FigureReply` as JSON.
//! Numbers come as arguments.

use arcade_core::attachment::SiteFile;
use arcade_core::parse_colour;
use arcade_core::text::Text;
use figure::boundary::{FigureReply, Place};
use figure::{Answer, FigureService};
use picture::Palette;
use serde::Serialize;
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn reply(bytes: *const u8, length: usize);
    /// Takes a `Text` as JSON, and leaves its words in the inbox.
    fn translate(bytes: *const u8, length: usize);
}

thread_local! {
    pub static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SERVICE: RefCell<FigureService> = RefCell::new(FigureService::new(words));
}

fn received() -> String {
    String::from_utf8_lossy(&INBOX.take()).into()
}

pub fn words(text: &Text) -> String {
    if let Some(plain) = text.as_plain() {
        return plain.into();
    }
    let json = encoded(text);
    // SAFETY: the host only reads these bytes, and calls no export but `inbox`.
    unsafe { translate(json.as_ptr(), json.len()) };
    received()
}

pub fn encoded(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).unwrap_or_default()
}

pub fn answer(ask: &dyn Fn(&mut FigureService, &str) -> Answer) {
    let answer = SERVICE.with_borrow_mut(|service| ask(service, &received()));
    let json = encoded(&FigureReply::from(answer));
    // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
    unsafe { reply(json.as_ptr(), json.len()) }
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn figure_go(variation: u32, at: u32) {
    answer(&|service, _| service.go(Place { variation, at }));
}

/// The text is the colours of a `Palette` in its order, parted by commas. An empty one stands for the colours of an
/// article.
#[unsafe(no_mangle)]
extern "C" fn figure_draw(width: f32, height: f32, ratio: f32) {
    answer(&|service, colours| {
        let mut given = colours.split(',').map(parse_colour);
        let given = Palette::of([(); 6].map(|()| given.next().flatten().unwrap_or_default()));
        service.draw(width, height, ratio, if colours.is_empty() { Palette::of_article() } else { given })
    });
}

/// The text is a `SiteFile` in lines: its path, its bytes in base64, and any failure. A figure thus links no reader of JSON.
#[unsafe(no_mangle)]
extern "C" fn figure_attach() {
    answer(&|service, text| {
        let mut lines = text.splitn(3, '\n').map(String::from);
        service.files.extend(lines.next().zip(lines.next()).map(|(path, base64)| SiteFile {
            path,
            base64,
            failure: lines.next(),
        }));
        Ok(FigureReply::Nothing)
    });
}
