// Sound, music and vibration. None happens before a press, and a browser may have none.

import type { Note, Ui } from "../protocol.ts";
import { SAMPLE_RATE, synthesise } from "./synth.ts";

export interface Audio {
  play(notes: Note[]): void;
  /** Sets the volume, and starts or stops the tune. */
  mix(wishes: Pick<Ui, "volume" | "tune">): void;
  vibrate(milliseconds: number): void;
  /** Tells of a press that makes no event, as on a gamepad. */
  wake(): void;
}

/** An idle context keeps the audio hardware awake. */
const SLEEP_AFTER_MS = 15_000;
let output: { context: AudioContext; master: GainNode } | undefined;
let sleep = 0;
/** Each sound by its notes, and each tune by its game. */
const buffers = new Map<string, AudioBuffer>();

/** After a lock or a switch of apps, iOS leaves a context `interrupted` rather than `suspended`. */
function resume(): void {
  if (output && output.context.state !== "running") output.context.resume().catch(() => {});
}

function start(name: string, make: () => Float32Array<ArrayBuffer>, loop: boolean): AudioBufferSourceNode {
  if (!output) {
    const context = new AudioContext();
    output = { context, master: new GainNode(context) };
    output.master.connect(context.destination);
  }
  let buffer = buffers.get(name);
  if (!buffer) {
    const samples = make();
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    buffers.set(name, buffer);
  }
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  source.connect(output.master);
  source.start();
  resume();
  return source;
}

export function openAudio(signal: AbortSignal): Audio {
  let pressed = navigator.userActivation?.hasBeenActive ?? false;
  let gain = 0;
  let wanted: string | undefined;
  let playing: { tune: string; source: AudioBufferSourceNode } | undefined;

  function settle(): void {
    if (output && output.master.gain.value !== gain) output.master.gain.value = gain;
    clearTimeout(sleep);
    if (output && !playing) sleep = window.setTimeout(() => output?.context.suspend().catch(() => {}), SLEEP_AFTER_MS);
  }

  async function followTune(): Promise<void> {
    const tune = wanted;
    if (playing?.tune === tune) return;
    playing?.source.stop();
    playing = undefined;
    if (!tune || !pressed) return;
    const score = (await import("../music/tunes.ts")).scoreOf(tune);
    if (!score || playing || tune !== wanted) return;
    playing = { tune, source: start(tune, () => synthesise(...score), true) };
  }

  // No audio is no reason to stop a game.
  const follow = (): void => void followTune().then(settle, () => {});
  const onPress = (): void => {
    if (!pressed) queueMicrotask(follow);
    pressed = true;
    // Safari wakes a context only within a press.
    resume();
  };
  for (const event of ["keydown", "pointerup"]) addEventListener(event, onPress, { signal, capture: true });
  signal.addEventListener("abort", () => {
    wanted = undefined;
    follow();
  });
  return {
    wake: onPress,
    mix({ volume, tune }: Pick<Ui, "volume" | "tune">): void {
      // The ear hears ratios, so the low end of the slider gets the finer steps.
      [gain, wanted] = [Math.fround((volume / 100) ** 1.5), tune ?? undefined];
      follow();
    },
    play(notes: Note[]): void {
      if (!pressed) return;
      try {
        start(JSON.stringify(notes), () => synthesise(notes), false);
        settle();
      } catch {
        // Sound and vibration are optional, so a refusal is ignored.
      }
    },
    vibrate(milliseconds: number): void {
      if (pressed) navigator.vibrate?.(milliseconds);
    },
  };
}
