// The element as a script sees it. The build writes these declarations to `embed.d.ts`.

export interface ArcadeState {
  game: string | null;
  phase: "poster" | "loading" | "menu" | "today" | "leaderboard" | "ready" | "playing" | "paused" | "over" | "error";
  /** The detail is present in a figure, and once a game has loaded. */
  detail?: Record<string, unknown>;
  /** The step is present where there are steps: in a figure, a study or a replay. */
  step?: { at: number; last: number };
  /** This and the rest are present once a game has loaded. */
  mode?: string;
  seed?: number;
  tick?: number;
  score?: number;
  digest?: string;
  record?: string;
  /** This is present in the replay viewer. */
  replay?: { position: number; length: number };
}

export type ArcadeEventName = "ready" | "start" | "pause" | "score" | "over" | "step" | "solved" | "failed";

/** Every attribute is passed on as a URL parameter, apart from `record`, `file`, `src`, `width`, `height` and HTML's own. */
export interface PocketArcadeElement extends HTMLElement {
  start(): Promise<ArcadeState>;
  pause(): Promise<ArcadeState>;
  resume(): Promise<ArcadeState>;
  restart(): Promise<ArcadeState>;
  state(): Promise<ArcadeState>;
  /** Goes to a step, as the `at` parameter does. */
  seek(to: number | "end"): Promise<ArcadeState>;
  /** Goes forward, or back if `by` is negative. */
  step(by?: number): Promise<ArcadeState>;
  /** Sends a button, such as `drop`, or a point, such as `h8`. */
  input(input: string): Promise<ArcadeState>;
  /** Opens a record, a link, a fumen or a Gomoku file. */
  load(text: string): Promise<ArcadeState>;
  /** Gives what is shown, as a data URL. */
  picture(format?: "svg" | "png" | "gif"): Promise<string>;
  addEventListener(
    type: ArcadeEventName,
    listener: (event: CustomEvent<ArcadeState>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "pocket-arcade": PocketArcadeElement;
  }
}
