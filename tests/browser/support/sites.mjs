// An Eleventy site and a Hugo site, made as the manual says. Each has a Gomoku figure and a Blocks figure.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { needs } from "./browser.mjs";
import { FUMEN, SGF } from "./figures.mjs";

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A post</title>';
const fence = (info, text) => ["```", info, "\n", text, "\n```\n"].join("");

function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** Each gives the folder of its built site, whose post is at `post/`. */
export const SITES = {
  Eleventy({ folder, pocketArcade }) {
    const site = join(folder, "eleventy");
    writeAll(site, {
      "eleventy.config.js": readFileSync("docs/figures.md", "utf8").match(/import arcade from[^`]*/)[0],
      "_includes/page.liquid": `${HEAD}{{ content }}`,
      "post.md": `---\nlayout: page\n---\n${fence("gomoku at=3 height=360", SGF)}${fence("blocks at=2", FUMEN)}${fence("js", "1 < 2")}`,
    });
    pocketArcade("export", "eleventy/arcade");
    execFileSync(resolve("node_modules/.bin/eleventy"), ["--quiet"], { cwd: site });
    return join(site, "_site");
  },

  Hugo({ folder, pocketArcade }) {
    needs("hugo");
    const site = join(folder, "hugo");
    const shortcode = (attributes) => `{{< arcade ${attributes} height="360" >}}\n\n`;
    writeAll(site, {
      "config.toml": 'baseURL = "/"\ndisableKinds = ["home", "taxonomy", "term", "section"]',
      "layouts/_default/single.html": `${HEAD}{{ .Content }}`,
      "layouts/shortcodes/arcade.html": readFileSync(join(folder, "node_modules/pocket-arcade/hugo/arcade.html")),
      "content/post/fork.sgf": SGF,
      "content/post/fork.svg": pocketArcade("figure", SGF, "--at", "3").stdout,
      "assets/opener.svg": pocketArcade("figure", FUMEN, "--at", "2").stdout,
      "content/post/index.md": [
        "---\ntitle: A post\n---\n",
        shortcode('game="gomoku" file="fork.sgf" at="3" caption="A <fork> & more"'),
        shortcode(`game="blocks" mode="practice" fumen="${FUMEN}" at="2" picture="opener.svg"`),
      ].join(""),
    });
    pocketArcade("export", "hugo/static/arcade");
    execFileSync("hugo", ["--quiet"], { cwd: site });
    return join(site, "public");
  },
};
