// A dynamic import that can be tried again. The build puts it in place of each `import()` of a local file.

let failures = 0;

/** Browsers remember a failed import by its URL. */
export async function importBundle<Exports>(url: string): Promise<Exports> {
  try {
    return await import(url + (failures ? `?retry=${failures}` : ""));
  } catch (cause) {
    failures++;
    throw cause;
  }
}
