// The logo is the name, built of squares of one unit.

export const NAME = "Pocket Arcade";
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

export const OUTLINE: string = squares(0, Infinity);

/** Each part is a colour and a path. */
export const PARTS: [fill: string, path: string][] = [
  ["#fff1c9", squares(0, SECOND_WORD)],
  ...COLOURS.map((fill, letter): [string, string] => [
    fill,
    squares(SECOND_WORD + 4 * letter, SECOND_WORD + 4 * letter + 4),
  ]),
];
