// This file fetches the site's `config.json`, which says whether there is a broker.

import type { Send } from "../../host/send.ts";
import { parameter } from "../../parameter.ts";

/** A screen that names modes waits this long for the file, and then offers them all. */
const PATIENCE_MS = 1000;

/** The answer outlasts a hand-over. A failure leaves none, so the next run asks again. */
let hasBroker: boolean | undefined;

/** Gives null if the site has no such file. */
export async function fetchConfig(): Promise<string | null> {
  if (STANDALONE) return null;
  const response = await fetch("config.json", { cache: "no-cache" });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`config.json: HTTP ${response.status}`);
  return response.text();
}

/**
 * Only the whole arcade links `crates/net/src/config.rs`, which reads the addresses. A faulty file fails here or counts
 * as a broker, so that its owner still finds the mode that names the fault.
 */
const namesBroker = (config: string | null): boolean => [JSON.parse(config ?? "{}").broker].flat().some(Boolean);

/** Tells the shell if the site has no broker. It settles when the screen of `link` may open. */
export async function checkForBroker(link: string, send: Send): Promise<void> {
  async function tell(): Promise<void> {
    // Over plain HTTP nothing can be encrypted, so a broker is of no use.
    hasBroker ??= Boolean(crypto.subtle) && namesBroker(await fetchConfig());
    if (!hasBroker) send("no_broker");
  }
  const told = tell().catch(() => {});
  if (parameter(link, "game") && parameter(link, "mode") !== "online") return;
  await Promise.race([told, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
