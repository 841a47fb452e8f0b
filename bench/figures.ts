// This file measures what figures cost an article: bytes, memory and CPU, and the time of a step.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { portOf, type Serving, serve } from "../scripts/serve.ts";
import { builtStudies, measureBuiltFigures } from "./built-figures.ts";
import { median, repeated } from "./rig.ts";

const MANY = 30;
const STUDY_NODES = 10_000;
/** Thirty of the smallest iframes fit in this. */
const WALL = { width: 1830, height: 1540 };

const FILL_WITH_TEXT = `document.body.append("The words of an article. ".repeat(3000))`;
const READ_ALL = `for (const figure of document.querySelectorAll("pocket-arcade"))
  for (let at = 0; at <= 30; at++) figure.seek(at)`;

/** The positions of each game differ, so that no two iframes have one address. */
const POSITIONS: Record<string, (index: number) => string> = {
  gomoku: (index) => `?game=gomoku&mode=review&moves=h8i9j8g7h9h7i7${"abc"[index % 3]}${1 + Math.floor(index / 3)}`,
  blocks: (index) =>
    `?game=blocks&mode=practice&board=xxxx....../xxx...xxxx/xxxx.xxxxx&queue=T${"IOSZJL"[index % 6]}${"IOSZJ"[index % 5]}`,
};

const iframe = (link: string): string => `<iframe src="index.html${link}" width="300" height="300"></iframe>`;

/** Opens an article that counts its ready figures, and the bytes of gzip that the server has sent for it. */
async function withArticle<Result>(
  browser: Browser,
  figures: string[],
  task: (page: Page, sent: () => number) => Promise<Result>,
): Promise<Result> {
  let bytes = 0;
  const html = `<!doctype html><link rel="icon" href="data:,"><style>iframe,figure{border:0;float:left;width:300px}</style>
    <script>ready = 0; addEventListener("ready", () => ready++);
    onmessage = ({ data }) => (ready += data.event === "ready" && "step" in data.state)</script>${figures.join("")}`;
  const intercept: Serving["intercept"] = ({ url = "" }, response) => {
    if (url === "/post") return Boolean(response.writeHead(200, { "content-type": "text/html" }).end(html));
    response.on("finish", () => {
      if (response.statusCode === 200) bytes += gzipSync(readFileSync(`dist${url.split("?")[0]}`), { level: 9 }).length;
    });
    return false;
  };
  const server = await serve({ folder: "dist", port: 0, intercept });
  const page = await browser.newPage({ viewport: WALL });
  try {
    await page.addInitScript(`{
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...options) { top.contexts += 1; return getContext.apply(this, options); };
      top.contexts ??= 0;
    }`);
    await page.goto(`http://127.0.0.1:${portOf(server)}/post`);
    await page.waitForFunction(`ready === ${figures.length}`);
    return await task(page, () => bytes);
  } finally {
    await page.close();
    server.close().closeAllConnections();
  }
}

interface Usage {
  megabytes: number;
  cpuSeconds: number;
}

/** Adds up the usage of all the browser's processes. Memory is the proportional set size, which only Linux reports. */
async function usage(browser: Browser): Promise<Usage> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kibibytes = (id: number): number =>
    Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss: +(\d+)/)?.[1]);
  return {
    megabytes:
      process.platform === "linux" ? processInfo.reduce((sum, { id }) => sum + kibibytes(id) * 1024e-6, 0) : Number.NaN,
    cpuSeconds: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  };
}

interface Standing {
  megabytes: number;
  /** CPU time is in milliseconds a second. */
  cpu: number;
  contexts: number;
}

/** Measures an article at rest, in a browser of its own, after the script `deed` has run. */
async function standing(figures: string[], deed = ""): Promise<Standing> {
  const [browser, seconds] = [await launchChromium(), 5];
  return withArticle(browser, figures, async (page) => {
    await page.evaluate(deed);
    await sleep(12_000);
    const before = await usage(browser);
    await sleep(seconds * 1000);
    const { megabytes, cpuSeconds } = await usage(browser);
    const cpu = (1000 * (cpuSeconds - before.cpuSeconds)) / seconds;
    return { megabytes, cpu, contexts: await page.evaluate<number>("contexts") };
  }).finally(() => browser.close());
}

