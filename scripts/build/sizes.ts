// What each kind of visit downloads, and its limit. kB is 1,000 bytes of gzip -9.

import { gzipSync } from "node:zlib";
import { ALL_FIGURES, ALL_GAMES, EXPLORABLES, READER } from "../../web/programs.ts";
import type { Project } from "./cargo.ts";

export type Files = Map<string, Buffer | string>;

export interface Download {
  title: string;
  kilobytes: number;
  /** The release suite fails above it. */
  limit?: number | undefined;
}

const POSTER = ["index.html", "boot.js", "boot.css", "icon.svg"];
const HOST = ["host.js", "host.css"];
/** Only the arcade's own page loads these, never an iframe. */
const INSTALLATION = ["manifest.webmanifest", "offline.js"];

const GAME_LIMIT = 380;
const ENGINE_SIZES: Record<string, Pick<Download, "limit">> = {
  blocks: { limit: 80 },
  gomoku: { limit: 120 },
};
const FIGURE_LIMIT = 130;

/** `files` are by their names without hashes. A game is counted with the largest language. */
export function measureDownloads(files: Files, { games, engines }: Project, languages: string[]): Download[] {
  function size(...names: string[]): number {
    return names.reduce((total, name) => {
      const content = files.get(name);
      if (content === undefined) throw new Error(`The site has no ${name} to measure`);
      return total + gzipSync(content, { level: 9 }).length / 1000;
    }, 0);
  }
  const words = (prefix: string): number => Math.max(...languages.map((code) => size(`${prefix}${code}.json`)));
  const program = (name: string, game: string): number => size(`${name}.wasm`) + words(`${game}.`);
  return [
    { title: "Poster", kilobytes: size(...POSTER), limit: 15 },
    ...games.map((game) => ({
      title: `Iframe with ${game}`,
      kilobytes: size(...POSTER, ...HOST) + program(game, game),
      limit: GAME_LIMIT,
    })),
    ...games.map((game) => ({
      title: `Figure of ${game}`,
      kilobytes: size(...POSTER, "figure.js", "figure.css") + program(`${ALL_FIGURES}-${game}`, game),
      limit: FIGURE_LIMIT,
    })),
    ...games.map((game) => ({
      title: `Explorable of ${game}`,
      kilobytes:
        size(...POSTER, "figure.js", "figure.css") + program(`${EXPLORABLES}-${game}`, game) + words(`${EXPLORABLES}.`),
      limit: FIGURE_LIMIT,
    })),
    { title: "Figure drawn by a site's build", kilobytes: size("embed.js"), limit: 15 },
    { title: "Readers and encoders", kilobytes: size(`${ALL_FIGURES}.wasm`) },
    { title: "Online client", kilobytes: size("live.js"), limit: 60 },
    { title: "Reader of rare files", kilobytes: size(`${READER}.wasm`) },
    { title: "Music", kilobytes: size("tunes.js") },
    ...engines.map(({ game }) => ({
      title: `Engine of ${game}`,
      kilobytes: size(`${game}-engine.wasm`, "worker.js"),
      ...ENGINE_SIZES[game],
    })),
    {
      title: "Menu with all games",
      kilobytes: size(...POSTER, ...HOST, "home.css", `${ALL_GAMES}.wasm`, ...INSTALLATION) + words(""),
    },
  ];
}

export const isOverLimit = ({ kilobytes, limit = Infinity }: Download): boolean => kilobytes > limit;

export function printSizes(files: Files, downloads: Download[]): void {
  const row = (title: string, kilobytes: number): string =>
    `${title.padEnd(28)}${kilobytes.toFixed(1).padStart(7)} kB gzip`;
  for (const [name, content] of files) console.log(row(name, gzipSync(content, { level: 9 }).length / 1000));
  console.log();
  for (const download of downloads) {
    const limit = download.limit ? `, ${isOverLimit(download) ? "OVER its limit of" : "limit"} ${download.limit}` : "";
    console.log(row(download.title, download.kilobytes) + limit);
  }
}
