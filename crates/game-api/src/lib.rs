//! What a game works with on screen: the scene it is shown, the controls it offers and the requests it makes.
//! Nothing here touches a browser, so views are tested natively.

mod art;
mod command;
mod computer;
mod control;
mod course;
mod diagram;
mod explorable;
mod game;
mod icon;
mod importer;
mod ladder;
mod mistakes;
mod offer;
mod pointer;
mod remote;
mod request;
mod scene;
mod service;
mod sketch;
mod sound;
mod storage;
pub mod study;
mod view;

pub use art::Art;
pub use command::{Command, DialogKind, Opaque, PadChange, Preference, Question, SeatCommand};
pub use computer::{Computer, Turns};
pub use control::{Arrangement, Control, GameCommand, KeyCap, Sheet, Widget};
pub use course::{Course, ListedLesson};
pub use diagram::{Diagram, Illustrator, Opened, Parameters, Portrait, Recording, Sideline};
pub use explorable::{Explained, Explainer, Explorable, Grip, Knob, KnobForm, RESET, Reaction, unknown_input};
pub use game::{Extras, Game};
pub use icon::Icon;
pub use importer::{Collections, Destination, Importer};
pub use ladder::{Ladder, Rung};
pub use mistakes::Mistakes;
pub use offer::{Choice, Group, Offer, face};
pub use pointer::{Pointer, PointerPhase};
pub use remote::{Followed, Lockstep, Remote, RemoteInput, Site};
pub use request::{Request, Requests};
pub use scene::{Device, Ghost, Phase, Presence, Scene, Subject};
pub use service::{BrokerRefusal, OnlineReply, OnlineRequest, Service};
pub use sketch::Sketch;
pub use sound::{Note, Sound, Wave};
pub use storage::{MemoryStorage, Storage};
pub use view::{Advice, Animation, Controller, Panel, Summary, Tip, View};
