// Finds the font files of this computer.

import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";

/** These are the usual sans-serif fonts for Chinese on Linux, Windows and macOS, the bold ones first. */
const PREFERRED = [
  /(NotoSans(CJK|SC)|SourceHanSans).*Bold|msyhbd/i,
  /NotoSans(CJK|SC)|SourceHanSans|msyh|PingFang|Hiragino Sans GB/i,
  /STHeiti|simhei|wqy|DroidSansFallback/i,
];

function folders(): string[] {
  const { WINDIR = "C:\\Windows", LOCALAPPDATA = "", XDG_DATA_HOME, XDG_DATA_DIRS } = process.env;
  if (process.platform === "win32") return [join(WINDIR, "Fonts"), join(LOCALAPPDATA, "Microsoft/Windows/Fonts")];
  if (process.platform === "darwin") return ["/System", "/", homedir()].map((root) => join(root, "Library/Fonts"));
  const shared = (XDG_DATA_DIRS || "/usr/local/share:/usr/share").split(":");
  const roots = [XDG_DATA_HOME || join(homedir(), ".local/share"), ...shared];
  return [join(homedir(), ".fonts"), ...roots.map((root) => join(root, "fonts"))];
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function rank(path: string): number {
  const index = PREFERRED.findIndex((name) => name.test(basename(path)));
  return index < 0 ? PREFERRED.length : index;
}

/** Gives their paths, in the order in which they are worth trying. */
export function systemFonts(): string[] {
  const paths = folders().flatMap(filesIn);
  return paths.filter((path) => /\.(tt|ot)[fc]$/i.test(path)).sort((one, other) => rank(one) - rank(other));
}
