// This file runs the figure's wasm in Node, from the files of the built site.

import { readFileSync } from "node:fs";
import { FigureService, type Reply } from "../../web/figure/service.ts";
import { DATA } from "../../web/programs.ts";
import { type Strings, translate } from "../../web/translate.ts";
import type { FigureOptions } from "./figure.ts";

export interface Drawing extends Pick<Reply<"svg">, "text" | "width" | "height"> {
  /** This link opens the live figure. */
  link: string;
}

const asset = (name: string): Buffer<ArrayBuffer> => readFileSync(new URL(`../dist/${ASSETS[name]}`, import.meta.url));

let module: WebAssembly.Module | undefined;
const services = new Map<string, FigureService>();

function serviceOf(language: string): FigureService {
  const code = language.toLowerCase().split(/[-_]/)[0];
  const name = Object.hasOwn(ASSETS, `${code}.json`) ? `${code}.json` : "en.json";
  module ??= new WebAssembly.Module(asset("figure.wasm"));
  const known = services.get(name);
  if (known) return known;
  const strings: Strings = JSON.parse(asset(name).toString());
  const service = new FigureService(module, (text) => translate(text, strings));
  services.set(name, service);
  return service;
}

/** A figure may need a data file of its game, such as the numbered puzzles. */
function open(service: FigureService, link: string): Reply<"opened"> | undefined {
  try {
    return service.open(link);
  } catch (cause) {
    const path = (cause as { wanted?: string }).wanted;
    if (!path?.startsWith(DATA)) throw cause;
    service.attach({ path, base64: asset(path.slice(DATA.length)).toString("base64") });
    return service.open(link);
  }
}

export function drawFigure(text: string, { width, ...options }: FigureOptions): Drawing {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const link = serviceOf("en").read(
    text,
    given.map(([name, value]) => [name, `${value}`]),
  );
  const service = serviceOf(new URLSearchParams(link?.split("#")[0]).get("lang") ?? "en");
  if (!link || !open(service, link)) throw new Error("There is no position, study or record in this text.");
  return { ...service.picture(width, false), link };
}
