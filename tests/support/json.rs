//! Short ways to read the JSON that a test is given.

// Several test crates include this file, and each uses a part of it.
#![allow(dead_code)]

use serde_json::Value;

pub trait Json {
    /// Gives a string without its quotation marks, and any other value as JSON.
    fn text(&self) -> String;
    /// Gives nothing unless this is an array.
    fn members(&self) -> std::slice::Iter<'_, Value>;
    /// Gives nothing unless this is an object.
    fn entries(&self) -> impl Iterator<Item = (&str, &Value)>;
    fn as_u32(&self) -> Option<u32>;

    fn len(&self) -> usize {
        self.members().len() + self.entries().count()
    }

    fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Json for Value {
    fn text(&self) -> String {
        arcade_core::script_word(self)
    }

    fn members(&self) -> std::slice::Iter<'_, Value> {
        self.as_array().map_or(&[][..], Vec::as_slice).iter()
    }

    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }

    fn as_u32(&self) -> Option<u32> {
        self.as_u64()?.try_into().ok()
    }
}

pub fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|cause| panic!("{cause}: {text}"))
}
