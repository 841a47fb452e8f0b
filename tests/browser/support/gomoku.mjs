// Plays Gomoku by what is on the screen.

import assert from "node:assert/strict";

const isWood = ([red, green, blue]) => red > 170 && red - blue > 70 && green > 130 && green - blue > 35;

function place(name) {
  return [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
}

/** Finds the board's lines in the canvas's pixels. Call it while the bottom left corner is empty. */
export async function findBoard(arcade) {
  const { png, width } = await arcade.pixels();
  const pixel = (x, y) => [...png.data.subarray((y * png.width + x) * 4, (y * png.width + x) * 4 + 3)];
  // A line is much darker than the wood on both sides of it, along most of the board.
  const lines = (across, along, at) => {
    const crossings = (a) => {
      let found = 0;
      for (let b = 0; b < along; b += 3) found += isWood(at(a - 6, b)) && isWood(at(a + 6, b)) && at(a, b)[0] < 160;
      return found * 3;
    };
    const runs = [];
    for (let a = 6; a < across - 6; a++) {
      if (crossings(a) < Math.min(across, along) * 0.3) continue;
      if (runs.at(-1)?.at(-1) === a - 1) runs.at(-1).push(a);
      else runs.push([a]);
    }
    return runs.map((run) => ((run[0] + run.at(-1) + 1) / 2) * (width / png.width));
  };
  const columns = lines(png.width, png.height, pixel);
  const rows = lines(png.height, png.width, (y, x) => pixel(x, y)).reverse();
  const spacing = columns[2] - columns[1];
  const at = (name) => ({ x: columns[place(name)[0]], y: rows[place(name)[1]] });
  const origin = await arcade.canvas.boundingBox();
  return { columns, rows, spacing, at, onPage: (name) => ({ x: origin.x + at(name).x, y: origin.y + at(name).y }) };
}

/** Checks that each crossing shows what the state says: a black or white stone or none, and under a five a red band. */
export async function assertShown(arcade, board) {
  const [{ detail }, { at }] = [await arcade.state(), await arcade.pixels()];
  const seen = { black: [], white: [], line: [] };
  for (const row of board.rows.keys()) {
    for (const column of board.columns.keys()) {
      const name = String.fromCharCode(97 + column) + (row + 1);
      const colour = at(board.at(name).x + board.spacing * 0.24, board.at(name).y + board.spacing * 0.2);
      if (isWood(colour)) continue;
      seen[colour[0] < 110 ? "black" : "white"].push(name);
      // Between the stones of a five, and beside them, is its band.
      const [red, green] = at(board.at(name).x + board.spacing * 0.38, board.at(name).y - board.spacing * 0.38);
      if (detail.line.includes(name) && red - green > 120) seen.line.push(name);
    }
  }
  const sorted = (lists) => Object.values(lists).map((names) => names.toSorted());
  assert.deepEqual(sorted(seen), sorted([detail.black, detail.white, detail.line]));
}

/** Gives a function that plays a point with the arrow keys and Enter. Make a new one after a reload. */
export function keyboardPlayer(arcade, size = 15) {
  let cursor = [size >> 1, size >> 1];
  return async (name) => {
    const [right, up] = place(name).map((to, axis) => to - cursor[axis]);
    const keys = (steps, more, less) => Array(Math.abs(steps)).fill(steps > 0 ? more : less);
    await arcade.press(...keys(right, "ArrowRight", "ArrowLeft"), ...keys(up, "ArrowUp", "ArrowDown"), "Enter");
    cursor = place(name);
  };
}

export const untilMoves = (arcade, moves) => arcade.until(({ detail }) => detail.moves.join(" ") === moves);

export const untilStatus = (arcade, hasText) => arcade.scope.locator(".status", { hasText }).waitFor();
