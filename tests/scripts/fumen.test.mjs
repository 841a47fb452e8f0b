// `arcade blocks show` against the reference fumen library, in both directions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { decoder, encoder, Field } from "tetris-fumen";
import { runArcade } from "../support/programs.mjs";

const show = (code, ...options) => `${runArcade(["blocks", "show", "-", ...options], code)}`;
const lines = (file) => readFileSync(file, "utf8").trim().split("\n");
const sorted = (cells) => cells.map(String).sort();

/** All that the reference reads from a code, in our letters. */
const reference = (code) =>
  decoder.decode(code).map((page) => ({
    board: page.field.str({ garbage: false }).replaceAll("_", ".").replaceAll("X", "x"),
    piece: page.operation && [page.operation.type, sorted(cellsOf(page))],
    comment: page.comment,
    turn: page.operation?.rotation,
    garbage: page.field.str().split("\n").at(-1),
    // `quiz` is no flag of the code. The reference also sets it on pages that follow a spent quiz.
    flags: { ...page.flags, quiz: undefined },
  }));

function cellsOf(page) {
  const cells = page.mino().positions();
  return cells.map(({ x, y }) => [x, y]);
}

function assertAgreement(code) {
  const expected = reference(code);
  const read = JSON.parse(show(code)).pages.map(({ board, piece, comment }) => ({
    board: board.join("\n").replace(/^(\.{10}\n?)*/, ""),
    piece: piece ? [piece.kind, sorted(piece.cells)] : undefined,
    comment,
  }));
  const shown = expected.map(({ board, piece, comment }) => ({ board, piece, comment }));
  assert.deepEqual(read, shown, `as read from ${code}`);
  assert.deepEqual(reference(show(code, "--to", "fumen").trim()), expected, `as written from ${code}`);
}

/** A study of random fields, pieces, flags and comments, written by the reference. */
function randomStudy(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (options) => options[below(options.length)];
  const cells = (count) => Array.from({ length: count }, () => pick("___IOTSZJLXXX")).join("");
  const comments = ["", "T-spin, 100% <b>", "开局 🙂", "a+b/c?\nd", "%41 %u0041"];
  const page = () => ({
    field: below(3) ? undefined : Field.create(cells(10 * below(24)), cells(10)),
    operation: below(4)
      ? {
          type: pick("IOTSZJL"),
          rotation: pick(["spawn", "right", "reverse", "left"]),
          x: 2 + below(6),
          y: 2 + below(19),
        }
      : undefined,
    comment: below(2) ? pick(comments) : undefined,
    flags: { lock: below(4) > 0, rise: !below(4), mirror: !below(4), colorize: below(4) > 0 },
  });
  return encoder.encode(Array.from({ length: 1 + below(12) }, page));
}

test("random studies with every flag read and write as the reference has them", () => {
  for (let seed = 1; seed <= 60; seed++) assertAgreement(randomStudy(seed));
});

test("a quiz advances as the reference has it, by holds too, and gives way to the next", () => {
  const pages = [..."OTISLJ"].map((type, index) => ({ operation: { type, rotation: "spawn", x: 4, y: 2 * index } }));
  for (const comment of ["#Q=[](T)OISLJZ", "#Q=[O](T)SIJL", "#Q=[](O)T;#Q=[](I)SL", "#Q=[](O)T;Two words"]) {
    assertAgreement(encoder.encode([{ ...pages[0], comment }, ...pages.slice(1)]));
  }
});

test("pages that change nothing are counted past 64", () => {
  assertAgreement(encoder.encode(Array.from({ length: 200 }, () => ({}))));
});

test("the lessons are fumens that other programs read", () => {
  for (const line of lines("assets/blocks/data/lessons.txt")) assertAgreement(line.split(/\s+/)[3]);
});

test("published codes survive our writer", () => {
  const folder = process.env.ARCADE_TEST_DATA;
  test.skip(!folder, "It needs the public data, in the folder that ARCADE_TEST_DATA names.");
  for (const line of lines(join(folder, "blocks/fumen.jsonl"))) assertAgreement(JSON.parse(line).code);
});
