//! Words and buttons as data. The host renders each widget as real elements (`web/ui/controls.tsx`).

use super::{Art, Command, Icon, Opaque, Question};
use arcade_core::text::{Key, Text};
use picture::PixelArt;
use serde::Serialize;
use ts_rs::TS;

/// It is boxed for the same reason as `Text`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Control(pub Box<ControlParts>);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct ControlParts {
    pub widget: Widget,
    pub label: Text,
    /// This is the element's `data-button` or `name`.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Command>,
    /// This is what a field of text sends at every keystroke, so that nothing typed is lost with its sheet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub typing: Option<Command>,
    /// This is what a button sends, or what a field shows.
    pub value: String,
    /// This keeps one element, and so the focus, while its command changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identity: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<Icon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub art: Option<Art>,
    /// This is a tooltip, and the name for screen readers, where the label is not enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badge: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keys: Option<Vec<KeyCap>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pressed: Option<bool>,
    pub disabled: bool,
    pub primary: bool,
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", content = "value", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Widget {
    Button,
    Heading,
    Paragraph,
    /// This is a label with its keys, or with the icon of the touch button that the control is named after.
    Legend,
    Group {
        arrangement: Arrangement,
        controls: Vec<Control>,
    },
    /// This is a game on the menu: its Play, with the ways to its other modes.
    Tile {
        game: &'static str,
        modes: Vec<Control>,
    },
    /// This is a button with a row of medals, and maybe a game's poster. Those that were won are `current`.
    Medals {
        poster: Option<&'static str>,
        medals: Vec<Control>,
    },
    /// These are names with their values.
    Table {
        rows: Vec<(Text, Text)>,
    },
    /// Each option is a value and its label.
    Choice {
        options: Vec<(String, Text)>,
    },
    Number {
        min: String,
        max: String,
        step: String,
    },
    /// These are a few options, all in sight. Each has a label and a value, and may have art.
    Presets {
        options: Vec<Control>,
    },
    Slider {
        min: u32,
        max: u32,
    },
    Switch,
    Colour {
        default: &'static str,
    },
    /// This is a line of text, sent when the user leaves it.
    Text,
    /// This is a field that sends each change. Only the host has the words of a language, so the value is what was
    /// typed and then each of `terms` in words, one to a line.
    Search {
        terms: Vec<Text>,
    },
    /// This is a button at the end of a list, which also presses itself when it is scrolled into sight.
    More,
    /// This is a field to type or paste into, which starts with the control's value, and a button that sends its text.
    Entry {
        submit: Text,
    },
    /// This is a button that picks a file. It sends its text, or an image as `Command::Attach`.
    File,
    /// This is read-only text with a button that copies it. The text is `about` if there is one, and else the value.
    Output,
    /// This is a link of the arcade, shown whole in a read-only field with a button that shares it. `about` goes before
    /// it.
    Link,
    QrCode,
    /// This is the figure of a link, with the label as its headline, and buttons that save it as a picture and as a
    /// clip.
    Pictures {
        file_name: String,
        /// The picture's QR code leads to this link.
        course: String,
        /// This is the step at which the clip starts.
        from: u32,
    },
    /// This is an image of the site, by its path, which a press downloads.
    Template,
    /// These are bars from 0 to 100, the oldest first.
    Plot {
        heights: Vec<u32>,
    },
    /// This is a link of the arcade in an iframe of this size.
    Preview {
        width: String,
        height: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Arrangement {
    /// The controls stand side by side, and wrap where they must.
    Row,
    Column,
    Grid,
    /// These are small squares, as in a list of numbers.
    Cells,
    /// These are moves in a line, read as text is.
    Moves,
    /// These are other lines, set in under the move that they replace.
    Branches,
    /// This is one item of a list: its words, then its buttons.
    Item,
    /// These are steps one after another, the next among them primary.
    Ladder,
    /// These are the rows of a place, a name and a result.
    Standings,
    /// These are large pictures side by side, with their words below.
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct KeyCap {
    /// This is a `KeyboardEvent.code`.
    pub code: String,
    /// This is what the key typed when the player chose it; empty for a default.
    pub label: String,
}

impl Control {
    /// Gives a control that sends nothing.
    pub fn new(widget: Widget, label: Text) -> Self {
        Self(Box::new(ControlParts {
            widget,
            label,
            name: String::new(),
            command: None,
            typing: None,
            value: String::new(),
            identity: None,
            icon: None,
            art: None,
            title: None,
            about: None,
            badge: None,
            keys: None,
            pressed: None,
            disabled: false,
            primary: false,
            current: false,
        }))
    }

    /// Gives a control that sends `command`, with its value.
    pub fn field(widget: Widget, command: Command, label: Text) -> Self {
        let mut control = Self::new(widget, label);
        (control.0.name, control.0.command) = (command.element_name(), Some(command));
        control
    }

    pub fn button(command: Command, label: Text) -> Self {
        Self::field(Widget::Button, command, label)
    }

    /// Gives a button with an icon, labelled by the string `key`. Where room is short the icon stands in for the label.
    pub fn tool(command: Command, key: Key, icon: Icon) -> Self {
        Self::button(command, Text::key(key)).icon(icon)
    }

    pub fn heading(text: Text) -> Self {
        Self::new(Widget::Heading, text)
    }

    pub fn paragraph(text: Text) -> Self {
        Self::new(Widget::Paragraph, text)
    }

    pub fn group(arrangement: Arrangement, controls: Vec<Control>) -> Self {
        Self::new(Widget::Group { arrangement, controls }, Text::plain(""))
    }

    pub fn row(controls: Vec<Control>) -> Self {
        Self::group(Arrangement::Row, controls)
    }

    pub fn choice(command: Command, label: Text, options: Vec<(String, Text)>, value: &str) -> Self {
        let known = options.iter().find(|(option, _)| option == value).or(options.first());
        let value = known.map(|(option, _)| option.clone()).unwrap_or_default();
        Self::field(Widget::Choice { options }, command, label).value(&value)
    }

    pub fn slider(command: Command, label: Text, value: u32, max: u32) -> Self {
        Self::field(Widget::Slider { min: 0, max }, command, label).value(&value.to_string())
    }

    /// Gives something to take away, in an element called `name`.
    pub fn output(widget: Widget, name: &str, label: Text, value: &str) -> Self {
        let mut control = Self::new(widget, label).value(value);
        control.0.name = name.into();
        control
    }

    /// Makes a button ask the message `key` first, because what it does cannot be undone.
    pub fn asking(mut self, key: Key) -> Self {
        let (words, label) = (Text::key(key), self.0.label.clone());
        self.0.command =
            self.0.command.take().map(|command| Command::Ask(Box::new(Question { words, label, command })));
        self
    }

    pub fn typing(mut self, command: Command) -> Self {
        self.0.typing = Some(command);
        self
    }

    pub fn value(mut self, value: &str) -> Self {
        self.0.value = value.into();
        self
    }

    pub fn identity(mut self, identity: &'static str) -> Self {
        self.0.identity = Some(identity);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    pub fn art(mut self, art: PixelArt) -> Self {
        self.0.art = Some(Art::of(art));
        self
    }

    pub fn title(mut self, title: Text) -> Self {
        self.0.title = Some(title);
        self
    }

    pub fn about(mut self, about: Text) -> Self {
        self.0.about = Some(about);
        self
    }

    pub fn badge(mut self, badge: Option<Text>) -> Self {
        self.0.badge = badge;
        self
    }

    pub fn keys(mut self, keys: &[KeyCap]) -> Self {
        self.0.keys = Some(keys.into());
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.disabled = !enabled;
        self
    }

    /// Marks the button that most people want. In a sheet it takes the focus.
    pub fn primary(mut self) -> Self {
        self.0.primary = true;
        self
    }

    /// Makes a button a toggle, or sets a switch.
    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    /// Marks the item of a list that is on screen now.
    pub fn current(mut self, current: bool) -> Self {
        self.0.current = current;
        self
    }
}

/// An enum with this trait holds commands that the host sends to a view as `Command::Game`.
pub trait GameCommand: Serialize + Sized {
    fn sent(self) -> Command {
        Command::Game(Opaque::of(&self))
    }

    fn tool(self, key: Key, icon: Icon) -> Control {
        Control::tool(self.sent(), key, icon)
    }
}

/// A sheet is a dialog over the game. Its close button, and Escape, send `Command::Close`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Sheet {
    pub title: Text,
    pub controls: Vec<Control>,
}
