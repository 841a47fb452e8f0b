// What the build reads from `assets/`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Strings } from "../../web/translate.ts";

/** Hidden files are left out: macOS puts `.DS_Store` and the like in any folder. */
export const languages = (): string[] =>
  readdirSync("assets/lang").flatMap((file) => (file.startsWith(".") ? [] : basename(file, ".json")));

/** Gives the strings of one part alone: a game, `home` or `explorables`. The shared ones have no name. */
export const ownStrings = (code: string, part: string): Strings =>
  JSON.parse(readFileSync(join("assets", part, "lang", `${code}.json`), "utf8"));

/** Gives the shared strings of a language, with those of each of `parts`. */
export const stringsOf = (code: string, parts: string[]): Strings =>
  Object.assign({}, ...["", ...parts].map((part) => ownStrings(code, part)));

const isForLoader = (key: string): boolean => /^boot\.|^\w+\.(name|tagline)$/.test(key);

const pick = (strings: Strings, isWanted: (key: string) => boolean): Strings =>
  Object.fromEntries(Object.entries(strings).filter(([key]) => isWanted(key)));

export const bootStrings = (games: string[]): Record<string, Strings> =>
  Object.fromEntries(languages().map((code) => [code, pick(stringsOf(code, games), isForLoader)]));

const FOR_VIEWER =
  /^(figure\.(first|back|forward|last|main_line|variations|block_\w+)|boot\.play|replay\.position|error\.setting|accepts\.(step|whole))$/;

export const viewerStrings = (): Record<string, Strings> =>
  Object.fromEntries(languages().map((code) => [code, pick(stringsOf(code, ["home"]), (key) => FOR_VIEWER.test(key))]));

/** Gives what a page or a figure with one game needs beyond the loader's strings. */
export const gameStrings = (code: string, game: string): Strings =>
  pick(stringsOf(code, [game]), (key) => !isForLoader(key));

export function posters(games: string[]): Record<string, string> {
  const poster = (game: string): string => readFileSync(join("assets", game, "poster.svg"), "utf8");
  return Object.fromEntries(games.map((game) => [game, poster(game).replace(/>\s+</g, "><").trim()]));
}

/** Gives the games' data files, each under the name that `data_file!` gives it. */
export function dataFiles(games: string[]): [name: string, text: string][] {
  return games.flatMap((game) => {
    const folder = join("assets", game, "data");
    const files = existsSync(folder) ? readdirSync(folder).filter((file) => !file.startsWith(".")) : [];
    return files.map((file): [string, string] => [`${game}-${file}`, readFileSync(join(folder, file), "utf8")]);
  });
}
