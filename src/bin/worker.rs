//! A game's engine as a Worker's wasm program. The Cargo feature of one engine chooses it.
//!
//! The host writes a question as UTF-8 into `inbox(length)` and calls `ask()`, which calls `env.reply` once before it
//! returns. A question that cannot be read gets an empty reply.

#![allow(unsafe_code)]

use arcade_core::Engine;
use pocket_arcade::ENGINES;
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Gives milliseconds from any fixed moment.
    safe fn now() -> f64;
    fn reply(text: *const u8, length: usize);
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Box<dyn Engine>> = RefCell::new((ENGINES[0].start)(|| now()));
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: u32) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length as usize, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn ask() {
    let question = String::from_utf8(INBOX.take()).unwrap_or_default();
    let text = ENGINE.with_borrow_mut(|engine| engine.reply(&question)).unwrap_or_default();
    // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
    unsafe { reply(text.as_ptr(), text.len()) }
}

fn main() {}
