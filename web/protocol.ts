// Generated from the `boundary` modules of the crates. `npm run protocol` writes it again.

export const MAX_IMPORT_BYTES: number = 12000000;

export const MAX_FILE_BYTES: number = 100000000;

export const MAX_ATTACHMENT_BYTES: number = 1000000;

export const POSITION_PARAMETERS: string[] = ["board", "fumen", "lesson", "moves", "setup_black", "setup_white", "sgf", "puzzle"];

export const ATTACHMENT_PARAMETERS: string[] = ["skin"];

export type Align = "left" | "centre" | "right";

export type Answer = { "type": "state", "value": unknown } | { "type": "link", "value": string } | { "type": "error", "value": Text };

export type ArchiveReply = { "rows": Array<[string, string]> } | "committed" | "failed";

export type ArchiveRequest = { "type": "read", "value": { keys: Array<string>, prefixes: Array<string>, } } | { "type": "write", "value": { changes: Array<Change>, } };

export type Arrangement = "row" | "column" | "grid" | "cells" | "moves" | "branches" | "item" | "ladder" | "standings" | "podium";

export type Art = { side: number, 
/**
 * Each is a CSS colour, and an SVG path along the middle of its rows of pixels.
 */
strokes: Array<[string, string]>, };

export type BrokerRefusal = "login" | "topic" | "client";

export type Card = { kind: CardKind, art: Art | null, title: Text, 
/**
 * The result, in large figures.
 */
figure: Text | null, remark: Text | null, table: Control | null, buttons: Array<Control>, };

export type CardKind = "ready" | "paused" | "over";

export type Carried = { 
/**
 * Its id in the library, if it has one yet.
 */
id?: string | null, record: string, };

export type Change = { 
/**
 * The change is passed over unless this key still has this value. An empty value stands for a missing key.
 */
onlyIf: [string, string] | null, put: Array<[string, string]>, remove: Array<string>, };

export type Colours = { paper: string, panel: string, line: string, ink: string, muted: string, accent: string, };

export type Command = "start" | "restart" | "resume" | "pause" | "menu" | { "open": { link: string, } } | { "play": { link: string, } } | "count_in" | { "modes": { game: string, group: Group | null, } } | { "show": DialogKind } | "close" | { "ask": Question } | "confirm" | "import" | "attach" | "export" | "share" | "watch" | "watch_best" | "challenge" | "take_over" | { "take_over_after": { advances: number, } } | "show_edits" | "show_original" | "try_handling" | "end_trial" | "show_figure" | "download_record" | "fullscreen" | "new_tab" | { "prefer": Preference } | { "setting": { name: string, } } | { "preset": { name: string, } } | { "pad": PadChange } | { "bind_key": { button: string, } } | "reset_keys" | "replay_seek" | "replay_speed" | "retry_engine" | { "seat": SeatCommand } | { "game": Opaque } | { "home": { 
/**
 * This is what `element_name` gives.
 */
name: string, command: Opaque, } };

export type Control = ControlParts;

export type ControlParts = { widget: Widget, label: Text, 
/**
 * This is the element's `data-button` or `name`.
 */
name: string, command?: Command, 
/**
 * This is what a field of text sends at every keystroke, so that nothing typed is lost with its sheet.
 */
typing?: Command, 
/**
 * This is what a button sends, or what a field shows.
 */
value: string, 
/**
 * This keeps one element, and so the focus, while its command changes.
 */
identity?: string, icon?: Icon, art?: Art, 
/**
 * This is a tooltip, and the name for screen readers, where the label is not enough.
 */
title?: Text, about?: Text, badge?: Text, keys?: Array<KeyCap>, pressed?: boolean, disabled: boolean, primary: boolean, current: boolean, };

export type ControlSet = "full" | "minimal" | "none";

export type DialogKind = "more" | "modes" | "help" | "settings" | "advanced" | "keys" | "pad" | "authors" | "data" | "embed" | "games" | "progress" | "attachment" | "import";

export type DrawnSteps = { 
/**
 * The poster shows this step.
 */
shown: number, 
/**
 * A step's strands are its SVG elements. A text holds those that the poster lacks, one on each line.
 */
parts: Runs, 
/**
 * A step's strands join into the JSON of its comment, its description and its state. The comment is null if the
 * state's detail has it.
 */
texts: Runs, };

