// The online benchmarks share their counts, and the reports of their processes of players.

import type { ChildProcess } from "node:child_process";

export function count(name: string, text: string, most: number): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1 || value > most) throw new Error(`--${name} takes 1 to ${most}`);
  return value;
}

export function reportOf<Report>(child: ChildProcess): Promise<Report> {
  return new Promise((resolve, reject) => {
    child.once("message", (report) => resolve(report as Report));
    child.once("exit", () => reject(new Error("A process of players failed.")));
  });
}
