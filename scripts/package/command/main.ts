// The package's command serves the built site, copies it out, draws a figure, or sets up a broker.

import { parseArgs } from "node:util";
import { parsePort, printAddresses, SERVE_OPTIONS, serve } from "../../serve.ts";
import { exportSite, SITE_FOLDER } from "../site-copy.ts";
import { setUpBroker } from "./broker-command.ts";
import { FIGURE_OPTIONS, writeFigure } from "./figure-command.ts";
import { note, say, WrongUsage } from "./terminal.ts";

const USAGE = `Usage:
  pocket-arcade [--port N] [--host]   Serves the games; --host also to other devices on the network
  pocket-arcade export DIR            Copies the site to DIR, keeping a config.json that is there
  pocket-arcade broker URL [DIR]      Tries a broker for live play, and names it in the arcade's config.json
  pocket-arcade figure FILE|LINK|-    Draws a picture
      --output FILE                   The default is standard output
      --to svg|png|gif                The default is the ending of --output, or else svg
      --at N, --from N                The step to show. A GIF runs from --from to --at
      --width PX, --theme light|dark, --caption TEXT
      --encoding NAME                 Reads the file in this encoding, such as gbk`;

const OPTIONS = {
  ...SERVE_OPTIONS,
  ...FIGURE_OPTIONS,
  help: { type: "boolean", short: "h" },
} as const;

function parseCommand(): () => Promise<void> | void {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, target, ...more] = positionals;
  const port = parsePort(values.port);
  if (values.help) return () => say(USAGE);
  switch (command) {
    case undefined:
      return async () => printAddresses(await serve({ folder: SITE_FOLDER, port, host: values.host }), values.host);
    case "export":
      if (!target || more.length) throw new Error("export takes one folder.");
      return () => {
        exportSite(target);
        say(`Pocket Arcade is in ${target}`);
      };
    case "figure":
      if (!target || more.length) throw new Error("figure takes one file or link.");
      return () => writeFigure(target, values);
    case "broker":
      if (!target || more.length > 1) throw new Error("broker takes an address in quotes, and perhaps a folder.");
      return () => setUpBroker(target, more[0]);
    default:
      // Someone who forgot the word `broker` has typed a password here.
      throw new Error(`There is no command "${command.replace(/[:@].*/s, "…")}".`);
  }
}

// A reader such as `head` may close the pipe before a picture's end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`Cannot write to standard output: ${error.message}`);
  process.exit(1);
});

let task: ReturnType<typeof parseCommand> | undefined;
try {
  task = parseCommand();
  await task();
} catch (error) {
  const isWrongUsage = !task || error instanceof WrongUsage;
  note(`${error instanceof Error ? error.message : error}${isWrongUsage ? `\n\n${USAGE}` : ""}`);
  process.exit(isWrongUsage ? 2 : 1);
}
