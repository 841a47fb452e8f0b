//! The reader of rare files as a Worker's wasm program.
//!
//! The host writes a line of JSON and then a file into `inbox(length)`, and calls `ask()`. That calls `env.progress` as it
//! goes, and then `env.reply` with a line of JSON and the file as text, or `env.refuse` with a `Text` in JSON.
//! `web/services/reader.ts` describes the two lines.

#![allow(unsafe_code)]

use gomoku_files::encoding::{self, CHOICES, Decoded, Preferences};
use gomoku_files::read as read_file;
use serde_json::{Value, json};
// The library brings the allocator.
use arcade_core::text::{Key, Text};
use pocket_arcade as _;
use std::cell::RefCell;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn progress(percent: usize);
    fn reply(text: *const u8, length: usize);
    fn refuse(text: *const u8, length: usize);
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn ask() {
    let read = answer(&INBOX.take());
    let tell = if read.is_ok() { reply } else { refuse };
    let text = read.unwrap_or_else(|reason| json!(reason).to_string());
    // SAFETY: the host only reads these bytes, and has copied them by the time it returns.
    unsafe { tell(text.as_ptr(), text.len()) }
}

fn answer(question: &[u8]) -> Result<String, Text> {
    let mut parts = question.splitn(2, |&byte| byte == b'\n');
    let wishes = serde_json::from_str::<Value>(&String::from_utf8_lossy(parts.next().unwrap_or_default()))
        .unwrap_or(Value::Null);
    let chosen = wishes["encoding"].as_str().filter(|name| !name.is_empty()).map(encoding::named).transpose()?;
    let preferences =
        Preferences::new(chosen, wishes["languages"].as_array().into_iter().flatten().filter_map(Value::as_str));
    let Decoded { mut text, encoding, doubt } =
        read_file(parts.next().unwrap_or_default(), preferences, &mut |percent| progress(percent))?;

    let label = |name: &str, key: Key| json!([name, Text::key(key).arg(name)]);
    let mut choices: Vec<Value> = CHOICES.iter().map(|(choice, key)| label(choice.name(), *key)).collect();
    if CHOICES.iter().all(|(choice, _)| *choice != encoding) {
        choices.push(json!([encoding.name(), encoding.name()]));
    }
    let decoding = json!({ "encoding": encoding.name(), "doubt": doubt, "choices": choices });
    text.insert_str(0, &(decoding.to_string() + "\n"));
    Ok(text)
}

fn main() {}
