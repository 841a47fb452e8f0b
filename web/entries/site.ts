// The normal build: everything is a content-hashed file beside the page.

import { boot } from "../boot/boot.ts";
import { type Explained, failedDownload } from "../boot/failure.ts";
import { once } from "../boot/once.ts";
import type { FigureTools, Run } from "../boot/page.ts";
import { importBundle } from "../import-bundle.ts";

const url = (name: string): string => new URL(ASSETS[name] ?? name, document.baseURI).href;

const asked = new Set<string>();

async function asset(name: string, signal: AbortSignal | null = null): Promise<Response> {
  // A file is asked for twice only if it was bad, and the browser may have kept it.
  const cache = asked.has(name) ? "reload" : "default";
  asked.add(name);
  const response = await fetch(url(name), { cache, signal });
  // Many hosts answer for a missing file with a page of their own.
  const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) return response;
  const detail = `${name}: ${isPage ? "a web page came in its place" : `HTTP ${response.status}`}`;
  const stale = isPage || [404, 410].includes(response.status);
  const explained: Explained = { text: failedDownload(detail, stale), stale };
  throw Object.assign(new Error(detail), explained);
}

function addLink(rel: string, name: string): HTMLLinkElement {
  return document.head.appendChild(Object.assign(document.createElement("link"), { rel, href: url(name) }));
}

/** A script or style sheet that fails does not say why, so it is fetched once more to find out. */
async function explained<Result>(name: string, loading: Promise<Result>): Promise<Result> {
  try {
    return await loading;
  } catch (cause) {
    await asset(name);
    throw cause;
  }
}

const addStyle = once(async (css): Promise<void> => {
  const loading = new Promise((onload, reject) => {
    Object.assign(addLink("stylesheet", css), { onload, onerror: () => reject(new Error(css)) });
  });
  await explained(css, loading);
});

/** A bundle of `web`, with its style sheet. */
async function fetchBundle<Exports>(name: string): Promise<Exports> {
  const js = `${name}.js`;
  const [exports] = await Promise.all([explained(js, importBundle<Exports>(url(js))), addStyle(`${name}.css`)]);
  return exports;
}

const homeStyle = (): Promise<void> => addStyle("home.css");
const host = async (): Promise<Run> => (await fetchBundle<{ run: Run }>("host")).run;

let tools: FigureTools | undefined;

async function figureTools(): Promise<FigureTools> {
  tools ??= (await fetchBundle<{ tools: FigureTools }>("figure")).tools;
  return tools;
}

/** A sandboxed iframe has no origin of its own, and so can start a Worker only from a blob. */
async function workerUrl(script: string): Promise<string> {
  return origin === "null" ? URL.createObjectURL(await (await asset(script)).blob()) : url(script);
}

/** Offline play must never take over from a service worker of the site around us. */
async function keepOffline(): Promise<void> {
  const current = await navigator.serviceWorker.getRegistration();
  const script = (current?.active ?? current?.waiting ?? current?.installing)?.scriptURL;
  const ours = url("offline.js");
  if (current?.scope !== url("./") || !script || script === ours) await navigator.serviceWorker.register(ours);
}

/** The offline cache has them. A sandboxed iframe may not even ask. */
const hasAllGames = (): boolean =>
  origin !== "null" && navigator.serviceWorker?.controller?.scriptURL === url("offline.js");

boot({ asset, host, homeStyle, figureTools, workerUrl, hasAllGames });

if (parent === window && location.protocol !== "file:") {
  addLink("manifest", "manifest.webmanifest");
  // Later, so that filling the cache does not compete with the game's own download. Without it the games still play.
  setTimeout(() => keepOffline().catch(() => {}), 2500);
}
