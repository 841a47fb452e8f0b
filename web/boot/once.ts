// Work that several callers may ask for at the same time, such as a download.

/** Does `work` once for each name. Callers share its result, and one that has failed starts again. */
export function once<Result>(work: (name: string) => Promise<Result>): (name?: string) => Promise<Result> {
  const started = new Map<string, Promise<Result>>();
  return (name = "") => {
    const result = started.get(name) ?? work(name);
    started.set(name, result);
    result.catch(() => started.delete(name));
    return result;
  };
}
