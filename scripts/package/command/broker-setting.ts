// Finds where a site names its broker: in an exported arcade's `config.json`, or in the line that adds a plugin.

import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";

export type Setting =
  | { kind: "config"; file: string; config: Record<string, unknown>; hasArcade: boolean }
  | { kind: "plugin"; file: string; line(options: string): string };

const PLUGIN_LINES: Record<string, (options: string) => string> = {
  hexo: (options) => `require("pocket-arcade/hexo")(hexo, ${options});`,
  vitepress: (options) => `export default withArcade({ … }, ${options});`,
  astro: (options) => `integrations: [arcade(${options})]`,
  eleventy: (options) => `eleventy.addPlugin(arcade, ${options});`,
};
/** Generators keep their settings in files of such names, and Hexo in any file of `scripts`. */
const SETTINGS_FILE = /(config|eleventy|(scripts|\.vitepress[\\/]config)[\\/])[^\\/]*\.[cm]?[jt]s$/;
const MOST_LEVELS = 4;

const isArcade = (folder: string): boolean =>
  ["index.html", "embed.js", "standalone.html"].every((name) => existsSync(join(folder, name)));

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Gives this folder and those below it that may be the author's. */
function foldersFrom(folder: string, levels: number): string[] {
  const inner = entriesOf(folder).filter(
    (entry) => levels > 0 && entry.isDirectory() && !/^(node_modules$|\.(?!vitepress$|vuepress$))/.test(entry.name),
  );
  return [folder, ...inner.flatMap(({ name }) => foldersFrom(join(folder, name), levels - 1))];
}

function pluginIn(folders: string[]): Setting | undefined {
  const files = folders.flatMap((folder) =>
    entriesOf(folder).flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : [])),
  );
  for (const file of files.filter((path) => SETTINGS_FILE.test(path))) {
    const source = readFileSync(file, "utf8");
    const [, line] = Object.entries(PLUGIN_LINES).find(([name]) => source.includes(`pocket-arcade/${name}`)) ?? [];
    if (line) return { kind: "plugin", file, line };
  }
  return undefined;
}

/** A build's copy is overwritten by the next build. `public` is the output of some generators, and the source of others. */
function originalsAmong(arcades: string[], root: string): string[] {
  const outside = (folders: string[], outputs: string[]): string[] => {
    const isCopy = (folder: string): boolean =>
      outputs.some((name) => relative(root, folder).split(sep).includes(name));
    return folders.every(isCopy) ? folders : folders.filter((folder) => !isCopy(folder));
  };
  return outside(outside(arcades, ["_site", "build", "dist", "out"]), ["public"]);
}

/** The parser's own message is not passed on, since it may quote a password. */
function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text.trim() || "{}");
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

function configIn(folder: string): Setting {
  const file = join(folder, "config.json");
  const config = existsSync(file) ? parseObject(readFileSync(file, "utf8")) : {};
  if (!config) throw new Error(`${file} is not a JSON object in UTF-8. Mend it or delete it, and try again.`);
  return { kind: "config", file, config, hasArcade: isArcade(folder) };
}

/** Looks in the given folder, or else in the current one. Only a given folder may be one that awaits its arcade. */
export function findSetting(given: string | undefined): Setting | undefined {
  const root = given ?? ".";
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder ${root}.`);
  if (isArcade(root)) return configIn(root);
  const folders = foldersFrom(root, MOST_LEVELS);
  const plugin = pluginIn(folders);
  if (plugin) return plugin;
  const [arcade, ...others] = originalsAmong(folders.filter(isArcade), root);
  if (others.length) throw new Error(`Name one of these arcades after the address: ${[arcade, ...others].join(", ")}`);
  if (arcade) return configIn(arcade);
  if (given === undefined) return undefined;
  if (existsSync(join(root, "index.html"))) throw new Error(`${root} holds another site's page, and no arcade.`);
  return configIn(root);
}
