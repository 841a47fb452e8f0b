// Puts `dist/` together.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { EXPLORABLES, READER } from "../../web/programs.ts";
import { useWasmToolchain } from "../toolchain.ts";
import { writeArticles } from "./articles.ts";
import { bundle, bundledPackages, constants, lazyBundles } from "./bundle.ts";
import { readProject } from "./cargo.ts";
import {
  bootStrings,
  dataFiles,
  gameStrings,
  languages,
  ownStrings,
  posters,
  stringsOf,
  viewerStrings,
} from "./content.ts";
import { notices } from "./notices.ts";
import { buildPackage, writeTypes } from "./package.ts";
import { PREVIEW, previewTags } from "./preview.ts";
import { type Download, type Files, measureDownloads, printSizes } from "./sizes.ts";
import { type Building, buildWasms } from "./wasm.ts";

const DIST = "dist";
/** Fetched only when online play starts, and of no use offline. */
const ONLINE_CLIENT = "live.js";

const hash = (content: Buffer | string): string => createHash("sha256").update(content).digest("hex").slice(0, 10);

/** The site's files by their plain names, and the paths of those that carry a hash. */
class Site {
  readonly files: Files = new Map();
  readonly paths: Record<string, string> = {};

  readonly publish = (name: string, content: Buffer | string): string => {
    const path = `${parse(name).name}-${hash(content)}${parse(name).ext}`;
    this.files.set(name, content);
    this.paths[name] = path;
    return path;
  };
}

function page(template: string, head: string, body: string): string {
  return readFileSync(template, "utf8")
    .replace("<!-- head -->", () => head)
    .replace("<!-- body -->", () => body);
}

function manifest(site: Site): string {
  const icons = [
    {
      src: site.publish("icon.png", readFileSync("assets/icon.png")),
      sizes: "512x512",
      type: "image/png",
      purpose: "any maskable",
    },
    { src: site.paths["icon.svg"], sizes: "any", type: "image/svg+xml" },
  ];
  const colours = { background_color: "#171529", theme_color: "#171529" };
  return JSON.stringify({
    name: "Pocket Arcade",
    short_name: "Arcade",
    start_url: ".",
    display: "standalone",
    ...colours,
    icons,
  });
}

/** `uncached` names the files that the offline cache leaves out. */
async function addIndex(site: Site, early: Record<string, unknown>, uncached: string[]): Promise<void> {
  const define = constants({ STANDALONE: false });
  const plugins = [lazyBundles(define, site.publish)];
  for (const [name, entry] of Object.entries({ host: "web/host/run.ts", figure: "web/figure/index.ts" })) {
    const { js, css } = await bundle(entry, { format: "esm", define, plugins });
    site.publish(`${name}.js`, js);
    site.publish(`${name}.css`, css);
  }
  site.publish("home.css", (await bundle("web/styles/home.css")).css);
  const icon = site.publish("icon.svg", readFileSync("assets/icon.svg"));
  site.publish("manifest.webmanifest", manifest(site));
  const boot = await bundle("web/entries/site.ts", {
    define: { ...define, ...constants({ ...early, ASSETS: site.paths }) },
  });
  const script = site.publish("boot.js", boot.js);
  const style = site.publish("boot.css", (await bundle("web/styles/boot.css")).css);
  const links = [
    `stylesheet" href="${style}`,
    `icon" href="${icon}`,
    `apple-touch-icon" href="${site.paths["icon.png"]}`,
  ];
  site.files.set(
    "index.html",
    page(
      "index.html",
      [...links.map((link) => `<link rel="${link}">`), ...previewTags()].join("\n"),
      `<script src="${script}"></script>`,
    ),
  );

  const offline = constants({
    BOOT: script,
    KEPT: Object.entries(site.paths).flatMap(([name, path]) => (uncached.includes(name) ? [] : path)),
    SKINS: [...readdirSync("assets/skins"), "template.png"].map((name) => `skins/${name}`),
    VERSION: hash(site.files.get("index.html") ?? ""),
  });
  site.files.set("offline.js", (await bundle("web/offline/offline.ts", { define: offline })).js);
}