export type Effect = { "type": "ui", "value": Ui } | { "type": "labels", "value": Array<PlacedLabel> } | { "type": "draw" } | { "type": "wake", "value": number | null } | { "type": "key_used" } | { "type": "navigate", "value": Navigation } | { "type": "take_focus" } | { "type": "answer", "value": Answer } | { "type": "event", "value": { event: EventKind, state: unknown, } } | { "type": "sound", "value": Array<Note> } | { "type": "vibrate", "value": number } | { "type": "announce", "value": Text } | { "type": "notify", "value": Text } | { "type": "ask_engine", "value": { game: string, question: string, } } | { "type": "online", "value": OnlineRequest } | { "type": "archive", "value": ArchiveRequest } | { "type": "hang_up", "value": Service } | { "type": "address", "value": { link: string, isNew: boolean, } } | { "type": "fetch_arcade" } | { "type": "hand_over", "value": HandOver } | { "type": "fetch", "value": string } | { "type": "relaunch", "value": Carried | null } | { "type": "share", "value": string } | { "type": "new_tab", "value": string } | { "type": "download", "value": { name: string, text: string, } } | { "type": "save_picture", "value": { link: string, format: PictureFormat, width: number, from: number, to: number | null, name: string, } } | { "type": "show_figure" } | { "type": "fullscreen" } | { "type": "restyle" };

export type EventKind = "ready" | "start" | "pause" | "score" | "over" | "step" | "solved" | "failed";

export type Exploration = { knobs: Array<Array<KnobFacts>>, 
/**
 * Each pair is a `KeyboardEvent.key` in lower case, and its input.
 */
keys: Array<[string, string]>, 
/**
 * A drag from within this left, top, width and height does not scroll. They are percentages of the diagram.
 */
grip: [number, number, number, number] | null, 
/**
 * Play opens this link.
 */
gameLink: string, };

export type FigureFacts = { game: string, caption: string, 
/**
 * The host keeps room for this comment, so that the diagram stays the same size.
 */
longestComment: string, 
/**
 * The width and the height are the diagram's own.
 */
width: number, height: number, controls: ControlSet, loops: boolean, 
/**
 * A step lasts this many microseconds in a loop.
 */
stepLength: number, first: number, 
/**
 * This is the last step of the main line.
 */
last: number, sidelines: Array<Sideline>, };

export type FigureReply = { "type": "nothing" } | { "type": "opened", "value": { figure: FigureFacts, moment: Moment, } } | { "type": "explored", "value": { figure: FigureFacts, moment: Moment, exploration: Exploration, hasNewTrace: boolean, } } | { "type": "wants", "value": { path: string, reason: Text, } } | { "type": "moment", "value": Moment } | { "type": "link", "value": string } | { "type": "drawn", "value": { poster: string, steps: DrawnSteps | null, } } | { "type": "svg", "value": { text: string, width: number, height: number, } } | { "type": "error", "value": Text };

export type Focus = "stage" | "button" | "slider" | "field";

export type Forgetting = "on_quitting" | "after_a_week";

export type GameUi = { game: string, layout: Layout, 
/**
 * It comes from `Panel::is_wide`.
 */
isWide: boolean, 
/**
 * The card lies over the picture, which so keeps its place from the start to the end.
 */
isCardFloating: boolean, name: Text, header: Header | null, status: Text | null, 
/**
 * It comes from `Panel::comment`.
 */
comment: Text | null, tip: Tip | null, 
/**
 * These are the keys of the button that the tip teaches, on the device in hand.
 */
tipKeys: Array<KeyCap>, tools: Array<Control>, pad: Pad, 
/**
 * A game played with the thumbs keeps the swipes. Any other lets them scroll the page around it.
 */
keepsSwipes: boolean, 
/**
 * The beat of a count-in.
 */
count: Text | null, card: Card | null, };

export type Gamepad = { 
/**
 * Its place among those that are connected, from 0, and their number.
 */
place: number, connected: number, 
/**
 * Indices of the standard layout.
 */
pressed: Array<number>, 
/**
 * The left stick, from -1 to 1, with `y` downwards.
 */
x: number, y: number, focus: Focus, };

export type GifRequest = { "type": "typeset", "value": { line: Line, colour: string, width: number, height: number, } } | { "type": "progress", "value": { percent: number, } };

export type Group = "play" | "race" | "learn" | "friend";

export type HandOver = { 
/**
 * It means what it does in `Input::Open`.
 */
revisit: boolean, carried: Carried | null, 
/**
 * The host sends it once the address has opened.
 */
pending: Use | null, };

export type Header = { menu: Control | null, 
/**
 * The game's name, with its mode as `about`. It opens the list of modes.
 */
heading: Control | null, bar: Array<Control>, };

export type Icon = "black" | "chart" | "check" | "close" | "comment" | "copy" | "down" | "drop" | "edit" | "equal" | "figure" | "file" | "first" | "flag" | "friends" | "fullscreen" | "hand" | "help" | "hint" | "keys" | "learn" | "left" | "link" | "list" | "menu" | "mirror" | "more" | "mute" | "pause" | "play" | "plus" | "restart" | "right" | "search" | "send" | "settings" | "share" | "sound" | "star" | "tab" | "trash" | "trophy" | "undo" | "white";

