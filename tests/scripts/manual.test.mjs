// What the README and the manual have to keep to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "@playwright/test";

const read = (path) => readFileSync(path, "utf8");

/** Where the package is not installed, these would fetch whatever a stranger has registered under its name. */
const BY_NAME =
  /\b(npx|bunx|npm\s+(exec|x|install|i|add)|(pnpm|yarn|bun)\s+(dlx|add))((\s+-[\w-]*)*)\s+pocket-arcade(?![\w./-]*\.tgz)/g;
const unsafeIn = (text) =>
  [...text.matchAll(BY_NAME)].map(([command]) => command).filter((command) => !/\s--no\s/.test(command));

test("no file tells anyone to fetch the package by its name", () => {
  const unsafe = ["npx", "npx -y", "npx\n", "npm install -D", "pnpm dlx"].map((start) => `${start} pocket-arcade`);
  assert.deepEqual(unsafe.flatMap(unsafeIn), unsafe);
  assert.deepEqual(
    unsafeIn("npx --no pocket-arcade figure, npx --no -- pocket-arcade, npm install pocket-arcade-0.1.0.tgz"),
    [],
  );

  test.skip(!existsSync(".git"), "It needs a git checkout.");
  const tracked = execFileSync("git", ["ls-files", "-z"], { encoding: "utf8" }).split("\0").filter(existsSync);
  assert.ok(tracked.includes("README.md"));
  assert.deepEqual(
    tracked.flatMap((path) => unsafeIn(read(path)).map((command) => `${path}: ${command}`)),
    [],
  );
});

/** Gives what a translation must leave alone. Comments and captions in code may be translated. */
function factsOf(path) {
  const [blocks, links] = [/^(`{3,}).*\n[\s\S]*?^\1$/gm, /\]\(([^)]*)\)/g];
  const text = read(path);
  const prose = text.replace(blocks, "");
  return {
    blocks: text.match(blocks).map((block) => block.replace(/ +(#|\/\/) .*|caption="[^"]*"/g, "")),
    code: prose.match(/`[^`]+`/g).sort(),
    links: [...prose.matchAll(links)].map(([, link]) => link).filter((link) => !link.startsWith("README")),
    figures: prose
      .replace(links, "")
      .match(/\d+([.,]\d+)*/g)
      .sort(),
    headings: prose.match(/^#+ /gm),
  };
}

test("the two READMEs link to each other, and have the same code, links and figures", () => {
  assert.ok(read("README.md").includes("](README.zh.md)") && read("README.zh.md").includes("](README.md)"));
  assert.deepEqual(factsOf("README.zh.md"), factsOf("README.md"));
});
