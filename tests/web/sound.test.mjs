// Every effect and tune, rendered offline by the synthesiser that the page uses.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { SAMPLE_RATE, synthesise } from "../../web/host/synth.ts";
import { scoreOf, TUNES } from "../../web/music/tunes.ts";
import { runExample } from "../support/programs.mjs";

let sounds;
test.beforeAll(() => (sounds = JSON.parse(runExample("sounds"))));

const peak = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const decibels = (level) => 20 * Math.log10(level);
const loudness = (samples) => decibels(Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length));

function within(value, least, most, what) {
  assert.ok(value >= least && value <= most, `${what}: ${value.toFixed(1)} is not within ${least} to ${most}`);
}

test("every effect can be heard, leaves room for others, and starts and ends without a click", () => {
  const all = Object.entries(sounds).flatMap(([game, effects]) =>
    Object.entries(effects).map((pair) => [game, ...pair]),
  );
  assert.ok(all.length > 30);
  for (const [game, name, notes] of all) {
    const samples = synthesise(notes);
    within(decibels(peak(samples)), -32, -8, `the peak of ${game}'s ${name}`);
    assert.ok(peak([samples[0], ...samples.slice(-30)]) < 0.003, `${game}'s ${name} clicks`);
  }
});

test("each game has a tune of whole bars, which is quieter than its effects and loops without a seam", () => {
  assert.ok(["blocks", "runner", "gomoku"].every((game) => game in TUNES) && scoreOf("tuneless") === undefined);
  assert.ok(Object.keys(TUNES).every((game) => game in sounds));
  for (const [game, { melody, roots }] of Object.entries(TUNES)) {
    const bars = melody.trim().split(/\s*[|\n]\s*/);
    assert.deepEqual(
      bars.map((bar) => bar.split(" ").length),
      roots.split(" ").map(() => 8),
    );
    const samples = synthesise(...scoreOf(game));
    within(samples.length / SAMPLE_RATE, 20, 40, `the seconds of ${game}'s tune`);
    within(loudness(samples), -38, -28, `the loudness of ${game}'s tune`);
    within(decibels(peak(samples)), -22, -13, `the peak of ${game}'s tune`);
    assert.ok(Math.abs(samples[0] - samples.at(-1)) < 0.01);
  }
});

test("the most that can sound at once does not clip at full volume", () => {
  const together = {
    blocks: ["DROP", "CLIMB", "FOUR", "SPIN", "COMBO", "PERFECT", "LEVEL", "FINISH", "DANGER", "INCOMING"],
    runner: ["CRASH", "LEAP", "CHIME", "PAST_BEST", "NEAR_MISS", "JUMP_SOON"],
    gomoku: ["BLACK", "WHITE", "WIN", "CHIME"],
  };
  for (const [game, names] of Object.entries(together)) {
    const loudest = peak(synthesise(names.flatMap((name) => sounds[game][name]))) + peak(synthesise(...scoreOf(game)));
    assert.ok(loudest < 1, `${game} reaches ${loudest}`);
  }
});

test("a note has its pitch", () => {
  for (const wave of ["sine", "triangle", "square"]) {
    const samples = synthesise([{ wave, fromHz: 440, toHz: 440, startMs: 0, lengthMs: 1000, volume: 50 }]);
    const rises = samples.filter((value, at) => value > 0 && samples[at - 1] <= 0).length;
    within(rises, 439, 441, wave);
  }
});
