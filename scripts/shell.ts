// Running other programs.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** Tools that the scripts install go here, outside the checkout. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "pocket-arcade");

export const TSC = "node_modules/typescript/bin/tsc";

export interface Running {
  /** These variables are added to this process's own. */
  env?: NodeJS.ProcessEnv;
  /** The timeout is in milliseconds. */
  timeout?: number;
}

export function run(program: string, args: string[], { env, timeout }: Running = {}): void {
  execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...env }, timeout });
}

/** Packages' commands are run by their scripts' paths, since on Windows `npx` cannot be started without a shell. */
export const runNode = (...args: string[]): void => run(process.execPath, args);

export function output(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 }).trim();
}

/** The path of the first of `names` that is on PATH, or where system daemons live. */
export function locate(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", "/usr/local/sbin"];
  const files = names.flatMap((name) => (process.platform === "win32" ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

export function putFirstOnPath(folder: string): void {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** Ends with the error's message alone. The program that failed has already said why. */
export async function main(task: () => Promise<void> | void): Promise<void> {
  try {
    await task();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
