// Each game has a tune. They are fetched only once one is to be played.

import { arrange, type Score, type Tune } from "./score.ts";

export const TUNES: Record<string, Tune> = {
  blocks: {
    beatsAMinute: 132,
    voice: "square",
    melody: `
      d5 . a4 d5 f5 - e5 d5 | a5 - - g5 f5 - d5 . | b4 . g4 b4 d5 - c5 b4 | g5 - - f5 e5 - d5 .
      d5 . a4 d5 f5 - g5 a5 | c6 - a5 f5 a5 - g5 f5 | e5 - g5 e5 c5 - d5 e5 | c#5 - e5 - a4 - . .
      f5 - - d5 a#4 - d5 f5 | g5 - - e5 c5 - e5 g5 | a5 - f5 a5 c6 - a5 f5 | d5 - - - . a4 d5 e5
      f5 - - d5 a#4 - d5 f5 | g5 - a5 g5 e5 - c5 e5 | a5 - f5 - e5 - c#5 - | d5 - - - . . . .`,
    roots: "d3 d3 g2 g2 d3 f2 c3 a2 a#2 c3 f2 d3 a#2 c3 a2 d3",
    bass: "0 . 12 0 . 7 12 7",
    drums: "k h s h k k s h",
  },
  runner: {
    beatsAMinute: 156,
    voice: "square",
    melody: `
      g4 c5 . e5 . g5 e5 - | d5 e5 . c5 - - . . | a4 c5 . f5 . a5 f5 - | g5 a5 . d5 - - . .
      g4 c5 . e5 . g5 c6 - | b5 a5 . e5 - - c5 e5 | f5 - a5 f5 d5 - f5 d5 | b4 d5 g5 - - . . .
      a5 - . a5 g5 e5 c5 - | a5 - . a5 g5 f5 c5 - | g5 - . g5 e5 c5 e5 g5 | d5 - - . b4 c5 d5 g5
      a5 - . a5 c6 a5 e5 - | f5 a5 c6 - a5 f5 d5 - | e5 g5 . e5 d5 . b4 d5 | c5 - - - . . . .`,
    roots: "c3 c3 f2 g2 c3 a2 d3 g2 a2 f2 c3 g2 a2 f2 g2 c3",
    bass: "0 12 7 12 0 12 7 12",
    drums: "k h s k . k s h",
  },
  gomoku: {
    beatsAMinute: 72,
    voice: "sine",
    melody: `
      d5 - - e5 g5 - - . | b4 - d5 - e5 - - . | g5 - e5 - d5 - a4 b4 | a4 - - - . . . .
      b4 - - d5 e5 - g5 a5 | b5 - a5 g5 e5 - - . | d5 - e5 - a4 - b4 a4 | g4 - - - . . . .`,
    roots: "g2 e2 c3 d3 e2 c3 d3 g2",
    bass: "0 . 7 . 12 . 14 .",
    drums: ". . . . . . . .",
  },
};

/** A game that has no tune is played without music. */
export function scoreOf(game: string): Score | undefined {
  const tune = TUNES[game];
  return tune && arrange(tune);
}
