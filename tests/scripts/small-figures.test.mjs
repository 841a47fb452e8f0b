// Each game's own wasm for figures, against the one that has everything.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { bootStrings } from "../../scripts/build/content.ts";
import { Press } from "../../web/figure/press.ts";
import { translate } from "../../web/translate.ts";
import { FUMEN, SGF, STUDY } from "../browser/support/figures.mjs";

const COLOURS = { paper: "#fff", panel: "#eee", line: "#ccc", ink: "#000", muted: "#555", accent: "#b00" };
const LACKS = "lacks";

const built = (name) =>
  readFileSync(`dist/${readdirSync("dist").find((own) => own.replace(/-\w{10}\./, ".") === name)}`);

function pressOf(wasm, file) {
  const strings = { ...bootStrings().zh, ...JSON.parse(built(file)) };
  const words = (text) => translate(text, strings);
  return { press: new Press(new WebAssembly.Module(built(wasm)), words), words };
}

/** All that a reader gets at the first, the second and the last step, or the refusal. */
function shown({ press, words }, game, { text, link }) {
  try {
    const { figure } = press.open(link ?? press.read(text, [["game", game]]));
    const steps = ["0", "2", "end"].map((to) => {
      const { progress, description, ...moment } = press.seek(to);
      const svg = press.draw(300, 300, 2, COLOURS).replace(/p[\da-f]{8}/g, "");
      return [moment, words(progress), words(description), svg.toUpperCase()];
    });
    return { figure, steps };
  } catch (cause) {
    if (!cause.text) throw cause;
    return cause.wanted === "" ? LACKS : { refusal: cause.text };
  }
}

const golden = readFileSync("tests/data/golden.jsonl", "utf8").trim().split("\n").map(JSON.parse);
const isRare = ({ game, mode, record }) =>
  (game === "blocks" && ["versus", "online"].includes(mode)) || /opening|clock/.test(Buffer.from(record, "base64url"));
const records = (game, rare) =>
  golden.filter((own) => own.game === game && isRare(own) === rare).map(({ record }) => ({ link: `#r=${record}` }));
const links = (start, ...ends) => ends.map((end) => ({ link: start + end }));
const texts = (...all) => all.map((text) => ({ text }));

const SOURCES = {
  gomoku: {
    usual: [
      ...links("?game=gomoku&mode=", "review&moves=h8i9j8", "local&moves=H8,+i9,j8&rule=renju", "review&moves=h8h8"),
      ...links("?game=gomoku&mode=puzzle&", "puzzle=7", "setup_black=h8i8j8&setup_white=g7+g9&first=white"),
      { link: STUDY },
      ...texts("h8 i9\r\nj8\n", `\ufeff${SGF}\r\n`, "(;SZ[20]RU[有禁手];B[tt]C[a\r\nb\\]];W[aa]BM[1])"),
    ],
    rare: [
      ...links("?game=gomoku&mode=", "review&moves=1.+h8+i9+2.+j8", "puzzle&puzzle=200"),
      ...texts("1. h8 i9 1-0", `Look: ${SGF}`, `https://example.org/${STUDY}`, golden.at(-1).record),
    ],
  },
  blocks: {
    usual: [
      ...links("?game=blocks&mode=practice&", "board=xxxx....../xxx...xxxx&queue=TIO&hold=s&patterns=1&goal=tspin:2"),
      ...links("?game=blocks&mode=", `practice#fumen=${FUMEN}`, "practice&fumen=v115@vhCRQ", "lessons&lesson=tki"),
      ...texts(FUMEN, `https://fumen.example/?${FUMEN}`),
    ],
    rare: texts(`?game=blocks&mode=practice&hold=t&fumen=${FUMEN}`, golden[0].record),
  },
  runner: { usual: [], rare: [] },
};

for (const [game, { usual, rare }] of Object.entries(SOURCES)) {
  const presses = () => [pressOf(`figure-${game}.wasm`, `figure-${game}.zh.json`), pressOf("figure.wasm", "zh.json")];

  test(`the small wasm of ${game} shows every usual figure as the whole one does, with all its words`, () => {
    const [small, whole] = presses();
    for (const source of [...usual, ...records(game, false)]) {
      assert.deepEqual(shown(small, game, source), shown(whole, game, source), JSON.stringify(source));
    }
  });

  if (rare.length === 0) continue;
  test(`the small wasm of ${game} leaves a rare figure to the whole one, and never refuses it`, () => {
    const [small, whole] = presses();
    for (const source of [...rare, ...records(game, true)]) {
      assert.equal(shown(small, game, source), LACKS, JSON.stringify(source));
      assert.ok(shown(whole, game, source).steps, JSON.stringify(source));
    }
  });
}
