//! Files of the site that a setting names, as `skin=cat` names `skins/cat.png`.
//!
//! Rules read no files, so whoever opens a game first attaches the file that it wants. The setting's canonical value
//! then has a digest too, as in `cat.1a2b3c4d`, and a record is never played with a file other than its own.

use crate::AttachmentError;
use crate::text::{Text, text};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use ts_rs::TS;

pub const MAX_BYTES: usize = 1_000_000;
pub const LONGEST_NAME: usize = 40;

/// One kind of such file.
pub struct Attachment {
    pub folder: &'static str,
    pub extension: &'static str,
    /// These files come with the arcade. The folder has a `template` too.
    pub samples: &'static [&'static str],
    pub read: fn(&[u8]) -> Result<Contents, Text>,
}

#[derive(Clone)]
pub struct Contents {
    /// Checksum of the parts of the file that affect play.
    pub digest: u32,
    pub value: Rc<dyn Any>,
}

thread_local! {
    /// The files stand by their paths, the latest last. A file that could not be had or read stands here with the reason.
    static ATTACHED: RefCell<Vec<(String, Result<Contents, AttachmentError>)>> = const { RefCell::new(Vec::new()) };
}

/// A file that has to be attached before a game can be opened.
#[derive(Clone)]
pub struct Wanted {
    pub setting: &'static str,
    pub kind: &'static Attachment,
    pub name: String,
}

impl Wanted {
    pub fn path(&self) -> String {
        self.kind.path(&self.name)
    }

    /// Takes the file, or why there is none. A fault is given back, and told to every game that names the file.
    pub fn attach(&self, file: Result<&[u8], Text>) -> Result<(), AttachmentError> {
        let refused = |reason| AttachmentError::Refused { path: self.path().into(), reason };
        let contents = match file {
            Err(cause) => Err(AttachmentError::Unfetched { path: self.path().into(), cause }),
            Ok(bytes) if bytes.len() > MAX_BYTES => Err(refused(text!("attachment.too_large").arg(1))),
            Ok(bytes) => (self.kind.read)(bytes).map_err(refused),
        };
        ATTACHED.with_borrow_mut(|attached| attached.push((self.path(), contents.clone())));
        contents.map(drop)
    }
}

/// A file as the host has fetched it.
#[derive(Clone, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct SiteFile {
    pub path: String,
    pub base64: String,
    /// Why it could not be fetched.
    pub failure: Option<String>,
}

impl SiteFile {
    pub fn attach(&self, wanted: &Wanted) -> Result<(), AttachmentError> {
        let bytes = STANDARD.decode(&self.base64).unwrap_or_default();
        wanted.attach(self.failure.as_ref().map_or(Ok(&bytes), |cause| Err(Text::plain(cause))))
    }
}

impl Attachment {
    pub fn path(&self, name: &str) -> String {
        [self.folder, "/", name, ".", self.extension].concat()
    }

    /// Reads a value's name and digest. A name is one word, so it can be no address and leave no folder.
    pub fn parse<'a>(&self, value: &'a str) -> Option<(&'a str, Option<u32>)> {
        let (name, ending) = value.split_once('.').unwrap_or((value, self.extension));
        let digest = u32::from_str_radix(ending, 16).ok().filter(|_| ending.len() == 8);
        let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let has_ending = digest.is_some() || ending.eq_ignore_ascii_case(self.extension);
        (is_word && has_ending && (1..=LONGEST_NAME).contains(&name.len())).then_some((name, digest))
    }

    /// The latest file of this name that has the digest, or else the latest of any.
    fn find(&self, name: &str, digest: Option<u32>) -> Option<Result<Contents, AttachmentError>> {
        let path = self.path(name);
        ATTACHED.with_borrow(|attached| {
            let named = || {
                attached.iter().rev().filter(|(attached_path, _)| *attached_path == path).map(|(_, contents)| contents)
            };
            named()
                .find(|file| file.as_ref().is_ok_and(|contents| Some(contents.digest) == digest))
                .or(named().next())
                .cloned()
        })
    }

    /// The name in `value`, if nothing was attached for it yet.
    pub fn unattached<'a>(&self, value: &'a str) -> Option<&'a str> {
        self.parse(value).filter(|(name, _)| self.find(name, None).is_none()).map(|(name, _)| name)
    }

    pub(super) fn canonical(&self, value: &str) -> Option<String> {
        let (name, digest) = self.parse(value)?;
        let digest = digest.or_else(|| Some(self.find(name, None)?.ok()?.digest));
        Some(digest.map_or_else(|| name.into(), |digest| format!("{name}.{digest:08x}")))
    }

    /// What a setting's canonical `value` names, for the rules. `None` if it names nothing.
    pub fn contents<T: Any>(&self, value: &str) -> Result<Option<Rc<T>>, AttachmentError> {
        let Some((name, digest)) = self.parse(value) else { return Ok(None) };
        self.contents_of(name, digest.ok_or_else(|| self.absence(name))?)
    }

    pub(super) fn contents_of<T: Any>(&self, name: &str, digest: u32) -> Result<Option<Rc<T>>, AttachmentError> {
        match self.find(name, Some(digest)) {
            Some(Ok(found)) if found.digest == digest => Ok(found.value.downcast().ok()),
            _ => Err(self.absence(name)),
        }
    }

    /// Explains why the file that a game wants is not among those attached under its name.
    fn absence(&self, name: &str) -> AttachmentError {
        match self.find(name, None) {
            Some(Ok(_)) => AttachmentError::Changed { path: self.path(name).into() },
            Some(Err(fault)) => fault,
            None => AttachmentError::Missing { path: self.path(name).into() },
        }
    }
}

/// Lets the files that did not come be asked for again.
pub fn forget_failed_downloads() {
    ATTACHED.with_borrow_mut(|attached| {
        attached.retain(|(_, contents)| !matches!(contents, Err(AttachmentError::Unfetched { .. })));
    });
}
