// This file decides which key this tab signs with. Tabs share their storage, so each holds a lock on the key that it
// uses.

import { loadSigner, newKey, type Signer } from "./seal.ts";

/** After a reload, the page before this one may take a moment to let go. */
const HANDOVER_MS = 1000;

/** Holds the lock until `closed`. The result is false if another tab has it. */
function lock(id: string, options: LockOptions, closed: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (granted: Lock | null): Promise<unknown> | undefined => {
      resolve(granted !== null);
      return granted && !closed.aborted
        ? new Promise((release) => closed.addEventListener("abort", release))
        : undefined;
    };
    // A sandboxed frame is refused locks, but it shares no storage either.
    navigator.locks.request(`pocket-arcade:${id}`, options, hold).catch(() => resolve(!options.signal));
  });
}

/** Gives this tab's own storage, which outlasts a reload. Where it is denied, no key was kept to choose from. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** Gives the key that this tab had before a reload, else the first of `keys` that no tab is using, else a new one. */
export async function claimSigner(topic: string, keys: string[], closed: AbortSignal): Promise<Signer> {
  const loaded = await Promise.all([...keys, await newKey()].map((key) => loadSigner(key).catch(() => [])));
  const signers = loaded.flat();
  const before = signers.find(({ id }) => id === tabStorage()?.getItem(topic));
  if (before && (await lock(before.id, { signal: AbortSignal.timeout(HANDOVER_MS) }, closed))) return before;
  for (const signer of signers) {
    if (!(await lock(signer.id, { ifAvailable: true }, closed))) continue;
    try {
      tabStorage()?.setItem(topic, signer.id);
    } catch {
      // Full storage costs only the preference between two seats of one browser.
    }
    return signer;
  }
  throw new Error("no signing key");
}
