// Finds out whether live play is possible here, and only then fetches its client.

import type { Service, ServiceContext } from "../index.ts";

/** A page that was reloaded without a network carries on once it has one. */
async function fetchConfig(): Promise<Response> {
  try {
    return await fetch("config.json", { cache: "no-cache" });
  } catch (cause) {
    if (navigator.onLine) throw cause;
    await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    return fetchConfig();
  }
}

/** The site owner's `broker`: one address, or several to try in turn. */
async function configuredBrokers(): Promise<string[]> {
  const response = await fetchConfig();
  if (response.status === 404) return [];
  if (!response.ok) throw new Error(`config.json: HTTP ${response.status}`);
  const { broker }: { broker?: unknown } = await response.json().catch((cause: Error) => {
    throw new Error(`config.json: ${cause.message}`);
  });
  const brokers = [broker || []].flat().map(String);
  const wrong = brokers.find((address) => !/^wss?:\/\/[^/]/i.test(address));
  if (wrong !== undefined) throw new Error(`config.json: broker "${wrong}" does not start with wss:// or ws://`);
  return brokers;
}

export async function openOnline({ reply, fail }: ServiceContext): Promise<Service> {
  const unavailable = (cause: string): Service => ({ send: () => reply(`unavailable ${cause}`), close(): void {} });
  // Written so that the bundler drops the import from `standalone.html`.
  if (!STANDALONE) {
    const brokers = await configuredBrokers();
    if (brokers.length && !crypto.subtle) return unavailable("crypto");
    if (brokers.length) return (await import("./online.ts")).openLive(brokers, reply, fail);
  }
  return unavailable("broker");
}