/** The main line fills four rows, too few for a five. Each of its moves has its share of commented variations. */
function largeStudy(): string {
  const letters = "abcdefghijklmno";
  const point = (index: number): string => `${letters[index % 15]}${letters[Math.floor(index / 15)]}`;
  const node = (move: number, at: string): string => `;${"BW"[move % 2]}[${at}]C[Move ${move + 1} at ${at}.]`;
  let tree = "";
  for (let move = 59; move >= 0; move -= 1) {
    const others = Array.from({ length: Math.ceil(STUDY_NODES / 60 / 2) }, (_, index) => {
      return `(${node(move, point(60 + index))}${node(move + 1, point(224 - (index % 15)))})`;
    });
    tree = `(${node(move, point(move))}${tree})${others.join("")}`;
  }
  return `(;GM[4]SZ[15]${tree})`;
}

/** Gives how many presses of Forward had changed the diagram by the next animation frame, and how long each took. */
function stepThroughStudy(browser: Browser): Promise<string> {
  const link = `?game=gomoku&mode=review&at=0#sgf=${encodeURIComponent(largeStudy())}`;
  return withArticle(browser, [iframe(link)], async (page) => {
    const press = (): Promise<number> =>
      page
        .frameLocator("iframe")
        .locator('[data-button="forward"]')
        .evaluate(async (button: HTMLElement) => {
          const diagram = document.querySelector(".diagram");
          const [before, start] = [diagram?.innerHTML, performance.now()];
          button.click();
          diagram?.querySelector("svg")?.getBoundingClientRect();
          const spent = performance.now() - start;
          await new Promise(requestAnimationFrame);
          return diagram?.innerHTML === before ? Number.NaN : spent;
        });
    const times = (await repeated(50, press)).filter((time) => !Number.isNaN(time));
    return `${times.length} of 50 in the next frame, median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)} ms`;
  });
}

export async function measureFigures(browser: Browser): Promise<void> {
  await measureBuiltFigures();
  const empty = await standing([]);
  console.log(`An empty page: ${empty.megabytes.toFixed(0)} MB, ${empty.cpu.toFixed(1)} ms/s`);
  const studies = (await builtStudies(MANY)).split(/(?<=<\/figure>)/).slice(0, MANY);
  const articles: Record<string, Parameters<typeof standing>> = {
    "A window full of plain text": [[], FILL_WITH_TEXT],
    [`${MANY} built studies`]: [studies],
    [`${MANY} built studies, each stepped from end to end`]: [studies, READ_ALL],
  };
  for (const [name, article] of Object.entries(articles)) {
    const { cpu, megabytes } = await standing(...article);
    console.log(`${name}: ${cpu.toFixed(1)} ms/s, ${(megabytes - empty.megabytes).toFixed(0)} MB more`);
  }
  for (const [game, position] of Object.entries(POSITIONS)) {
    const links = Array.from({ length: MANY }, (_, index) => iframe(position(index)));
    const sent = (addresses: string[]): Promise<number> =>
      withArticle(browser, addresses, async (_, bytes) => bytes() / 1000);
    const [first, all] = [await sent(links.slice(0, 1)), await sent(links)];
    console.log(
      `Figures of ${game}: ${first.toFixed(1)} kB, and ${((all - first) / (MANY - 1)).toFixed(2)} kB for each more`,
    );
    const { megabytes, cpu, contexts } = await standing(links);
    const more = (megabytes - empty.megabytes).toFixed(0);
    console.log(`${MANY} of them in sight: ${contexts} canvas contexts, ${cpu.toFixed(1)} ms/s, ${more} MB more`);
  }
  console.log(`A step in a study of ${STUDY_NODES} nodes: ${await stepThroughStudy(browser)}`);
}
