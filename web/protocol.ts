// What the host and the shell in Rust (`src/shell`) say to each other.

/** Plain text, or a key of the language files followed by its arguments. */
export type Text = string | [string, ...Text[]];

/** A key's code, and what it typed when the player chose it. */
export type Key = [code: string, label: string];

export type PointerPhase = "down" | "move" | "up" | "cancel";

export interface Facts {
  base: string;
  framed: boolean;
  canFillScreen: boolean;
  languages: Record<string, string>;
  entropy: number;
}

export type Input =
  | { type: "open"; link: string; record?: string | undefined }
  | { type: "display"; width: number; height: number; ratio: number; palette: Record<string, string>; calm: boolean }
  | { type: "frame" | "blur" }
  | { type: "visible"; visible: boolean }
  | { type: "key"; code: string; label: string; down: boolean; repeat: boolean }
  | { type: "gamepad"; index: number; down: boolean }
  | { type: "pad"; button: string; id: number; phase: PointerPhase }
  | { type: "pointer"; id: number; phase: PointerPhase; x: number; y: number; touch: boolean }
  | { type: "command"; name: string; value: string }
  | { type: "message"; command: string }
  | { type: "reply"; service: string; message?: string; failure?: string };

/** Gives true if the shell made use of a key or gamepad button. */
export type Send = (input: Input, now?: number) => boolean;

export interface Control {
  kind: string;
  name: string;
  label: Text;
  /** Keeps one element, and so the focus, while its name or value changes. */
  key?: string;
  value?: string;
  title?: Text;
  about?: Text;
  badge?: Text | null;
  icon?: string;
  keys?: Key[];
  disabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
  current?: boolean;
  listening?: boolean;
  controls?: Control[];
  options?: [value: string, label: Text][];
  rows?: [name: Text, value: Text][];
  bounds?: [min: string, max: string, step: string];
  size?: [width: string, height: string];
  max?: number;
  submit?: Text;
  fallback?: string;
  game?: string;
}

export interface PadButton {
  name: string;
  label: Text;
  side: "left" | "right";
  slot: string;
  keys: Key[];
}

export interface Card {
  kind: string;
  docked: boolean;
  title: Text;
  figure: Text | null;
  remark: Text | null;
  table: Control | null;
  buttons: Control[];
}

export interface Sheet {
  title: Text;
  controls: Control[];
}

export interface Ui {
  screen: "menu" | "game" | "error";
  phase: string;
  title: Text;
  subtitle?: Text;
  game?: string;
  bar?: Control[];
  body?: Control[];
  tools?: Control[];
  pad?: PadButton[];
  keepsSwipes?: boolean;
  count?: number | null;
  status?: Text | null;
  card?: Card | null;
  sheet?: Sheet | null;
  note?: Text;
}

/** Lengths are in quarters of a CSS pixel. */
export type Label = [text: Text, x: number, y: number, size: number, colour: string, align: string, style: string];

export type Note = [
  wave: OscillatorType | "noise",
  fromHz: number,
  toHz: number,
  startMs: number,
  lengthMs: number,
  volume: number,
];

export interface State {
  game: string | null;
  phase: string;
  record?: string;
}

export type Answer = { state: State } | { error: Text };

export interface Effects {
  ui: Ui;
  labels: Label[];
  draw: true;
  /** Milliseconds until the next frame: 0 for the display's next one, null for none. */
  wake: number | null;
  used: boolean;
  answer: Answer;
  event: { event: string; state: State };
  sound: Note[];
  vibrate: number;
  announce: Text;
  notify: Text;
  call: { service: string; message: string };
  /** A service's name, or empty for all of them. */
  hangUp: string;
  push: string;
  replace: string;
  share: string;
  tab: string;
  download: { name: string; text: string };
  fullscreen: true;
  look: true;
}

export type Effect = { [Kind in keyof Effects]: { type: Kind; value: Effects[Kind] } }[keyof Effects];