/** Gives a page that holds all its parts, compressed at this level of gzip. */
async function standalone(
  template: string,
  assets: Files,
  early: Record<string, unknown>,
  level: number,
  style = "",
): Promise<string> {
  const packed = [...assets].map(([name, content]) => [name, gzipSync(content, { level }).toString("base64")]);
  const define = constants({ ...early, STANDALONE: true, ASSETS: Object.fromEntries(packed) });
  const { js, css } = await bundle("web/entries/standalone.ts", { define });
  const icon = `data:image/svg+xml;base64,${readFileSync("assets/icon.svg", "base64")}`;
  const head = `<style>${(await bundle("web/styles/boot.css")).css}${css}${style}</style>\n<link rel="icon" href="${icon}">`;
  return page(template, head, `<script>${js}</script>`);
}

/** Gives the size of each download of an optimised build. A size never fails a build: the release suite holds the limits. */
export async function buildSite(building: Building): Promise<Download[]> {
  useWasmToolchain();
  const project = readProject();
  const { games } = project;
  const wasms = await buildWasms(project, building);
  // A page with one game needs its own files alone, and the whole arcade needs all the others.
  const [oneGameFiles, assets]: [Files, Files] = [new Map(), new Map(dataFiles(games))];
  for (const [name, wasm] of wasms) {
    (games.includes(name.replace(/^\w+-/, "")) ? oneGameFiles : assets).set(`${name}.wasm`, wasm);
  }
  for (const code of languages()) {
    assets.set(`${code}.json`, JSON.stringify(stringsOf(code, ["home", ...games])));
    assets.set(`${EXPLORABLES}.${code}.json`, JSON.stringify(ownStrings(code, EXPLORABLES)));
    for (const game of games) oneGameFiles.set(`${game}.${code}.json`, JSON.stringify(gameStrings(code, game)));
  }
  for (const name of ["worker", "gif-worker"]) assets.set(`${name}.js`, (await bundle(`web/entries/${name}.ts`)).js);
  const early = {
    BOOT_STRINGS: bootStrings(games),
    POSTERS: posters(games),
    WASM_BYTES: Object.fromEntries([...wasms].map(([name, { length }]) => [name, length])),
  };
  const level = building.isOptimised ? 9 : 1;

  const site = new Site();
  for (const [name, content] of [...oneGameFiles, ...assets]) site.publish(name, content);
  await addIndex(site, early, [ONLINE_CLIENT, `${READER}.wasm`, ...oneGameFiles.keys()]);
  site.files.set("standalone.html", await standalone("index.html", assets, early, level));
  // The 404 page is served at any path, where no file beside it could be found.
  const lostFiles = wasms.has("runner") ? [...oneGameFiles].filter(([name]) => name.startsWith("runner.")) : assets;
  const lostStyle = (await bundle("web/styles/lost.css")).css;
  site.files.set("404.html", await standalone("web/404.html", new Map(lostFiles), early, level, lostStyle));
  site.files.set(PREVIEW, readFileSync(join("assets", PREVIEW)));
  const element = { VIEWER_STRINGS: viewerStrings(), ELEMENT_STYLE: (await bundle("web/styles/element.css")).css };
  site.files.set(
    "embed.js",
    (await bundle("web/embed/embed.ts", { define: constants({ ...element, GAMES: games }) })).js,
  );
  site.files.set("config.json", "{}\n");
  await buildPackage(constants({ ASSETS: site.paths, GAMES: games }));
  site.files.set("THIRD-PARTY-NOTICES.txt", notices(project, bundledPackages));

  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, content] of site.files) writeFileSync(join(DIST, site.paths[name] ?? name), content);
  cpSync("assets/skins", join(DIST, "skins"), { recursive: true });
  cpSync("assets/runner/sheet.png", join(DIST, "skins", "template.png"));
  writeTypes(DIST, "web/embed/types.ts");
  renameSync(join(DIST, "types.d.ts"), join(DIST, "embed.d.ts"));
  await writeArticles(DIST);

  if (!building.isOptimised) return [];
  const downloads = measureDownloads(site.files, project, languages());
  printSizes(site.files, downloads);
  return downloads;
}
