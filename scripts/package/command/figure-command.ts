// `pocket-arcade figure` draws a file, a link or a code as SVG, PNG or GIF.

import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { linkOf, NO_FIGURE, type OpenFigure, openFigure } from "../drawing.ts";
import { Rasteriser } from "./rasteriser.ts";
import { saveFile } from "./save-file.ts";
import { isFile, readText } from "./source-text.ts";
import { WrongUsage } from "./terminal.ts";

const TEXT = { type: "string" } as const;
export const FIGURE_OPTIONS = {
  to: TEXT,
  output: { ...TEXT, short: "o" },
  at: TEXT,
  from: TEXT,
  width: TEXT,
  theme: TEXT,
  caption: TEXT,
  encoding: TEXT,
} as const;
type Options = { [Name in keyof typeof FIGURE_OPTIONS]?: string | undefined };

const FORMATS = ["svg", "png", "gif"];

function formatOf({ to, output = "" }: Options): string {
  const ending = extname(output).slice(1).toLowerCase();
  const format = to?.toLowerCase() ?? (ending || "svg");
  if (!FORMATS.includes(format)) {
    const fault = to === undefined ? `--output cannot end in ".${ending}"` : `--to cannot be "${to}"`;
    throw new WrongUsage(`${fault}. The formats are svg, png and gif.`);
  }
  if (FORMATS.includes(ending) && ending !== format) throw new WrongUsage(`--to ${format} does not fit ${output}.`);
  return format;
}

async function open(source: string, { at, theme, caption, encoding }: Options): Promise<OpenFigure> {
  const text = isFile(source) ? await readText(source, encoding) : source;
  const parameters: Record<string, string | undefined> = { at, theme, caption };
  const link = linkOf(text, parameters);
  const figure = link && openFigure(link);
  if (figure) return figure;
  throw new Error(link || isFile(source) ? NO_FIGURE : `No file has this name. ${NO_FIGURE}`);
}

async function draw({ service, moment }: OpenFigure, format: string, options: Options): Promise<string | Uint8Array> {
  // Drawing this first also checks the width.
  const svg = service.picture(options.width, false);
  // A control character of a comment could command a terminal.
  if (format === "svg") return `${svg.text.replace(/\p{Cc}/gu, " ")}\n`;
  const rasteriser = await Rasteriser.open();
  if (format === "png") return rasteriser.png(svg.text);
  const parts: Uint8Array[] = [];
  const stretch = { from: Number(options.from ?? 0), to: options.at === undefined ? undefined : moment.place.at };
  service.gif(
    { ...stretch, width: options.width ? svg.width : undefined, isDark: false },
    { typeset: rasteriser.typeset, progress: () => {}, write: (part) => parts.push(part) },
  );
  return Buffer.concat(parts);
}

export async function writeFigure(source: string, options: Options): Promise<void> {
  const { from, output = "-" } = options;
  const format = formatOf(options);
  if (from !== undefined && !/^\d{1,9}$/.test(from))
    throw new WrongUsage(`--from cannot be "${from}". It takes a step.`);
  if (output === "-" && format !== "svg" && process.stdout.isTTY) {
    throw new Error(`A terminal cannot show this picture. Add --output figure.${format}.`);
  }
  if ([source, output].every(existsSync) && realpathSync(source) === realpathSync(output)) {
    throw new Error(`${output} is the file to draw. Give the picture another name.`);
  }
  const picture = await draw(await open(source, options), format, options);
  if (output === "-") process.stdout.write(picture);
  else saveFile(output, picture);
}
