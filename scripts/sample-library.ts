// A large library as an exported file, for tests and benchmarks.

export interface SampleGame {
  /** The address as the library has it, such as `?game=runner&mode=endless`. */
  address: string;
  record: string;
}

const BETWEEN_GAMES_MS = 20 * 60_000;

/** `count` games, which go through `games` again and again and reach back from yesterday. Two in three are finished. */
export function sampleLibrary(games: SampleGame[], count: number): string {
  const entries: Record<string, string> = {};
  for (let index = 0; index < count; index += 1) {
    const { address = "", record = "" } = games[index % games.length] ?? {};
    const saved = Date.now() - 86_400_000 - index * BETWEEN_GAMES_MS;
    const id = index.toString(16).padStart(12, "0");
    const entry = new URLSearchParams({ version: "3", address, saved: `${saved}`, result: `${100 + (index % 900)}` });
    if (index % 3) for (const flag of ["finished", "counts"]) entry.set(flag, "1");
    entries[`game:${id}`] = `${entry}`;
    entries[`record:${id}`] = record;
    entries[`latest:${address}`] ??= id;
    entries[`day:${new Date(saved).toISOString().slice(0, 10).replaceAll("-", "")}`] = "1";
  }
  return JSON.stringify({ format: "pocket-arcade-data", version: 3, entries });
}
