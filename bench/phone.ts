// This file measures the script time of a frame on a slow phone, in each kind of play.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { median, openGame, repeated, type Visit, visit } from "./rig.ts";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 6;
const PLAY_MS = 4000;
const ROUNDS = 3;

type Move = (visit: Visit, turn: number) => Promise<unknown>;

function pressing(...keys: string[]): Move {
  return ({ page }, turn) => page.keyboard.press(keys[turn % keys.length] ?? "", { delay: 60 });
}

/** A finger lands on the board, slides a little and lifts. */
const sliding: Move = async ({ session }, turn) => {
  const [x, y] = [60 + ((turn * 67) % 200), 330 + ((turn * 53) % 180)];
  for (let step = 0; step < 6; step += 1) {
    const touchPoints = [{ x: x + step * 8, y }];
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    await sleep(50);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
};

const STACKING = pressing("ArrowLeft", "x", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "z", "Space");

function cases(course: string): [name: string, link: string, move: Move][] {
  return [
    ["Blocks", "?game=blocks", STACKING],
    ["Blocks by Tap", "?game=blocks&touch=tap", sliding],
    ["Blocks against the computer", "?game=blocks&mode=versus&level=4", STACKING],
    ["Blocks for two", "?game=blocks&mode=local", pressing("a", "ArrowRight", "Space", "Enter", "d", "ArrowLeft")],
    ["Runner", "?game=runner", pressing("Space")],
    ["Runner's adventure", `?game=runner&mode=levels#course=${course}`, pressing("Space")],
    ["Gomoku with the loupe", "?game=gomoku&mode=local", sliding],
  ];
}

/** Gives all script time, that of the inputs too, for each frame in which the game drew and for each sixtieth of a second. */
function scriptTime(browser: Browser, url: string, move: Move): Promise<number[]> {
  const measure = async ({ page, session }: Visit): Promise<number[]> => {
    await openGame(page, url);
    await page.evaluate(() => probes.ask("start"));
    // The first press also starts the sound and makes the tune, once for the whole visit.
    await move({ page, session }, 0);
    await sleep(1200);
    // The thread's own time leaves out its waits for a core, which a software renderer keeps busy.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const frames = await page.evaluateHandle(() => {
      const seen = { frames: 0, draws: probes.draws.length };
      const count = (): void => {
        seen.frames += Number(probes.draws.length > seen.draws);
        seen.draws = probes.draws.length;
        requestAnimationFrame(count);
      };
      count();
      return seen;
    });
    const spent = async (): Promise<number> =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")?.value ?? 0;
    const [before, start] = [await spent(), Date.now()];
    for (let turn = 1; Date.now() < start + PLAY_MS; turn += 1)
      await Promise.all([move({ page, session }, turn), sleep(250)]);
    const [total, sixtieths] = [1000 * ((await spent()) - before), (Date.now() - start) * 0.06];
    return [total / (await frames.jsonValue()).frames, total / sixtieths];
  };
  return visit(browser, measure, PHONE);
}

/** `course` is a level of Runner that no key can end. */
export async function measurePhone(browser: Browser, base: string, course: string): Promise<void> {
  for (const [name, link, move] of cases(course)) {
    const times = await repeated(ROUNDS, () => scriptTime(browser, base + link, move));
    const [drawn, all] = [0, 1].map((way) => median(times.map((time) => time[way] ?? 0)).toFixed(1));
    console.log(
      `${name}, ${SLOWDOWN} times slower: ${drawn} ms of script a frame drawn, ${all} ms a sixtieth of a second`,
    );
  }
}
