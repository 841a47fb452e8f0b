// The size limits. kB is 1,000 bytes of gzip -9.

import { gzipSync } from "node:zlib";

export type Files = Map<string, Buffer | string>;

const POSTER = /^(index\.html|boot\.\w+|icon\.svg)$/;
const PLAY = /^(host\.\w+|page\.wasm|manifest\.webmanifest|offline\.js)$/;
const ENGINE = /^(engine\.wasm|worker\.js)$/;

/** Prints the sizes of `files`, by their names without hashes, and gives the limits that they pass. */
export function reportSizes(files: Files, languages: string[]): string[] {
  const sizes = new Map([...files].map(([name, content]) => [name, gzipSync(content, { level: 9 }).length / 1000]));
  const sum = (pattern: RegExp): number =>
    [...sizes].reduce((total, [name, size]) => total + (pattern.test(name) ? size : 0), 0);
  const games = sum(POSTER) + sum(PLAY) + Math.max(...languages.map((code) => sizes.get(`${code}.json`) ?? 0));
  const totals: [title: string, size: number, limit: number][] = [
    ["Poster", sum(POSTER), 15],
    ["All three games", games, 300],
    ["Engine", sum(ENGINE), 120],
    ["Games and engine", games + sum(ENGINE), 425],
  ];
  const row = (title: string, size: number): string => `${title.padEnd(28)}${size.toFixed(1).padStart(7)} kB gzip`;
  for (const [name, size] of sizes) console.log(row(name, size));
  console.log();
  for (const [title, size, limit] of totals) console.log(`${row(title, size)}, limit ${limit}`);
  return totals.filter(([, size, limit]) => size > limit).map(([title, , limit]) => `${title}: over ${limit} kB`);
}
