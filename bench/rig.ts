// The measurements share a page in a fresh profile, and these ways to ask it things.

import type { Browser, BrowserContextOptions, CDPSession, Page } from "playwright-core";

export interface State {
  phase: string;
  tick: number;
}

export interface Probes {
  /** This lists when each draw call happened. */
  draws: number[];
  memory: WebAssembly.Memory;
  ask(command: string): Promise<State>;
}

declare global {
  var probes: Probes;
}

export interface Visit {
  page: Page;
  session: CDPSession;
}

export const VIEWPORT = { width: 600, height: 500 };

function installProbes(): void {
  const ask = (command: string): Promise<State> =>
    new Promise((resolve) => {
      const [id, answered] = [Math.random(), new AbortController()];
      const listen = ({ data }: MessageEvent): void => {
        if (data.id !== id || !data.state) return;
        answered.abort();
        resolve(data.state);
      };
      addEventListener("message", listen, { signal: answered.signal });
      (frames[0] ?? window).postMessage({ type: "pocket-arcade", id, command }, "*");
    });
  globalThis.probes = { draws: [], memory: new WebAssembly.Memory({ initial: 0 }), ask };
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElementsInstanced;
  gl.drawElementsInstanced = function (...args): void {
    probes.draws.push(performance.now());
    draw.apply(this, args);
  };
  const instantiate = WebAssembly.instantiate as (
    module: WebAssembly.Module,
    imports: object,
  ) => Promise<WebAssembly.Instance>;
  Object.assign(WebAssembly, {
    async instantiate(module: WebAssembly.Module, imports: object): Promise<WebAssembly.Instance> {
      const instance = await instantiate(module, imports);
      probes.memory = instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
}

export async function visit<Result>(
  browser: Browser,
  task: (visit: Visit) => Promise<Result>,
  device: BrowserContextOptions = {},
): Promise<Result> {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: "block", ...device });
  try {
    const page = await context.newPage();
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript("globalThis.__name = (named) => named");
    await page.addInitScript(installProbes);
    return await task({ page, session: await context.newCDPSession(page) });
  } finally {
    await context.close();
  }
}

export async function openGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator("#app main").waitFor();
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

export async function repeated<Value>(times: number, measure: () => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  while (values.length < times) values.push(await measure());
  return values;
}
