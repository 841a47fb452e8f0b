// `npm run build`. With `-- --quick` it builds for development, which takes seconds and not minutes.

import { parseArgs } from "node:util";
import { buildSite } from "./build/site.ts";
import { main } from "./shell.ts";

await main(async () => {
  const { quick } = parseArgs({ options: { quick: { type: "boolean", default: false } } }).values;
  await buildSite({ isOptimised: !quick });
});
