// This file measures figures that a site's build draws: their bytes, and the time that the build takes.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import { encoder, Field } from "tetris-fumen";
import type arcade from "../scripts/package/markdown-it.ts";
import { median } from "./rig.ts";

const STEPS = 30;
const FIGURES = 2000;
const SAMPLES = 50;
const WORDS =
  `the a threat must be blocked here because white black makes an open three four on diagonal column row and now
  has no answer forcing move keeps tempo better was quiet stone builds towards corner wins loses after this reply`.split(
    /\s+/,
  );

/** Gives whole numbers below a bound, the same ones for each seed. */
function dealer(seed: number): (bound: number) => number {
  let state = seed + 1;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return (state >> 4) % bound;
  };
}

/** Each stone falls near an earlier one, as in a real game, and never completes a line. */
function study(seed: number, commentEvery: number): string {
  const [deal, stones] = [dealer(seed), [[7, 7]]];
  while (stones.length < STEPS) {
    const [x = 0, y = 0] = (stones[deal(stones.length)] ?? []).map((line) =>
      Math.max(0, Math.min(14, line + deal(3) - 1)),
    );
    const isTaken = stones.some(([column, row]) => column === x && row === y);
    // No line of five lacks a point with this remainder.
    if (!isTaken && (x + 2 * y) % 5 !== stones.length % 2) stones.push([x, y]);
  }
  const comment = (): string => `C[${Array.from({ length: 9 }, () => WORDS[deal(WORDS.length)]).join(" ")}.]`;
  const node = (point: number[], move: number): string =>
    `;${"BW"[move % 2]}[${String.fromCharCode(...point.map((line) => 97 + line))}]${(move + 1) % commentEvery ? "" : comment()}`;
  return `\`\`\`gomoku\n(${stones.map(node).join("")})\n\`\`\`\n`;
}

/** Each page drops a piece straight down, where it lands lowest of a few tries. */
function fumen(seed: number): string {
  const [deal, field] = [dealer(seed), Field.create()];
  const pages = Array.from({ length: STEPS }, (_, index) => {
    const tries = Array.from({ length: 30 }, () => {
      const rotation = (["spawn", "right", "reverse", "left"] as const)[deal(4)] ?? "spawn";
      const piece = { type: ([..."IOTSZJL"] as "I"[])[index % 7] ?? "I", rotation, x: deal(10), y: 19 };
      while (field.canFill({ ...piece, y: piece.y - 1 })) piece.y -= 1;
      return piece;
    });
    const operation = tries
      .filter((piece) => field.canFill(piece))
      .reduce((low, other) => (other.y < low.y ? other : low));
    field.fill(operation);
    field.clearLine();
    return { operation };
  });
  return `\`\`\`blocks\n${encoder.encode(pages)}\n\`\`\`\n`;
}

const KINDS: Record<string, (seed: number) => string> = {
  "Gomoku, with a comment on every fifth move": (seed) => study(seed, 5),
  "Gomoku, with a comment on every move": (seed) => study(seed, 1),
  Blocks: fumen,
};

export async function renderer(): Promise<(markdown: string) => string> {
  const plugin: { default: typeof arcade } = await import(`${pathToFileURL("lib/markdown-it.js")}`);
  const markdown = new MarkdownIt().use(plugin.default, { base: "/" });
  return (text) => markdown.render(text);
}

/** Gives the HTML of this many different studies. */
export async function builtStudies(count: number): Promise<string> {
  return (await renderer())(Array.from({ length: count }, (_, seed) => study(seed, 5)).join(""));
}

export async function measureBuiltFigures(): Promise<void> {
  const render = await renderer();
  const kilobytes = (content: string | Buffer): number => gzipSync(content, { level: 9 }).length / 1000;
  console.log(`Script and style to step a built figure: ${kilobytes(readFileSync("dist/embed.js")).toFixed(1)} kB`);
  for (const [kind, block] of Object.entries(KINDS)) {
    const blocks = Array.from({ length: FIGURES }, (_, seed) => block(seed));
    const start = performance.now();
    const pages = blocks.map(render);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const sizes = pages.slice(0, SAMPLES).map(kilobytes);
    const share = `median ${median(sizes).toFixed(2)} kB, largest ${Math.max(...sizes).toFixed(2)}`;
    console.log(`${kind}: ${FIGURES} figures of ${STEPS} steps in ${seconds} s; one alone: ${share}`);
  }
}
