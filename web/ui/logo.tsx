// The logo heads the menu.

import type { JSX } from "preact";
import { NAME, OUTLINE, PARTS } from "./logo-shapes.ts";

/** `name` is the translated name, which is written out where it differs. */
export function Logo({ name }: { name: string }): JSX.Element {
  return (
    <>
      <svg class="logo" viewBox="-.4 -.4 49.8 6.2" aria-hidden="true">
        {[0, 0.4].map((y) => (
          <path key={y} d={OUTLINE} transform={`translate(0 ${y})`} stroke="var(--edge)" stroke-width=".7" />
        ))}
        {PARTS.map(([fill, path]) => (
          <path key={fill} d={path} fill={fill} />
        ))}
      </svg>
      <span class={name === NAME ? "unseen" : ""}>{name}</span>
    </>
  );
}
