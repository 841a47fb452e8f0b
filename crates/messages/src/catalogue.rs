//! The English messages: those of `assets/lang` and of each `assets/*/lang`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use syn::LitStr;

type Messages = BTreeMap<String, String>;

fn read() -> Result<Messages, String> {
    let assets = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let folders = fs::read_dir(&assets).map_err(|cause| cause.to_string())?.flatten().map(|entry| entry.path());
    let mut messages = Messages::new();
    for file in folders.chain([assets]).map(|folder| folder.join("lang/en.json")).filter(|file| file.is_file()) {
        let text = fs::read_to_string(&file).map_err(|cause| format!("{}: {cause}", file.display()))?;
        let parsed: Messages = serde_json::from_str(&text).map_err(|cause| format!("{}: {cause}", file.display()))?;
        messages.extend(parsed);
    }
    Ok(messages)
}

/// An editor keeps this process alive, so a miss reads the files again before it counts.
fn find<T>(key: &LitStr, search: impl Fn(&Messages) -> Option<T>) -> syn::Result<T> {
    thread_local!(static KNOWN: RefCell<Messages> = const { RefCell::new(Messages::new()) });
    KNOWN.with_borrow_mut(|known| {
        if let Some(found) = search(known) {
            return Ok(found);
        }
        *known = read().map_err(|cause| syn::Error::new(key.span(), cause))?;
        search(known).ok_or_else(|| syn::Error::new(key.span(), "no `lang/en.json` in `assets` has this message"))
    })
}

pub fn wording(key: &LitStr) -> syn::Result<String> {
    let name = key.value();
    find(key, |messages| messages.get(&name).cloned())
}

/// Succeeds if some key fits `pattern`, in which `{}` stands for any one word.
pub fn has_family(pattern: &LitStr) -> syn::Result<()> {
    let text = pattern.value();
    let fits = |key: &String| {
        key.split('.').count() == text.split('.').count()
            && key.split('.').zip(text.split('.')).all(|(word, wanted)| wanted == "{}" || word == wanted)
    };
    find(pattern, |messages| messages.keys().any(fits).then_some(()))
}
