// A Chromium and a server of `dist/` for one test file. Build first: `npm run build`.
// One file alone: node --import tsx --test tests/browser/NAME.test.mjs

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../../scripts/chromium.ts";
import { portOf, serve } from "../../../scripts/serve.ts";
import { Arcade } from "./arcade.mjs";

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Registers the hooks of a test file. Every test fails on an uncaught error or an alert in any of its pages. */
export function useBrowser() {
  const contexts = [];
  const servers = [];
  const rig = {
    errors: [],

    /** Serves `dist/`, and gives its address. `routes` maps a path to a body, or to a function of (request, response). */
    async serve(routes = {}, { folder = "dist", onRequest } = {}) {
      const intercept = (request, response) => {
        onRequest?.(request, response);
        const route = routes[request.url.split("?")[0]];
        if (typeof route === "function") return route(request, response) !== false;
        if (route === undefined) return false;
        response.setHeader("content-type", route.startsWith("<") ? "text/html; charset=utf-8" : "application/json");
        response.end(route);
        return true;
      };
      const server = await serve({ folder, port: 0, intercept });
      servers.push(server);
      return `http://127.0.0.1:${portOf(server)}/`;
    },

    /** A browser profile of its own, closed after the test. */
    async context(options = DESKTOP) {
      const context = await rig.browser.newContext({ serviceWorkers: "block", locale: "en-US", ...options });
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => rig.errors.push(error.error().stack ?? error.error().message));
      context.on("dialog", (dialog) => rig.errors.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
      contexts.push(context);
      return context;
    },

    /** Opens `?query#fragment`, or a whole URL, on a page of its own, and waits until it has loaded. `init` runs first. */
    async open(link = "", { device = DESKTOP, context, init } = {}) {
      const page = await (context ?? (await rig.context(device))).newPage();
      if (init) await page.addInitScript(init);
      await page.goto(new URL(link, rig.base).href);
      return new Arcade(page).loaded();
    },
  };

  before(async () => {
    [rig.browser, rig.base] = await Promise.all([launchChromium(), rig.serve()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(rig.errors.splice(0), []);
  });
  after(async () => {
    await rig.browser.close();
    for (const server of servers) server.close().closeAllConnections();
  });
  return rig;
}
