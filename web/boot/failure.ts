// Why the arcade could not start, in words that say what to do.

import type { Text } from "../protocol.ts";

/** An error that already knows its message. It is a plain shape, because two bundles throw it. */
export interface Explained {
  text: Text;
  /** The site has changed under this page, so only a reload helps. */
  stale?: boolean;
  /** The fault is in what the figure was given, so another try cannot help. */
  isFinal?: boolean;
  /** What Try again does, where this page cannot repeat the failed step itself. */
  retry?: () => void;
}

let blockedBy = "";
addEventListener("securitypolicyviolation", (event) => {
  if (event.disposition === "enforce") blockedBy ||= event.effectiveDirective;
});

/** Of all that the games need, Firefox got `:has()` last, Chrome `color-mix()`, and Safari `DecompressionStream`. */
export function checkBrowser(): void {
  const isRecent =
    CSS.supports("selector(:has(*)) and (color: color-mix(in srgb, red, red))") && "DecompressionStream" in window;
  if (!isRecent) throw { text: ["boot.old_browser"] } satisfies Explained;
}

export const isExplained = (cause: unknown): cause is Explained => cause instanceof Object && "text" in cause;

/** A site that answers that it has no such file is no fault of the connection. */
export const failedDownload = (detail: string, isMissing = /HTTP (404|410)$/.test(detail)): Text => [
  isMissing ? "boot.missing" : "boot.download",
  detail,
];

/** For a failure that leaves the page as it is. */
export function describe(cause: unknown): Text {
  return isExplained(cause) ? cause.text : failedDownload(cause instanceof Error ? cause.message : String(cause));
}

export async function explain(cause: unknown, loading: boolean): Promise<Explained> {
  if (isExplained(cause)) return cause;
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (!loading) return { text: ["boot.crashed", detail] };
  // A violation is reported a task after the failure that it caused.
  await new Promise((resolve) => setTimeout(resolve, 50));
  if (blockedBy) return { text: ["boot.policy", blockedBy] };
  if (typeof WebAssembly === "undefined") return { text: ["boot.no_wasm"] };
  if (!STANDALONE && location.protocol === "file:") return { text: ["boot.file"] };
  if (!STANDALONE && origin === "null") return { text: ["boot.sandbox"] };
  return { text: failedDownload(detail) };
}