export type Input = { "open": { link: string, revisit: boolean, carried: Carried | null, } } | { "display": { width: number, height: number, ratio: number, colours: Colours, reducedMotion: boolean, } } | "frame" | { "key": KeyEvent } | { "gamepad": Gamepad } | { "pad": { button: string, id: number, phase: PointerPhase, } } | { "pointer": Pointer } | { "command": { command: Command, value: string, } } | { "file": SiteFile } | "no_broker" | "oversized" | { "message": PageCommand } | { "engine_answer": string } | { "online": OnlineReply } | { "archive": ArchiveReply } | { "service_failed": { service: Service, cause: string, } } | "arcade_ready" | "blur" | { "visible": boolean } | "context_lost";

export type KeyCap = { 
/**
 * This is a `KeyboardEvent.code`.
 */
code: string, 
/**
 * This is what the key typed when the player chose it; empty for a default.
 */
label: string, };

export type KeyEvent = { 
/**
 * The key is spelt as `KeyboardEvent.code`.
 */
code: string, 
/**
 * The character that it types, in upper case, if it types one.
 */
label: string, down: boolean, repeat: boolean, control: boolean, alt: boolean, meta: boolean, focus: Focus, };

export type KnobFacts = { input: string, label: string, glyph: string, isChosen: boolean | null, 
/**
 * These are the least value, the greatest and the step.
 */
bounds: [string, string, string] | null, value: string, };

export type LabelStyle = "plain" | "caption" | "figure" | "callout" | "prose" | "mark";

export type Layout = "padded" | "board" | "plain";

export type Line = { words: string, x: number, 
/**
 * `y` is the height of the line's middle.
 */
y: number, size: number, align: Align, weight: number, 
/**
 * `spacing` is the room added after each letter.
 */
spacing: number, 
/**
 * The words are stretched or squeezed to this width, since the reader's font is unknown.
 */
fittedWidth: number | null, };

export type Message = { 
/**
 * It counts milliseconds from any start, which never jump.
 */
now: number, 
/**
 * It counts milliseconds since 1970.
 */
time: number, input: Input, };

export type Moment = { place: Place, 
/**
 * The progress reads like "3 / 12".
 */
progress: Text, comment: string, description: Text, 
/**
 * This link opens the game at this step.
 */
link: string, 
/**
 * This is the public state.
 */
state: unknown, };

export type Navigation = "previous" | "next" | "press";

export type Note = { wave: Wave, fromHz: number, toHz: number, startMs: number, lengthMs: number, 
/**
 * The volume goes from 0 to 100.
 */
volume: number, };

export type OnlineReply = { "config": { text: string | null, canEncrypt: boolean, } } | { "identity": { secret: string, id: string, key: string, } } | "connected" | "disconnected" | { "refused": BrokerRefusal } | "pulse" | { "packet": { text: string, } } | { "stream": { signer: string | null, beat: number, data: string, } };

export type OnlineRequest = { "type": "fetch_config" } | { "type": "join", "value": { brokers: Array<string>, secret: string | null, keys: Array<string>, } } | { "type": "publish", "value": { text: string, } } | { "type": "stream", "value": { data: string, } };

export type Opaque = string;

export type Pad = { buttons: Array<PadButton>, size: number, 
/**
 * The two thumbs have changed sides.
 */
isMirrored: boolean, 
/**
 * A finger drags a button, and does not press it.
 */
isBeingArranged: boolean, };

export type PadButton = { name: string, label: Text, slot: Slot, keys: Array<KeyCap>, 
/**
 * It is held down, so a thumb may roll onto it from its neighbour.
 */
repeats: boolean, 
/**
 * This is where it was moved to on an upright screen, and on one held sideways.
 */
places: [[number, number] | null, [number, number] | null], };

export type PadChange = "size" | "mirror" | "spare" | { "move": { button: string, is_sideways: boolean, to: [number, number], } } | "reset";

export type Page = { 
/**
 * The page's URL without query or fragment.
 */
base: string, framed: boolean, 
/**
 * It holds one game and can fetch no other, as the 404 page does.
 */
isPinned: boolean, canFillScreen: boolean, 
/**
 * Its main pointer is a finger.
 */
isTouch: boolean, canVibrate: boolean, 
/**
 * When the browser will drop this page's storage, if it does so by itself.
 */
forgets?: Forgetting | null, 
/**
 * It showed a figure before Play, and can go back to it.
 */
hasFigure: boolean, 
/**
 * Codes, with each language's own name for itself.
 */
languages: Array<[string, string]>, entropy: number, 
/**
 * How many minutes the local time is ahead of UTC.
 */
utcOffset: number, };

export type PageCommand = "play" | "start" | "pause" | "resume" | "restart" | "state" | "focus" | { "seek": { to: string, } } | { "step": { by: string, } } | { "input": { input: string, } } | { "open": { link: string, } } | "link";

