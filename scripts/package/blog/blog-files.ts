// The part of the arcade that a plugin adds to a blog.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { SITE_FOLDER } from "../site-copy.ts";
import type { Blog } from "./blog.ts";

export const CONFIG = "config.json";
const NOT_FOR_BLOGS = /^(article.*|scroll-steps\.js|404\.html|standalone\.html|embed\.d\.ts)$/;
/** This file holds the hashes of what the last build wrote, since not every generator empties its output. */
const WRITTEN = ".written.json";

const hashOf = (content: Buffer): string => createHash("sha256").update(content).digest("hex").slice(0, 16);

export function fileNames(): string[] {
  return readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" })
    .filter((name) => !NOT_FOR_BLOGS.test(name) && statSync(join(SITE_FOLDER, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"));
}

export const contentOf = (name: string, { config }: Blog): Buffer =>
  name === CONFIG && config ? Buffer.from(config) : readFileSync(join(SITE_FOLDER, name));

/**
 * Gives the names of the files to add. An author's own settings and skins take the place of the arcade's, and any other
 * file in the way is an error. `authorsFile` gives the path of the author's file for a name, if there is one.
 */
export function namesToAdd(blog: Blog, authorsFile: (name: string) => string | undefined): string[] {
  return fileNames().filter((name) => {
    const path = authorsFile(name);
    if (!path) return true;
    if (name === CONFIG && blog.config) {
      throw new Error(`Pocket Arcade's option “broker” would replace the site's own ${path}. Remove one of the two.`);
    }
    if (name === CONFIG || name.startsWith("skins/")) return false;
    throw new Error(
      `Pocket Arcade would replace the site's own ${path}. If “pocket-arcade export” made that folder, delete it. ` +
        'Otherwise give the plugin another folder, as in { folder: "games" }.',
    );
  });
}

/** Adds the arcade to a site that has been built into `output`. */
export function writeFiles(blog: Blog, output: string): void {
  const pathOf = (name: string): string => join(output, blog.folder, name);
  const hashAt = (name: string): string | false => existsSync(pathOf(name)) && hashOf(readFileSync(pathOf(name)));
  const before: Record<string, string> = hashAt(WRITTEN) ? JSON.parse(readFileSync(pathOf(WRITTEN), "utf8")) : {};
  const now = Object.fromEntries(fileNames().map((name) => [name, hashOf(contentOf(name, blog))]));
  const isAuthors = (name: string): boolean => ![false, before[name], now[name]].includes(hashAt(name));

  for (const name of namesToAdd(blog, (wanted) => (isAuthors(wanted) ? pathOf(wanted) : undefined))) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    if (hashAt(name) !== now[name]) writeFileSync(pathOf(name), contentOf(name, blog));
  }
  for (const name of readdirSync(pathOf("."))) {
    if (!now[name] && before[name] && before[name] === hashAt(name)) rmSync(pathOf(name));
  }
  writeFileSync(pathOf(WRITTEN), JSON.stringify(now));
}
