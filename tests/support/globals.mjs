/** Runs `task` with stand-ins for globals, and takes them away again, since other tests share this process. */
export function withGlobals(standIns, task) {
  const originals = Object.keys(standIns).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
  for (const [name, value] of Object.entries(standIns)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  try {
    task();
  } finally {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(globalThis, name, original);
      else delete globalThis[name];
    }
  }
}
