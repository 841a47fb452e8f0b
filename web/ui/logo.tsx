// The name, built of blocks.

import type { JSX } from "preact";

const NAME = "Pocket Arcade";
const ROWS = [
  "### ### ### # # ### ###    #  ##  ###  #  ##  ###",
  "# # # # #   # # #    #    # # # # #   # # # # #  ",
  "### # # #   ##  ##   #    ### ##  #   ### # # ## ",
  "#   # # #   # # #    #    # # # # #   # # # # #  ",
  "#   ### ### # # ###  #    # # # # ### # # ##  ###",
];
const SECOND_WORD = 26;
const COLOURS = ["#ef5350", "#f58a2e", "#e5b215", "#52b848", "#22b2c9", "#9b62e8"];

/** `name` is the translated name, which is written out where it differs. */
export function Logo({ name }: { name: string }): JSX.Element {
  const fill = (x: number): string | undefined => (x < SECOND_WORD ? "var(--ink)" : COLOURS[(x - SECOND_WORD) >> 2]);
  const block = (x: number, y: number): JSX.Element => (
    <rect x={x} y={y} width=".92" height=".92" rx=".18" fill={fill(x)} />
  );
  return (
    <>
      <svg class="logo" viewBox="0 0 49 5" aria-hidden="true">
        {ROWS.map((row, y) => [...row].map((cell, x) => cell === "#" && block(x, y)))}
      </svg>
      <span class={name === NAME ? "unseen" : ""}>{name}</span>
    </>
  );
}
