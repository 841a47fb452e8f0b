//! The page's wasm and its host (`web/host/wasm.ts`) exchange JSON text. The first message holds the facts of the
//! page; each later one is an input, answered with effects.

#![allow(unsafe_code)]

use game_api::Storage;
use picture::{Display, Picture};
use serde::de::DeserializeOwned;
use shell::App;
use shell::boundary::{Effect, Input, Message, Page, StorageRequest};
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn arcade_effects(text: *const u8, length: usize);
    /// The host puts its answer in the inbox.
    fn arcade_storage(text: *const u8, length: usize);
    fn arcade_panic(text: *const u8, length: usize);
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn tell(import: unsafe extern "C" fn(*const u8, usize), text: &str) {
    // SAFETY: the host only reads these bytes, and only during the call.
    unsafe { import(text.as_ptr(), text.len()) }
}

/// Reading by way of a `Value` takes less code for each type than reading the text into it.
fn take_inbox<T: DeserializeOwned>() -> Option<T> {
    T::deserialize(&serde_json::from_str::<serde_json::Value>(str::from_utf8(&INBOX.take()).ok()?).ok()?).ok()
}

/// Makes room for `length` bytes, which the host then writes.
#[unsafe(no_mangle)]
extern "C" fn arcade_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn arcade_send() {
    APP.with_borrow_mut(|app| match app {
        Some(app) => report(&take_inbox().map_or(Vec::new(), |message| app.handle(message))),
        None => {
            let (arcade, home) = crate::program();
            *app = take_inbox::<Page>().map(|page| App::new(arcade, home, Box::new(HostStorage), page));
        }
    });
}

fn report(effects: &[Effect]) {
    tell(arcade_effects, &serde_json::to_string(effects).unwrap_or_default());
}

/// `Input::Frame` without the JSON. True, in place of effects, for those of a game in motion: draw, and come again.
#[unsafe(no_mangle)]
extern "C" fn arcade_frame(now: f64, time: f64) -> bool {
    let message = Message { now, time, input: Input::Frame };
    let effects = APP.with_borrow_mut(|app| app.as_mut().map(|app| app.handle(message))).unwrap_or_default();
    let in_motion = matches!(effects[..], [Effect::Draw, Effect::Wake(Some(0))]);
    if !in_motion {
        report(&effects);
    }
    in_motion
}

pub fn with_frame(draw: impl FnOnce(&Picture, &Display)) {
    APP.with_borrow(|app| app.as_ref().map(App::frame).map(|(picture, display)| draw(picture, display)));
}

/// Replaces miniquad's hook, which only logs.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| tell(arcade_panic, &panic.to_string())));
}

struct HostStorage;

fn storage<T: DeserializeOwned>(request: StorageRequest) -> Option<T> {
    tell(arcade_storage, &serde_json::to_string(&request).unwrap_or_default());
    take_inbox()
}

impl Storage for HostStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage(StorageRequest::Get { key: key.into() })
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        storage(StorageRequest::Set { key: key.into(), value: value.into() }) == Some(true)
    }

    fn remove(&mut self, key: &str) {
        storage::<bool>(StorageRequest::Remove { key: key.into() });
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        storage(StorageRequest::Keys { prefix: prefix.into() }).unwrap_or_default()
    }
}
