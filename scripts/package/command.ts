// `npx pocket-arcade` serves the built site, copies it out, or draws a figure.

import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parsePort, printAddresses, SERVE_OPTIONS, serve } from "../serve.ts";
import { main } from "../shell.ts";
import { drawFigure } from "./drawing.ts";
import { exportSite, SITE_FOLDER } from "./site-copy.ts";

const USAGE = `Usage:
  pocket-arcade [--port N] [--host]   Serves the games; --host also to other devices on the network
  pocket-arcade export DIR            Copies the site to DIR, keeping a config.json that is there
  pocket-arcade figure FILE|LINK|- [--at N] [--width PX] [--theme light|dark] [--caption TEXT]
                                      Writes a figure as SVG to standard output`;

const TEXT = { type: "string" } as const;
const FIGURE_OPTIONS = { at: TEXT, width: TEXT, theme: TEXT, caption: TEXT };

function writeFigure(source: string, options: Record<string, string | undefined>): void {
  const isFile = source === "-" || existsSync(source);
  console.log(drawFigure(isFile ? readFileSync(source === "-" ? 0 : source, "utf8") : source, options).text);
}

function parseCommand(): () => Promise<void> | void {
  const options = { ...SERVE_OPTIONS, ...FIGURE_OPTIONS, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [command, target] = positionals;
  const port = parsePort(values.port);
  if (values.help) return () => console.log(USAGE);
  if (!command)
    return async () => printAddresses(await serve({ folder: SITE_FOLDER, port, host: values.host }), values.host);
  if (command === "export" && target && positionals.length === 2)
    return () => {
      exportSite(target);
      console.log(`Pocket Arcade is in ${target}`);
    };
  const { at, width, theme, caption } = values;
  if (command === "figure" && target && positionals.length === 2)
    return () => writeFigure(target, { at, width, theme, caption });
  if (command === "export") throw new Error("export takes one folder.");
  throw new Error(command === "figure" ? "figure takes one file or link." : `There is no command "${command}".`);
}

try {
  await main(parseCommand());
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exit(2);
}
