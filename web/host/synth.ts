// Turns notes into samples. It needs no browser, so the tests measure the very samples that are played.

import type { Note } from "../protocol.ts";

export const SAMPLE_RATE = 24_000;
/** A note of volume 100 starts at this level, which leaves room for all that can sound at once. */
const LOUDEST = 0.36;
/** A note that started at full volume would click. */
const ATTACK_SECONDS = 0.004;
/** What is left of a note's level at its end. */
const FAINTEST = 0.006;

function add(samples: Float32Array, { wave, fromHz, toHz, startMs, lengthMs, volume }: Note): void {
  const [start = 0, length = 0] = [startMs, lengthMs].map((ms) => Math.round((ms * SAMPLE_RATE) / 1000));
  const [glide, decay] = [(toHz / fromHz) ** (1 / length), FAINTEST ** (1 / length)];
  let [step, level, phase, low, band, random] = [fromHz / SAMPLE_RATE, (volume / 100) * LOUDEST, 0.25, 0, 0, 1];
  for (let at = 0; at < length; at++) {
    phase = (phase + step) % 1;
    let value = 4 * Math.abs(phase - 0.5) - 1;
    if (wave === "sine") value *= 1.5 - 0.5 * value * value;
    // Its edges slope, since sharp ones would alias.
    if (wave === "square") value = Math.max(-1, Math.min(1, 4 * value));
    if (wave === "noise") {
      // A state-variable filter, which is stable up to a sixth of the rate.
      const width = Math.min(1, 2 * Math.PI * step);
      random = (random * 48_271) % 2_147_483_647;
      low += width * band;
      band += width * (random / 2 ** 30 - 1 - low - band);
      value = band;
    }
    const index = (start + at) % samples.length;
    samples[index] = (samples[index] ?? 0) + value * level * Math.min(1, at / (ATTACK_SECONDS * SAMPLE_RATE));
    step *= glide;
    level *= decay;
  }
}

/** With `loopMs`, what rings on past the end is heard at the start, so that the loop has no seam. */
export function synthesise(notes: Note[], loopMs?: number): Float32Array<ArrayBuffer> {
  const length = loopMs ?? Math.max(0, ...notes.map(({ startMs, lengthMs }) => startMs + lengthMs)) + 1;
  const samples = new Float32Array(Math.round((length * SAMPLE_RATE) / 1000));
  for (const note of notes) add(samples, note);
  return samples;
}
