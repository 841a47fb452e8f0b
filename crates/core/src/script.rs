//! This module plays a game written as JSON, for `arcade play` and for tests.

use super::{MAX_SEED, Session, Settings, Spec};
use crate::text::{Message, Text, text};
use crate::{ActionError, SettingError, StartError};
use serde_json::Value;

/// This many refused moves are named. The others are only counted.
const MAX_NAMED: usize = 10;
/// With more refused moves than this a script is no game, and is given up. A refusal can cost a search.
const MAX_REFUSED: usize = 1000;

/// Inputs are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Message)]
pub enum ScriptError {
    #[message(transparent)]
    Setting(SettingError),
    #[message(transparent)]
    Start(StartError),
    #[message("script.unknown")]
    UnknownInput { number: usize, word: Text },
    #[message("script.refused")]
    RefusedInput { number: usize, word: Text, reason: ActionError },
    #[message("script.more")]
    MoreRefused { count: usize },
    #[message("script.given_up")]
    GivenUp { limit: usize, first: Box<ScriptError> },
}

/// A string stands without its quotation marks.
pub fn script_word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// Some programs write every number with a point.
fn whole(number: &Value) -> Option<u64> {
    let text = script_word(number);
    text.split_once('.')
        .filter(|(_, rest)| rest.bytes().all(|digit| digit == b'0'))
        .map_or(&*text, |(digits, _)| digits)
        .parse()
        .ok()
}

pub fn script_settings(script: &Value) -> Vec<(String, String)> {
    let settings = script["settings"].as_object().into_iter().flatten();
    settings.map(|(name, value)| (name.into(), script_word(value))).collect()
}

/// Plays `{"settings", "seed", "inputs"}`. Gives the session reached and what to say of moves that the rules refused.
/// A button that does nothing is no fault, as in real play.
pub fn play_script(spec: &'static Spec, script: &Value) -> Result<(Session, Vec<ScriptError>), ScriptError> {
    let (settings, seed, inputs) = (&script["settings"], &script["seed"], &script["inputs"]);
    let wrong =
        |name: &str, accepts: Text| ScriptError::Setting(SettingError::new(name, &script_word(&script[name]), accepts));
    if !settings.is_null() && !settings.is_object() {
        return Err(wrong("settings", text!("accepts.object")));
    }
    if !inputs.is_null() && !inputs.is_array() {
        return Err(wrong("inputs", text!("accepts.array")));
    }
    let seed = if seed.is_null() { Some(0) } else { whole(seed).filter(|seed| *seed <= MAX_SEED) };
    let seed = seed.ok_or_else(|| wrong("seed", text!("accepts.whole").arg(0).arg(MAX_SEED)))?;
    let mut session = Session::new(Settings::parse(spec, &script_settings(script))?.mended()?, seed)?;

    let mut refused = Vec::new();
    for (number, input) in (1..).zip(inputs.as_array().into_iter().flatten()) {
        let word = script_word(input).to_ascii_lowercase();
        if let Some(ticks) = whole(input) {
            let _ = (0..ticks).all(|_| session.step());
        } else if let Some(button) = spec.buttons.iter().find(|button| button.name == word && button.press.is_some()) {
            for action in [button.press, button.release] {
                let _ = action.map(|action| session.act(action));
                session.step();
            }
        } else {
            let action = session
                .rules()
                .action_named(&word)
                .ok_or_else(|| ScriptError::UnknownInput { number, word: Text::quote(&word) })?;
            refused.extend(session.act(action).err().map(|reason| ScriptError::RefusedInput {
                number,
                word: Text::quote(&word),
                reason,
            }));
            if refused.len() > MAX_REFUSED {
                return Err(ScriptError::GivenUp { limit: MAX_REFUSED, first: Box::new(refused.swap_remove(0)) });
            }
        }
    }
    if refused.len() > MAX_NAMED {
        let unnamed = refused.split_off(MAX_NAMED).len();
        refused.push(ScriptError::MoreRefused { count: unnamed });
    }
    Ok((session, refused))
}
