// The fixtures of the browser tests. A test's title may end in tags:
//
// @pixels   WebGL draws. Drawing in software takes most of a test's time, so it is left out where nobody looks.
// @clock    Its pages have Playwright's clock, which runs as usual until the test pauses or advances it.
// @release  Only `npm run test:release` runs it.

import { test as base, expect } from "@playwright/test";
import { portOf, serve } from "../../../scripts/serve.ts";
import { mosquitto } from "../../../scripts/stock-brokers.ts";
import { isInstalled } from "../../../scripts/test-tools.ts";
import { Arcade } from "./arcade.mjs";
import { localBroker } from "./broker.mjs";
import { skipDrawing } from "./probes.mjs";

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Skips the running test if this system lacks one of these packages. */
export function needs(...packages) {
  const missing = packages.filter((name) => !isInstalled(name));
  base.skip(missing.length > 0, `It needs ${missing.join(", ")}.`);
}

/** The servers and browser profiles of one test. */
class Rig {
  /** The test fails if any is left here. Uncaught errors and alerts of its pages are added. */
  errors = [];
  #cleanUps = [];
  #browser;
  #tags;

  constructor(browser, tags) {
    this.#browser = browser;
    this.#tags = tags;
  }

  /** Runs `cleanUp` after the test. The last one to be given runs first. */
  defer(cleanUp) {
    this.#cleanUps.unshift(cleanUp);
  }

  async close() {
    for (const cleanUp of this.#cleanUps) await cleanUp();
  }

  /** Serves `dist/`, and gives its address. `routes` maps a path to a body, or to a function of (request, response). */
  async serve(routes = {}, { folder = "dist", onRequest } = {}) {
    const intercept = (request, response) => {
      // Compressing a development build's wasm for every page would take longer than most tests.
      delete request.headers["accept-encoding"];
      onRequest?.(request, response);
      const route = routes[request.url.split("?")[0]];
      if (typeof route === "function") return route(request, response) !== false;
      if (route === undefined) return false;
      response.setHeader("content-type", route.startsWith("<") ? "text/html; charset=utf-8" : "application/json");
      response.end(route);
      return true;
    };
    const server = await serve({ folder, port: 0, intercept, isCompressed: false });
    this.defer(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${portOf(server)}/`;
  }

  /** Serves a site whose online games go through `broker`, which is an address or a list of them. */
  serveWithBroker(broker) {
    return this.serve({ "/config.json": JSON.stringify({ broker }) });
  }

  /** Starts brokers together, and gives them. */
  async start(...brokers) {
    this.defer(() => Promise.all(brokers.map((broker) => broker.kill())));
    await Promise.all(brokers.map((broker) => broker.start()));
    return brokers;
  }

  /** Makes a browser profile, which shares nothing with any other. */
  async context(options = DESKTOP) {
    const context = await this.#browser.newContext(options);
    this.defer(() => context.close());
    context.on("weberror", (error) => this.errors.push(error.error().stack ?? error.error().message));
    context.on("dialog", (dialog) => this.errors.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    if (this.#tags.includes("@clock")) await context.clock.install();
    if (!this.#tags.includes("@pixels")) await context.addInitScript(skipDrawing);
    return context;
  }

  /** Opens `?query#fragment`, or a whole URL, on a page of its own, and waits until it has loaded. `init` runs first. */
  async open(link = "", { device = DESKTOP, context, init } = {}) {
    const page = await (context ?? (await this.context(device))).newPage();
    if (init) await page.addInitScript(init);
    await page.goto(new URL(link, this.base).href);
    return new Arcade(page).loaded();
  }
}

export const test = base.extend({
  isRelease: [false, { option: true }],

  hasChromium: [({}, use) => use(needs("chromium")), { auto: true }],

  async rig({ browser }, use, { tags }) {
    const rig = new Rig(browser, tags);
    rig.base = await rig.serve();
    await use(rig);
    await rig.close();
    expect(rig.errors).toEqual([]);
  },

  /** Gives a running broker. The release suite plays the same games through mosquitto, where that is installed. */
  async broker({ rig, isRelease }, use) {
    const [broker] = await rig.start(await (isRelease && isInstalled("mosquitto") ? mosquitto() : localBroker()));
    await use(broker);
  },
});
