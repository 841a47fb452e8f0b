// This file runs the figure's wasm in Node, from the files of the built site.

import { FigureService, type Opened, type Reply } from "../../web/figure/service.ts";
import { parameter } from "../../web/parameter.ts";
import { DATA } from "../../web/programs.ts";
import { translate } from "../../web/translate.ts";
import { asset, shippedFile, stringsOf } from "./assets.ts";
import type { FigureOptions } from "./figure.ts";

let module: WebAssembly.Module | undefined;
const services = new Map<string, FigureService>();

/** Gives the code of the language that the link names, or else of `language`, or else of English. */
function codeOf(link: string, language = ""): string {
  const codes = [parameter(link, "lang"), language].map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code) => Object.hasOwn(ASSETS, `${code}.json`)) ?? "en";
}

function serviceOf(code: string): FigureService {
  module ??= new WebAssembly.Module(asset("figure.wasm"));
  const service = services.get(code) ?? new FigureService(module, (text) => translate(text, stringsOf(code)));
  services.set(code, service);
  return service;
}

/** Gives the words of a link to a game, such as "Play Runner". */
export function nameOf(game: string, link: string, language?: string): string {
  return translate(["figure.play_game", [`${game}.name`]], stringsOf(codeOf(link, language)));
}

/** A figure may need a data file of its game, such as the numbered puzzles, or a skin that comes with the arcade. */
function open(service: FigureService, link: string): Opened | undefined {
  try {
    return service.open(link);
  } catch (cause) {
    const path = (cause as { wanted?: string }).wanted;
    const file = path?.startsWith(DATA) ? asset(path.slice(DATA.length)) : path && shippedFile(path);
    if (!path || !file) throw cause;
    service.attach({ path, base64: file.toString("base64") });
    return open(service, link);
  }
}

export interface OpenFigure extends Opened {
  /** The service has this figure open until the next one is opened. */
  service: FigureService;
  /** This link opens the live figure. */
  link: string;
  /** The figure's words are in the language of this code. */
  lang: string;
}

/** Gives the link of a text, with these URL parameters over its own, or nothing if it holds no game. */
export function linkOf(text: string, parameters: FigureOptions): string | undefined {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return serviceOf("en").read(
    text,
    given.map(([name, value]) => [name, `${value}`]),
  );
}

/** Gives nothing for a link that holds no figure. `language` counts where the link names none. */
export function openFigure(link: string, language?: string): OpenFigure | undefined {
  const lang = codeOf(link, language);
  const service = serviceOf(lang);
  const opened = open(service, link);
  return opened && { ...opened, service, link, lang };
}

export const NO_FIGURE = "There is no position, study or record in this text.";

export function drawFigure(text: string, { width, ...parameters }: FigureOptions): Reply<"svg"> {
  const link = linkOf(text, parameters);
  const figure = link && openFigure(link);
  if (!figure) throw new Error(NO_FIGURE);
  return figure.service.picture(width, false);
}
