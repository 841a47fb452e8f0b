// Runs the command line and Cargo's examples.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** `ARCADE_TEST_PROGRAMS` names a folder such as `target/debug`, where they are ready. Without it, Cargo builds them. */
function runProgram(kind, name, args, input) {
  const ready = process.env.ARCADE_TEST_PROGRAMS;
  const [program, ...start] = ready
    ? [join(ready, kind === "example" ? "examples" : "", name)]
    : ["cargo", "run", "--quiet", "--locked", `--${kind}`, name, "--"];
  return execFileSync(program, [...start, ...args.map(String)], { input, maxBuffer: 1 << 26 });
}

export const runArcade = (args, input) => runProgram("bin", "arcade", args, input);

export const runExample = (name, ...args) => runProgram("example", name, args);
