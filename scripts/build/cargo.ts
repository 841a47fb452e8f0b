// What Cargo knows about the project and the crates that its wasm uses.

import { dirname } from "node:path";
import { output } from "../shell.ts";
import { TARGET } from "../toolchain.ts";

export interface Crate {
  name: string;
  version: string;
  license: string | null;
  manifest_path: string;
  features: Record<string, string[]>;
}

export interface Project {
  targetFolder: string;
  crates: Crate[];
  /** The `games` of `Cargo.toml`, in the menu's order. */
  games: string[];
  /** An engine's crate has a name that starts with its game's. */
  engines: { crate: string; game: string }[];
}

export function readProject(): Project {
  const options = ["--locked", "--format-version=1", "--features=page", `--filter-platform=${TARGET}`];
  const metadata: { target_directory: string; packages: Crate[] } = JSON.parse(
    output("cargo", ["metadata", ...options]),
  );
  const { games = [], engines = [] } = metadata.packages.find(({ name }) => name === "pocket-arcade")?.features ?? {};
  return {
    targetFolder: metadata.target_directory,
    crates: metadata.packages,
    games,
    engines: engines.map((crate) => ({ crate, game: crate.replace(/-.*/, "") })),
  };
}

export function crateFolder({ crates }: Project, name: string): string {
  const crate = crates.find((crate) => crate.name === name);
  if (!crate) throw new Error(`Cargo does not list ${name}`);
  return dirname(crate.manifest_path);
}
