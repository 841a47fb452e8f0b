// Blocks against someone: the bot, and a friend online.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { badNetwork } from "./support/bad-network.mjs";
import { test } from "./support/browser.mjs";

const device = { viewport: { width: 420, height: 640 }, reducedMotion: "reduce" };
const says = (arcade, words) => arcade.page.getByText(words).first().waitFor();

test("two at one keyboard see their keys, and each drops their own pieces", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=local&seed=5");
  await expect(arcade.page.locator(".card .legend", { hasText: "Drop" })).toContainText(/Space\s*Enter/);
  await arcade.button("start").click();
  await arcade.until(({ tick }) => tick > 0);
  await arcade.press("Space", "Enter", "Enter");
  await arcade.until(({ detail }) => detail.pieces === 1 && detail.opponent.pieces === 2);
});

test("the bot attacks from its Worker, and the match replays from its link @clock", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=versus&level=5&seed=4", { device });
  await arcade.button("start").click();
  const { tick } = await arcade.runUntil(({ detail }) => detail.incoming > 0 && detail.opponent.attack > 0);
  // Garbage waits a moment before it can rise.
  await arcade.runUntil((state) => state.tick > tick + 24);
  await arcade.press("Space");
  await arcade.until(({ detail }) => detail.board.at(-1).match(/x/g)?.length === 9);
  while ((await arcade.state()).detail.opponent.wins < 3) {
    await arcade.command("input", { input: "drop" });
    await arcade.page.clock.fastForward(100);
  }
  const { record, digest, detail } = await arcade.until("over");
  assert.equal(detail.winner, "opponent");
  assert.equal((await (await rig.open(`#r=${record}`)).state()).digest, digest);

  await arcade.button("review").click();
  await says(arcade, "Mistake 1 of");
});

test("two browsers end with one record, through delay, loss, a reload and a broker restart", async ({
  rig,
  broker,
}) => {
  const network = await badNetwork(rig, broker.address, 200);
  const site = await rig.serveWithBroker(network.address);
  const host = await rig.open(`${site}?game=blocks&mode=online`, { device });
  const link = await host.page.locator('input[name="invite"]').inputValue();
  const guest = await rig.open(link, { device });
  const seats = [host, guest];
  const all = (wanted) => Promise.all(seats.map((seat) => seat.until(wanted)));
  async function exchange(pieces, key) {
    await all("playing");
    for (const seat of seats) await seat.press(key, key, key, "Space");
    await all(({ detail }) => detail.pieces === pieces && detail.opponent.pieces === pieces);
  }

  await exchange(1, "ArrowLeft");
  await guest.page.reload();
  await guest.loaded();
  await host.until("playing");
  const { tick } = await guest.until(({ phase, tick }) => phase === "playing" && tick > 0);
  // Both have counted in once their games go on.
  await all((state) => state.tick > tick + 90);
  await exchange(2, "ArrowRight");

  await broker.kill();
  await host.press("Space");
  assert.equal((await host.state()).detail.pieces, 3);
  await all("paused");
  await says(guest, "Cannot reach the game server");
  await broker.start();
  await guest.until(({ detail }) => detail.opponent.pieces === 3);

  const watcher = await rig.open(link, { device });
  await says(watcher, "Watching");
  await guest.topOut();
  const [won, lost, watched] = await Promise.all([...seats, watcher].map((arcade) => arcade.until("over")));
  assert.deepEqual([lost.record, watched.record], [won.record, won.record]);
  assert.deepEqual([won.detail.winner, lost.detail.winner, won.detail.forfeit], ["you", "opponent", null]);
  assert.deepEqual(won.detail.opponent.board, lost.detail.board);
  assert.ok(network.lost > 3 && network.doubled > 3);

  for (const seat of seats) await seat.button("rematch").click();
  await all(({ phase, seed }) => phase === "playing" && seed !== won.seed);
});

test("with no broker it says so, and a friend's record can be raced", async ({ rig }) => {
  const friend = await rig.open("?game=blocks&mode=sprint", { device });
  await friend.button("start").click();
  await friend.topOut();
  const { record, seed } = await friend.state();

  const arcade = await rig.open("?game=blocks&mode=online", { device });
  const sheet = arcade.page.getByRole("dialog");
  await sheet.getByText("no game server").waitFor();
  await sheet.getByLabel("paste a friend’s record").fill(`Beat this: https://example.org/#r=${record}`);
  await sheet.getByRole("button", { name: "Open" }).click();
  await expect(arcade.page).toHaveURL(/#challenge=/);
  const state = await arcade.until("ready");
  assert.deepEqual([state.mode, state.seed], ["sprint", seed]);
});
