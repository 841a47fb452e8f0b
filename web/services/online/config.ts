// This file fetches the site's `config.json`, which says whether there is a broker.

import type { Send } from "../../host/send.ts";
import { parameter } from "../../parameter.ts";

/** A screen that names modes waits this long for the file, and then offers them all. */
const PATIENCE_MS = 1000;

/** The answer outlasts a hand-over. A failure leaves none, so the next run asks again. */
let known: string | undefined;

/** Gives null if the site has no such file. */
export async function fetchConfig(): Promise<string | null> {
  if (STANDALONE) return null;
  const response = await fetch("config.json", { cache: "no-cache" });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`config.json: HTTP ${response.status}`);
  return response.text();
}

/** Tells the shell what the site offers. It settles when the screen of `link` may open. */
export async function tellConfig(link: string, send: Send): Promise<void> {
  async function tell(): Promise<void> {
    // Over plain HTTP nothing can be encrypted, so a broker is of no use.
    known ??= (crypto.subtle && (await fetchConfig())) ?? "{}";
    send({ config: known });
  }
  const told = tell().catch(() => {});
  if (parameter(link, "game") && parameter(link, "mode") !== "online") return;
  await Promise.race([told, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
