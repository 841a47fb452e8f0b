// The normal build: everything is a content-hashed file beside the page.

import { boot } from "../boot/boot.ts";
import type { Explained } from "../boot/failure.ts";
import type { Run } from "../boot/page.ts";

const url = (name: string): string => new URL(ASSETS[name] ?? name, document.baseURI).href;

async function asset(name: string): Promise<Response> {
  const response = await fetch(url(name));
  if (response.ok) return response;
  const explained: Explained = {
    text: ["boot.download", `${name}: HTTP ${response.status}`],
    stale: response.status === 404,
  };
  throw Object.assign(new Error(`${name}: HTTP ${response.status}`), explained);
}

function addLink(rel: string, name: string): HTMLLinkElement {
  return document.head.appendChild(Object.assign(document.createElement("link"), { rel, href: url(name) }));
}

let attempts = 0;

async function host(): Promise<Run> {
  const styled = new Promise((onload, reject) => {
    Object.assign(addLink("stylesheet", "host.css"), { onload, onerror: () => reject(new Error("host.css")) });
  });
  // Browsers remember a failed import by its URL.
  const [module] = await Promise.all([import(url("host.js") + (attempts++ ? `?retry=${attempts}` : "")), styled]);
  return module.run;
}

/** A sandboxed frame has no origin of its own, and so can start a Worker only from a blob. */
async function workerUrl(): Promise<string> {
  return origin === "null" ? URL.createObjectURL(await (await asset("worker.js")).blob()) : url("worker.js");
}

/** Offline play must never take over from a service worker of the site around us. */
async function keepOffline(): Promise<void> {
  const current = await navigator.serviceWorker.getRegistration();
  const script = (current?.active ?? current?.waiting ?? current?.installing)?.scriptURL;
  const own = url("offline.js");
  if (current?.scope !== url("./") || !script || script === own) await navigator.serviceWorker.register(own);
}

boot({ asset, host, workerUrl });

if (parent === window && location.protocol !== "file:") {
  addLink("manifest", "manifest.webmanifest");
  // Later, so that filling the cache does not compete with the game's own download. Without it the games still play.
  setTimeout(() => keepOffline().catch(() => {}), 2500);
}
