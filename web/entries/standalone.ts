// `standalone.html` and `404.html`: everything is within the page, and nothing is fetched but a skin.

import { boot } from "../boot/boot.ts";
import type { FigureTools, Run } from "../boot/page.ts";
import { fromBase64 } from "../bytes.ts";
import { ALL_GAMES } from "../programs.ts";

async function asset(name: string): Promise<Response> {
  const bytes = fromBase64(ASSETS[name] ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function workerUrl(script: string): Promise<string> {
  return URL.createObjectURL(new Blob([await (await asset(script)).text()], { type: "text/javascript" }));
}

const host = async (): Promise<Run> => (await import("../host/run.ts")).run;
const homeStyle = (): Promise<unknown> => import("../styles/home.css");
const figureTools = async (): Promise<FigureTools> => (await import("../figure/index.ts")).tools;

boot({ asset, host, homeStyle, figureTools, workerUrl, hasAllGames: () => Object.hasOwn(ASSETS, `${ALL_GAMES}.wasm`) });
