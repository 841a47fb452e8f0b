// `npm start`: builds for development, serves with a broker beside it, and builds again whenever a source is saved.

import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { startBroker } from "./broker.ts";
import { buildSite } from "./build/site.ts";
import { parsePort, printAddresses, SERVE_OPTIONS, type Serving, serve } from "./serve.ts";
import { main } from "./shell.ts";

const SOURCES = ["assets", "crates", "src", "web", "Cargo.toml", "index.html"];
/** An editor saves a file in several steps, and often several files at once. */
const SETTLE_MS = 100;

const build = (): Promise<unknown> => buildSite({ isOptimised: false, isWholeOnly: true });

/** A build that fails leaves the last site in place. */
async function rebuild(): Promise<void> {
  const start = Date.now();
  try {
    await build();
    console.log(`Rebuilt in ${((Date.now() - start) / 1000).toFixed(1)} s. Reload the page.`);
  } catch (cause) {
    console.error(cause instanceof Error ? cause.message : cause);
  }
}

/** Builds run one at a time, after `first`. Saves during a build lead to one more. */
function rebuildOnSave(first: Promise<unknown>): void {
  let [latest, isQueued] = [first, false];
  function onSave(): void {
    if (isQueued) return;
    isQueued = true;
    latest = latest.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      isQueued = false;
      await rebuild();
    });
  }
  watch(SOURCES, { ignoreInitial: true }).on("all", onSave);
}

await main(async () => {
  const { host, port: portText } = parseArgs({ options: SERVE_OPTIONS }).values;
  const port = parsePort(portText);
  const first = build();
  rebuildOnSave(first.catch(() => {}));
  await first;
  const broker = await startBroker();
  const intercept: Serving["intercept"] = (request, response) => {
    // Another device cannot reach this machine's loopback, so it gets the empty configuration.
    if (request.url?.split("?")[0] !== "/config.json" || request.socket.remoteAddress !== "127.0.0.1") return false;
    response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ broker }));
    return true;
  };
  printAddresses(await serve({ folder: "dist", port, host, intercept, isCompressed: false }), host);
});
