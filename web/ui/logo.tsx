// The logo is the name, built of squares.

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
const COLOURS = ["#f5524f", "#ff9433", "#ffd23f", "#6fd653", "#3fd5ea", "#b56cf0"];

/** Gives the squares from one column up to another. */
const squares = (from: number, to: number): string =>
  ROWS.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "#" && x >= from && x < to ? `M${x} ${y}h1v1h-1z` : "")),
  ).join("");

/** `name` is the translated name, which is written out where it differs. */
export function Logo({ name }: { name: string }): JSX.Element {
  return (
    <>
      <svg class="logo" viewBox="-.4 -.4 49.8 6.2" aria-hidden="true">
        {[0, 0.4].map((y) => (
          <path
            key={y}
            d={squares(0, Infinity)}
            transform={`translate(0 ${y})`}
            stroke="var(--edge)"
            stroke-width=".7"
          />
        ))}
        <path d={squares(0, SECOND_WORD)} fill="#fff1c9" />
        {COLOURS.map((fill, letter) => (
          <path key={fill} d={squares(SECOND_WORD + 4 * letter, SECOND_WORD + 4 * letter + 4)} fill={fill} />
        ))}
      </svg>
      <span class={name === NAME ? "unseen" : ""}>{name}</span>
    </>
  );
}
