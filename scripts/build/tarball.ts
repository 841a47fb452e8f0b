// Packs the built files as the npm package.

import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const ABOUT = ["LICENSE", "README.md", "README.zh.md"];

/** It packs a copy with no scripts, so that neither packing nor installing it builds anything. */
export function writeTarball(path: string): void {
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const copy = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  try {
    for (const name of [...manifest.files, ...ABOUT]) cpSync(name, join(copy, name), { recursive: true });
    writeFileSync(join(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    cpSync(join(copy, execSync("npm pack --silent", { cwd: copy, encoding: "utf8" }).trim()), path);
  } finally {
    rmSync(copy, { recursive: true });
  }
}
