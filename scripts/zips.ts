// `npm run zips` packs a built `dist/` for blogs with no Node: as the site, and as a WordPress plugin.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";
import { bundle } from "./build/bundle.ts";
import { main } from "./shell.ts";

type Entry = [path: string, content: Buffer];

const RELEASE = "release";
/** The arcade leads to none of these, and a post shows none. */
const NOT_FOR_WORDPRESS = /^(standalone\.html|404\.html|article.*|scroll-steps\.js|embed\.d\.ts)$/;
/** With one date for every file, the same build gives the same zips. */
const DATE = new Date(2020, 0, 1);

function filesIn(folder: string): Entry[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);
}

const under = (folder: string, entries: Entry[]): Entry[] =>
  entries.map(([path, content]) => [`${folder}/${path}`, content]);

function writeZip(name: string, entries: Entry[]): void {
  const zip = zipSync(Object.fromEntries(entries), { level: 9, mtime: DATE });
  writeFileSync(join(RELEASE, name), zip);
  console.log(`${join(RELEASE, name)}: ${(zip.length / 1e6).toFixed(1)} MB`);
}

const hugoLayouts = (): Entry[] =>
  under("hugo/layouts", [...filesIn("hugo/layouts"), ["shortcodes/arcade.html", readFileSync("hugo/arcade.html")]]);

async function wordpressPlugin(): Promise<Entry[]> {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  const withVersion = (source: Buffer): Buffer =>
    Buffer.from(`${source}`.replace("Version: 0.0.0", `Version: ${version}`));
  const sources = filesIn("wordpress").filter(([path]) => !path.endsWith(".ts"));
  return [
    ...sources.map(([path, source]): Entry => [path, withVersion(source)]),
    ["editor.js", Buffer.from((await bundle("wordpress/editor.ts")).js)],
  ];
}

await main(async () => {
  if (!existsSync("dist/index.html")) throw new Error("There is no site in dist/. Run `npm run build` first.");
  const site = filesIn("dist");
  const licence: Entry = ["LICENSE", readFileSync("LICENSE")];
  const arcade = site.filter(([path]) => !NOT_FOR_WORDPRESS.test(path));
  const plugin = [...(await wordpressPlugin()), ...under("arcade", arcade), licence];
  mkdirSync(RELEASE, { recursive: true });
  writeZip("pocket-arcade-site.zip", [...site, ...hugoLayouts(), licence]);
  writeZip("pocket-arcade-wordpress.zip", under("pocket-arcade", plugin));
});
