// Icons are strokes on a 24 × 24 grid. A touch button's icon has the button's name.

import type { JSX } from "preact";
import type { Art, Icon as ShellIcon } from "../protocol.ts";

const SPEAKER = "M4 10v4h3l5 4V6l-5 4z";
const DISC = "M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0";
/** Stones keep their colours in either theme. */
const FILLS: Record<string, string> = { black: "#26233a", white: "#fbf7ee" };
const PATHS = {
  black: DISC,
  white: DISC,
  learn: "m12 4 10 5-10 5L2 9zM6 12v5l6 3 6-3v-5",
  friends: "M5 8a3 3 0 0 0 6 0 3 3 0 0 0-6 0M2 20c0-7 12-7 12 0m1-15a3 3 0 0 1 0 6m3 4c2 1 4 2 4 5",
  mirror: "M12 3v18M8 8l-5 4 5 4zm8 0 5 4-5 4z",
  plus: "M12 5v14M5 12h14",
  search: "M4 10a6 6 0 0 0 12 0 6 6 0 0 0-12 0m11 5 5 5",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  equal: "M5 9h14M5 15h14",
  send: "M21 3 3 10l7 4 4 7zM10 14l5-5",
  drop: "M12 3v12m-6-5 6 6 6-6M5 21h14",
  cw: "M19 14a7.2 7.2 0 1 1-1.4-6.5L20 10m0-6v6h-6",
  ccw: "M5 14a7.2 7.2 0 1 0 1.4-6.5L4 10m0-6v6h6",
  flip: "M8 20V5M4 8l4-4 4 4m4-4v15m-4-3 4 4 4-4",
  hold: "M4 12v8h16v-8M9 4h6v6H9zm3 6v5",
  jump: "M5 12l7-7 7 7M5 19l7-7 7 7",
  duck: "M5 7l7 7 7-7M5 19h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14m8-14v14",
  restart: "M5 14a7.2 7.2 0 1 0 1.4-6.5L4 10m0-6v6h6",
  menu: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  help: "M8 8.5a4 4 0 1 1 5.5 3.7c-1 .5-1.5 1.2-1.5 2.3M12 19.5v.1",
  settings: "M4 7h7m5 0h4M4 17h4m5 0h7M11 7a2.5 2.5 0 1 0 0-.1M8 17a2.5 2.5 0 1 0 0-.1",
  share: "M12 15V4M8 7l4-4 4 4M5 12v8h14v-8",
  undo: "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4",
  hand: "M9 13V5a1.7 1.7 0 0 1 3.4 0v5l5.1 1a2 2 0 0 1 1.5 2.3L18 21H9l-5-6.5 1.7-1.5L9 15.5z",
  hint: "M9.5 17v-2.5a6 6 0 1 1 5 0V17zm.5 4h4",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  edit: "m4 20 1-5L16 4l4 4L9 19z",
  check: "m4 13 5 5L20 7",
  close: "m6 6 12 12M6 18 18 6",
  more: "M5 12h.5m6.3 0h.5m6.3 0h.5",
  first: "m18 6-6 6 6 6M7 5v14",
  last: "m6 6 6 6-6 6M17 5v14",
  figure: "M4 4h16v12H4zm0 16h10M8 13l3-4 2.5 3 1.5-1.5 2 2.5",
  file: "M6 3h8l5 5v13H6zm7 1v5h5",
  link: "m8 7-5 5 5 5m8-10 5 5-5 5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.3M4 12h.3M4 18h.3",
  chart: "M5 20v-6m7 6V9m7 11V4",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  star: "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
  keys: "M3 6h18v12H3zm4 4h.1m4.9 0h.1m4.9 0h.1M8 14h8",
  comment: "M4 5h16v11H10l-4 4v-4H4z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sound: `${SPEAKER}M16 9.5a4 4 0 0 1 0 5m3-8a8 8 0 0 1 0 11`,
  mute: `${SPEAKER}m12 0 5 5m-5 0 5-5`,
  fullscreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  tab: "M10 5H4v15h15v-6m-8-1 9-9m-6 0h6v6",
} satisfies Record<ShellIcon, string> & Record<string, string>;

type Name = keyof typeof PATHS;

export const hasIcon = (name: string): name is Name => name in PATHS;

export function PixelArt({ side, strokes }: Art): JSX.Element {
  return (
    <svg class="pixels" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      {strokes.map(([colour, path]) => (
        <path key={colour} stroke={colour} d={path} />
      ))}
    </svg>
  );
}

export function Icon({ name }: { name: Name }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={FILLS[name]} />
    </svg>
  );
}
