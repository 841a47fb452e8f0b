//! The boundary between the shell and its host.

use arcade_core::text::text;
use game_api::{Command, DialogKind, SeatCommand};
use home::LibraryCommand;
use shell::boundary::{Input, Message};

#[test]
fn a_command_comes_back_from_the_host_as_it_was_sent() {
    for command in [
        Command::Start,
        Command::Show(DialogKind::Games),
        Command::Open { link: "?game=\"é\"".into() },
        LibraryCommand::Restore.sent("1f"),
        Command::Seat(SeatCommand::TakeBack),
        Command::Game(game_api::Opaque::of(&("go_to", 3))),
        Command::Ask(Box::new(game_api::Question {
            words: text!("shell.sure").and(7.into()),
            label: "é".into(),
            command: Command::Menu,
        })),
    ] {
        assert_eq!(serde_json::from_str(&serde_json::to_string(&command).unwrap()).ok(), Some(command));
    }
}

#[test]
fn a_message_of_the_wrong_shape_is_not_read() {
    let read =
        |input: &str| serde_json::from_str::<Message>(&format!(r#"{{"now": 1, "time": 2, "input": {input}}}"#)).ok();
    assert!(matches!(read(r#"{"visible": true}"#), Some(Message { input: Input::Visible(true), .. })));
    for input in ["null", r#""visible""#, r#"{"message": "explode"}"#, r#""x""#] {
        assert!(read(input).is_none(), "{input}");
    }
}
