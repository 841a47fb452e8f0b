// `npm run build`. With `-- --quick` the wasm is not shrunk, which saves time and leaves the size limits unchecked.

import { parseArgs } from "node:util";
import { buildSite } from "./build/site.ts";
import { main } from "./shell.ts";

await main(() => buildSite(parseArgs({ options: { quick: { type: "boolean", default: false } } }).values));
