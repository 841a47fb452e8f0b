// The licences of other people's code that ships in the site.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "../shell.ts";
import { TARGET } from "../toolchain.ts";
import type { Project } from "./cargo.ts";

interface Part {
  title: string;
  folder: string;
}

function crates(project: Project): Part[] {
  const options = [
    "--locked",
    "--package=pocket-arcade",
    "--target",
    TARGET,
    "--features=page",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ];
  const linked = output("cargo", ["tree", ...options]).split("\n");
  // A crate of this project is listed with its path.
  const isLinked = (name: string, version: string): boolean => linked.includes(`${name} v${version}`);
  return project.crates
    .filter(({ name, version }) => isLinked(name, version))
    .map((crate) => ({
      title: `${crate.name} ${crate.version} (${crate.license})`,
      folder: dirname(crate.manifest_path),
    }));
}

const manifest = (folder: string): { name: string; version: string; license: string; repository?: string } =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export function notices(project: Project, packageFolders: Set<string>): string {
  const packages = [...packageFolders].sort().map((folder) => {
    const { name, version, license, repository } = manifest(folder);
    // The Mozilla Public License asks that users be told where the source is.
    const source = license.startsWith("MPL") ? `, whose source is at ${repository}` : "";
    return { title: `${name} ${version} (${license})${source}`, folder };
  });
  // Many share one text to the letter, which then stands once.
  const titlesByText = new Map<string, string[]>();
  for (const { title, folder } of [...crates(project), ...packages]) {
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
    const paths = files.map((file) => join(folder, file)).filter((path) => statSync(path).isFile());
    const texts = paths.length
      ? paths.map((path) => readFileSync(path, "utf8").trim())
      : ["Published without a licence file, under the licence named."];
    for (const text of texts) titlesByText.set(text, [...(titlesByText.get(text) ?? []), title]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
  const head = "Pocket Arcade includes parts of Rust's standard library (MIT OR Apache-2.0) and of the following.";
  return `${[head, readFileSync("LICENSE", "utf8").trim(), ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
