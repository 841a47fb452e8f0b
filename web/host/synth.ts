// Turns notes into samples. It needs no browser, so the tests measure the very samples that are played.

import type { Note } from "../protocol.ts";

export const SAMPLE_RATE = 24_000;
/** A note of volume 100 starts at this level, which leaves room for all that can sound at once. */
const LOUDEST = 0.36;
/** A note that started at full volume would click. */
const ATTACK_SECONDS = 0.004;
/** What is left of a note's level at its end. */
const FAINTEST = 0.006;

const inSamples = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

/** A tune is made as play begins, so this loop has no division or remainder, which would cost several frames. */
function add(samples: Float32Array, { wave, fromHz, toHz, startMs, lengthMs, volume }: Note): void {
  const length = inSamples(lengthMs);
  const glide = (toHz / fromHz) ** (1 / length);
  const decay = FAINTEST ** (1 / length);
  const rise = 1 / (ATTACK_SECONDS * SAMPLE_RATE);
  let index = inSamples(startMs) % samples.length;
  let step = fromHz / SAMPLE_RATE;
  let level = (volume / 100) * LOUDEST;
  let phase = 0.25;
  let low = 0;
  let band = 0;
  let random = 1;
  for (let at = 0; at < length; at++) {
    phase += step;
    if (phase >= 1) phase -= 1;
    let value = 4 * Math.abs(phase - 0.5) - 1;
    if (wave === "sine") value *= 1.5 - 0.5 * value * value;
    // Its edges slope, since sharp ones would alias.
    else if (wave === "square") value = Math.max(-1, Math.min(1, 4 * value));
    else if (wave === "noise") {
      // A state-variable filter, which is stable up to a sixth of the rate.
      const width = Math.min(1, 2 * Math.PI * step);
      random = (Math.imul(random, 1_664_525) + 1_013_904_223) | 0;
      low += width * band;
      band += width * (random * 2 ** -31 - low - band);
      value = band;
    }
    samples[index] = (samples[index] ?? 0) + value * level * Math.min(1, at * rise);
    if (++index === samples.length) index = 0;
    step *= glide;
    level *= decay;
  }
}

/** With `loopMs`, what rings on past the end is heard at the start, so that the loop has no seam. */
export function synthesise(notes: Note[], loopMs?: number): Float32Array<ArrayBuffer> {
  const length = loopMs ?? Math.max(0, ...notes.map(({ startMs, lengthMs }) => startMs + lengthMs)) + 1;
  const samples = new Float32Array(inSamples(length));
  for (const note of notes) add(samples, note);
  return samples;
}