export type PageUi = { title: Text, status: Text, 
/**
 * Above the tiles: the way back into the latest game.
 */
lead: Array<Control>, tiles: Array<Control>, 
/**
 * Today's button or its tasks, or the standings.
 */
body: Array<Control>, tools: Array<Control>, };

export type PictureFormat = "svg" | "png" | "gif";

export type Place = { variation: number, at: number, };

export type PlacedLabel = { text: Text, x: number, y: number, size: number, colour: string, align: Align, style: LabelStyle, turned: boolean, };

export type Pointer = { id: number, phase: PointerPhase, x: number, y: number, touch: boolean, 
/**
 * This is when it happened, in milliseconds. A busy page handles events late and in bursts, so gestures go by
 * this.
 */
at: number, };

export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Preference = "sound" | "music" | "volume" | "vibration" | "theme" | "lang" | "name";

export type Question = { words: Text, 
/**
 * This is the label of the button that says yes.
 */
label: Text, command: Command, };

export type Runs = { 
/**
 * A run starts this many steps after the one before it.
 */
starts: Array<number>, 
/**
 * A run of length 0 goes on to the last step.
 */
lengths: Array<number>, strands: Array<Strand>, };

export type ScreenUi = { "type": "menu", "value": PageUi } | { "type": "today", "value": PageUi } | { "type": "leaderboard", "value": PageUi } | { "type": "error", "value": PageUi } | { "type": "game", "value": GameUi };

export type SeatCommand = "resign" | "take_back" | "draw" | "rematch" | "agree" | "decline" | "link" | "take_seat" | "free_seat" | "retry" | "new_game";

export type Service = "engine" | "online";

export type Sheet = { title: Text, controls: Array<Control>, };

export type Sideline = { 
/**
 * This is the number of the line that it leaves. The main line is 0, and the first sideline is 1.
 */
parent: number, first: number, last: number, label: string, };

export type SiteFile = { path: string, base64: string, 
/**
 * Why it could not be fetched.
 */
failure?: string | null, };

export type Slot = "left_first" | "left_second" | "left_wide" | "left_minor" | "right_first" | "right_second" | "right_wide" | "right_minor";

export type StorageRequest = { "type": "get", "value": { key: string, } } | { "type": "set", "value": { key: string, value: string, } } | { "type": "remove", "value": { key: string, } } | { "type": "keys", "value": { prefix: string, } };

export type Strand = number | string;

export type Text = string | [string, ...Text[]];

export type Tip = { words: Text, 
/**
 * This button of the game is what it teaches. The shell adds its key, and lights its touch button.
 */
button: string | null, 
/**
 * These are a few short buttons under the words. Using one does not pause the game.
 */
choices: Array<Control>, };

export type Ui = { screen: ScreenUi, 
/**
 * The phase is named as in the public state.
 */
phase: string, documentTitle: Text, sheet: Sheet | null, 
/**
 * The author's words under the game.
 */
caption: string | null, 
/**
 * A lasting warning, such as that nothing is being saved.
 */
note: Text | null, 
/**
 * What the player can do about the note.
 */
remedies: Array<Control>, 
/**
 * The volume runs from 0 to 100.
 */
volume: number, 
/**
 * The game whose tune is playing.
 */
tune: string | null, };

export type Use = { command: Command, value: string, };

export type Wave = "sine" | "triangle" | "square" | "noise";

export type Widget = { "type": "button" } | { "type": "heading" } | { "type": "paragraph" } | { "type": "legend" } | { "type": "group", "value": { arrangement: Arrangement, controls: Array<Control>, } } | { "type": "tile", "value": { game: string, modes: Array<Control>, } } | { "type": "medals", "value": { poster: string | null, medals: Array<Control>, } } | { "type": "table", "value": { rows: Array<[Text, Text]>, } } | { "type": "choice", "value": { options: Array<[string, Text]>, } } | { "type": "number", "value": { min: string, max: string, step: string, } } | { "type": "presets", "value": { options: Array<Control>, } } | { "type": "slider", "value": { min: number, max: number, } } | { "type": "switch" } | { "type": "colour", "value": { default: string, } } | { "type": "text" } | { "type": "search", "value": { terms: Array<Text>, } } | { "type": "more" } | { "type": "entry", "value": { submit: Text, } } | { "type": "file" } | { "type": "output" } | { "type": "link" } | { "type": "qr_code" } | { "type": "pictures", "value": { fileName: string, 
/**
 * The picture's QR code leads to this link.
 */
course: string, 
/**
 * This is the step at which the clip starts.
 */
from: number, } } | { "type": "template" } | { "type": "plot", "value": { heights: Array<number>, } } | { "type": "preview", "value": { width: string, height: string, } };
