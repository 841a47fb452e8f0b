//! Words and buttons as data. The host renders each kind as real elements (`web/ui/controls.tsx`).
//! Using a control sends its `name`, with its value as text, to the shell and then to `View::command`.

use crate::text::Text;
use jzon::{JsonValue, array};

/// Boxed for the same reason as `Text`.
#[derive(Clone, Debug, PartialEq)]
pub struct Control(Box<JsonValue>);

impl Control {
    pub fn new(kind: &str, name: &str, label: Text) -> Self {
        Self::of_kind(kind).with("name", name).with("label", label)
    }

    fn of_kind(kind: &str) -> Self {
        Self(Box::new(JsonValue::new_object())).with("kind", kind)
    }

    pub fn button(name: &str, label: Text) -> Self {
        Self::new("button", name, label)
    }

    pub fn heading(text: Text) -> Self {
        Self::new("heading", "", text)
    }

    pub fn paragraph(text: Text) -> Self {
        Self::new("paragraph", "", text)
    }

    /// Controls side by side, wrapping where they must.
    pub fn row(controls: Vec<Control>) -> Self {
        Self::of_kind("row").with("controls", controls)
    }

    /// Names with their values.
    pub fn table(rows: Vec<(Text, Text)>) -> Self {
        let rows: Vec<JsonValue> = rows.into_iter().map(|(name, value)| array![name, value]).collect();
        Self::of_kind("table").with("rows", rows)
    }

    /// One of `options`, each a value and its label.
    pub fn choice(name: &str, label: Text, options: Vec<(String, Text)>, value: &str) -> Self {
        let options: Vec<JsonValue> = options.into_iter().map(|(value, label)| array![value, label]).collect();
        Self::new("choice", name, label).with("options", options).value(value)
    }

    /// A slider from 0 to `max`.
    pub fn slider(name: &str, label: Text, value: u32, max: u32) -> Self {
        Self::new("slider", name, label).with("max", max).value(&value.to_string())
    }

    /// A line of text, sent when the user leaves it.
    pub fn text(name: &str, label: Text, value: &str) -> Self {
        Self::new("text", name, label).value(value)
    }

    /// A field to type or paste into, and a button, `submit`, that sends its text.
    pub fn entry(name: &str, label: Text, submit: Text) -> Self {
        Self::new("entry", name, label).with("submit", submit)
    }

    /// A button that picks a file and sends its text.
    pub fn file(name: &str, label: Text) -> Self {
        Self::new("file", name, label)
    }

    /// Read-only text with a button that copies it.
    pub fn output(name: &str, label: Text, text: &str) -> Self {
        Self::new("output", name, label).value(text)
    }

    /// A link of the arcade, `?query#fragment`, shown whole in a read-only field with a button that shares it.
    pub fn link(name: &str, label: Text, link: &str) -> Self {
        Self::new("link", name, label).value(link)
    }

    /// A link of the arcade as a QR code.
    pub fn qr_code(label: Text, link: &str) -> Self {
        Self::new("qr", "", label).value(link)
    }

    /// What a button sends, or what a field shows.
    pub fn value(self, value: &str) -> Self {
        self.with("value", value)
    }

    /// An icon of `web/ui/icons.tsx`. Where room is short it stands in for the label.
    pub fn icon(self, name: &str) -> Self {
        self.with("icon", name)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.with("disabled", !enabled)
    }

    /// The button that most people want. In a sheet it takes the focus.
    pub fn primary(self) -> Self {
        self.with("primary", true)
    }

    /// Makes a button a toggle.
    pub fn pressed(self, pressed: bool) -> Self {
        self.with("pressed", pressed)
    }

    pub fn with(mut self, field: &str, value: impl Into<JsonValue>) -> Self {
        self.0[field] = value.into();
        self
    }
}

impl From<Control> for JsonValue {
    fn from(control: Control) -> Self {
        *control.0
    }
}

/// A dialog over the game. Its close button, and Escape, send the command `close`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: Text,
    pub controls: Vec<Control>,
}
