//! The Gomoku engine as a Worker's wasm program.
//!
//! The host writes a request as UTF-8 into `inbox(length)` and calls `ask()`, which calls `env.reply` once before it
//! returns. A request that cannot be read gets an empty reply.

#![allow(unsafe_code)]

use pocket_arcade::games::gomoku::engine::Engine;
use pocket_arcade::games::gomoku::engine::message::Request;
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Milliseconds from any fixed moment.
    safe fn now() -> f64;
    fn reply(text: *const u8, length: usize);
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(|| now()));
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
    let request = INBOX.with_borrow(|inbox| Request::parse(str::from_utf8(inbox).ok()?));
    let answer = request.map(|request| ENGINE.with_borrow_mut(|engine| engine.answer(&request)).to_string());
    let text = answer.unwrap_or_default();
    // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
    unsafe { reply(text.as_ptr(), text.len()) }
}

fn main() {}
