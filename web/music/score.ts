// This file turns a tune's notation into the notes that it stands for.

import type { Note, Wave } from "../protocol.ts";

/** A bar has eight steps. */
export interface Tune {
  beatsAMinute: number;
  /**
   * The melody has a word for each step: a pitch such as `c#5`, `-` to hold it, or `.` for a rest. Bar lines are for
   * the eye.
   */
  melody: string;
  voice: Wave;
  /** Each bar has one of these as its bass note. */
  roots: string;
  /** Each step of a bar has a number of semitones above its root, or `.` for a rest. */
  bass: string;
  /** Each step of a bar has `k` for the kick, `s` for the snare, `h` for the hat, or `.`. */
  drums: string;
}

/** A score is the notes, and the length of the loop. */
export type Score = [notes: Note[], loopMs: number];

type Timbre = Omit<Note, "startMs">;

const NAMES = "c c# d d# e f f# g g# a a# b".split(" ");
const DRUMS: Record<string, Timbre> = {
  k: { wave: "sine", fromHz: 140, toHz: 45, lengthMs: 140, volume: 20 },
  s: { wave: "noise", fromHz: 1900, toHz: 900, lengthMs: 110, volume: 13 },
  h: { wave: "noise", fromHz: 3800, toHz: 3800, lengthMs: 35, volume: 5 },
};
/** A square wave sounds much louder than the others at one level. */
const MELODY_VOLUMES: Record<Wave, number> = { square: 9, triangle: 22, sine: 22, noise: 0 };

const words = (text: string): string[] => text.split(/[\s|]+/).filter(Boolean);

function tone(wave: Wave, pitch: string, semitones: number, lengthMs: number, volume: number): Timbre {
  const number = NAMES.indexOf(pitch.slice(0, -1)) + 12 * Number(pitch.slice(-1)) + semitones;
  const hz = 440 * 2 ** ((number - 57) / 12);
  return { wave, fromHz: hz, toHz: hz, lengthMs, volume };
}

export function arrange({ beatsAMinute, melody, voice, roots, bass, drums }: Tune): Score {
  const [stepMs, steps] = [30_000 / beatsAMinute, words(melody)];
  const [barRoots, intervals, beats] = [words(roots), words(bass), words(drums)];
  const notes = steps.flatMap((pitch, step) => {
    let held = 1;
    while (steps[step + held] === "-") held++;
    const [root = "", interval = "."] = [barRoots[step >> 3], intervals[step % 8]];
    const timbres = [
      /^[a-g]/.test(pitch) && tone(voice, pitch, 0, (1 + 2 * held) * stepMs, MELODY_VOLUMES[voice]),
      interval !== "." && tone("triangle", root, Number(interval), 3 * stepMs, 19),
      DRUMS[beats[step % 8] ?? ""],
    ];
    return timbres.flatMap((timbre) => (timbre ? { ...timbre, startMs: step * stepMs } : []));
  });
  return [notes, steps.length * stepMs];
}
