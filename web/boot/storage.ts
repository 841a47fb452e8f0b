// localStorage under one prefix. What it will not take is kept in memory, so that play goes on.

const PREFIX = "pocket-arcade:";

export interface Storage {
  get(key: string): string | null;
  /** Gives false if the value will not outlast the page. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function openStorage(): Storage {
  const unsaved = new Map<string, string | null>();
  const write = (key: string, value: string | null): boolean => {
    unsaved.set(key, value);
    attempt(() => {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      unsaved.delete(key);
    });
    return !unsaved.has(key);
  };
  const get = (key: string): string | null =>
    (unsaved.has(key) ? unsaved.get(key) : attempt(() => localStorage.getItem(PREFIX + key))) ?? null;
  return {
    get,
    set: write,
    remove: (key) => void write(key, null),
    keys(prefix): string[] {
      const prefixed = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
      const all = new Set([...prefixed.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
      return [...all].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
    },
  };
}
