import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import mqtt from "mqtt";
import { mosquitto, natsCluster } from "../../scripts/stock-brokers.ts";
import { tlsProxy } from "../../scripts/tls-proxy.ts";
import { deriveRoom } from "../../web/services/online/room.ts";
import { isStamped, loadSigner, newKey } from "../../web/services/online/seal.ts";
import { poll } from "./support/arcade.mjs";
import { localBroker } from "./support/broker.mjs";
import { needs, test } from "./support/browser.mjs";
import { keyboardPlayer, untilMoves, untilStatus } from "./support/gomoku.mjs";

const NEW_GAME = "?game=gomoku&mode=online&size=9";
const WIN = ["e5", "e6", "d5", "d6", "c5", "c6", "f5", "f6", "g5"];
const device = { viewport: { width: 420, height: 640 }, reducedMotion: "reduce", ignoreHTTPSErrors: true };

const invitation = (arcade) => arcade.page.locator('input[name="invite"][readonly]').inputValue();

async function startMosquitto(rig) {
  needs("mosquitto");
  return (await rig.start(await mosquitto()))[0];
}

async function startNats(rig) {
  needs("nats-server");
  return rig.start(...(await natsCluster()));
}

/** The host and the guest, each in a browser profile of their own, and the play of `WIN` between them. */
async function table(rig, hostSite, guestSite = hostSite, terms = "") {
  const host = await rig.open(hostSite + NEW_GAME + terms, { device });
  const link = await invitation(host);
  assert.equal((await host.state()).phase, "ready");
  const guest = await rig.open(link.replace(hostSite, guestSite), { device });
  const seats = [host, guest];
  await Promise.all(seats.map((seat) => untilStatus(seat, "friend connected")));
  const players = seats.map((seat) => keyboardPlayer(seat, 9));
  const agreed = (moves) => Promise.all(seats.map((seat) => untilMoves(seat, WIN.slice(0, moves).join(" "))));
  const place = (index) => players[index % 2](WIN[index]);
  async function play(from, to) {
    for (let index = from; index < to; index++) {
      await place(index);
      await agreed(index + 1);
    }
  }
  async function reload(seat) {
    await seat.page.reload();
    await seat.loaded();
    players[seats.indexOf(seat)] = keyboardPlayer(seat, 9);
  }
  return { host, guest, link, players, agreed, place, play, reload };
}

async function assertBlackWon(...seats) {
  for (const seat of seats) assert.equal((await seat.until("over")).detail.winner, "black");
}

test("a whole game survives a broker restart and reloads", async ({ rig, broker }) => {
  const { host, guest, link, agreed, place, play, reload } = await table(
    rig,
    await rig.serveWithBroker(broker.address),
  );
  await play(0, 3);
  await broker.kill();
  await untilStatus(guest, "Cannot reach the game server");
  await place(3);
  await reload(guest);
  await broker.start();
  await agreed(4);
  await reload(host);
  await agreed(4);

  await guest.button("take_back").click();
  await host.button("agree").click();
  await agreed(3);

  await play(3, 9);
  await assertBlackWon(host, guest);
  const secret = link.match(/join=([\w-]+)/)[1];
  const state = await host.state();
  assert.ok(!JSON.stringify(state).includes(secret) && !Buffer.from(state.record, "base64url").includes(secret));

  await host.button("rematch").click();
  await untilStatus(guest, "wants a rematch");
  await guest.button("rematch").click();
  await untilStatus(guest, "Your move");
  await guest.button("resign").click();
  await guest.button("confirm").click();
  assert.equal((await host.until("over")).detail.winner, "white");
  await host.button("review").click();
  await host.until(({ mode }) => mode === "review");
});

test("a timed game of Swap2 keeps its colours and its clocks through reloads @clock", async ({ rig, broker }) => {
  const address = await rig.serveWithBroker(broker.address);
  const terms = "&rule=standard&opening=swap2&clock=300&increment=5";
  const { host, guest, players, agreed, reload } = await table(rig, address, address, terms);
  for (const name of WIN.slice(0, 3)) await players[0](name);
  await guest.button("take_black").waitFor();
  for (const seat of [host, guest]) await seat.page.clock.fastForward(2200);
  await reload(guest);
  await guest.button("take_black").click();
  const { clocks } = (await host.until(({ detail }) => detail.opening.black === "second")).detail;
  assert.ok(
    clocks.black > 280_000 && clocks.black <= 303_000,
    `the thinking before the reload counts: ${clocks.black}`,
  );
  await reload(host);
  await host.until("playing");
  for (let index = 3; index < WIN.length; index++) {
    await players[1 - (index % 2)](WIN[index]);
    await agreed(index + 1);
  }
  await assertBlackWon(host, guest);
  await untilStatus(guest, "Well played");
  assert.deepEqual((await host.state()).detail.clocks, (await guest.state()).detail.clocks);
});

test("a whole game through three NATS nodes survives the death of one @release", async ({ rig }) => {
  const nodes = await startNats(rig);
  const [first, second, third] = nodes.map((node) => node.address);
  const { host, guest, play, reload } = await table(
    rig,
    await rig.serveWithBroker([first, third]),
    await rig.serveWithBroker([second, third]),
  );
  await play(0, 3);
  await nodes[1].kill();
  await play(3, 6);
  await reload(host);
  await host.until("playing");
  await play(6, 9);
  await assertBlackWon(host, guest);
});

test("a whole game goes over wss:// through nginx, set up as the manual says @release", async ({ rig }) => {
  needs("nginx-light", "openssl");
  const [broker, proxy] = [await startMosquitto(rig), await tlsProxy()];
  rig.defer(proxy.stop);
  await proxy.start(await rig.serveWithBroker(`wss://${proxy.host}/mqtt`), broker.address);
  const { host, guest, play } = await table(rig, `https://${proxy.host}/`);
  await play(0, 9);
  await assertBlackWon(host, guest);
});

/** Gives a list that fills with the frames that the page's sockets receive from now on. */
async function receivedBy({ page }) {
  const [session, frames] = [await page.context().newCDPSession(page), []];
  session.on("Network.webSocketFrameReceived", ({ response }) =>
    frames.push(Buffer.from(response.payloadData, "base64")),
  );
  await session.send("Network.enable");
  return frames;
}

test("a watcher sees the game, and nothing that it sends changes it", async ({ rig, broker }) => {
  const { host, guest, link, agreed, play } = await table(rig, await rig.serveWithBroker(broker.address));
  const room = await deriveRoom(link.match(/join=([\w-]+)/)[1]);
  const forger = await mqtt.connectAsync(broker.address);
  rig.defer(() => forger.end(true));
  const heard = [];
  forger.on("message", (_topic, message) => heard.push(message));
  await forger.subscribeAsync(room.topic);
  await play(0, 2);
  const watcher = await rig.open(link, { device });
  await untilStatus(watcher, "Watching");
  await keyboardPlayer(watcher, 9)("a1");

  assert.ok(heard.every((message) => !message.includes("freestyle")));
  const texts = await Promise.all(heard.map(async (message) => Buffer.from(await room.decrypt(message)).toString()));
  const [log, ...seals] = texts.findLast((text) => text.includes("EEef ")).split(" ");
  const ownSeal = await (await loadSigner(await newKey())).seal(room.topic, `${log}ZRzm`);
  const forged = seals.flatMap((seal, index) => {
    const [id, other] = [seal.slice(0, 22), seals[1 - index] ?? ""];
    const stretched = (text) => text.replace(/\.\d+\./, `.${log.length + 2}.`);
    const borrowed = stretched(id + ownSeal.slice(22));
    return ["ZR", "zr"].flatMap((action) =>
      [stretched(seal), borrowed].map((fake) => `${log}${action} ${fake} ${other}`.trim()),
    );
  });
  const messages = await Promise.all(
    [...forged, `${log}ZRzm ${ownSeal}`, "<b>"].map((text) => room.encrypt(Buffer.from(text))),
  );
  const last = randomBytes(200);
  const arrivals = await Promise.all([host, guest].map((seat) => receivedBy(seat)));
  for (const message of [...messages, ...heard.slice(), last])
    await forger.publishAsync(room.topic, Buffer.from(message));
  await poll(() => arrivals.every((frames) => Buffer.concat(frames).includes(last))).toBe(true);
  await agreed(2);
  await play(2, 3);
  await untilMoves(watcher, "e5 e6 d5");
  await guest.page.close();
  await untilStatus(host, "friend disconnected");
});

test("the shipped configurations carry only the games' topics, and mosquitto nothing oversized @release", async ({
  rig,
}) => {
  const [single, node] = [await startMosquitto(rig), ...(await startNats(rig))];
  for (const { address } of [single, node]) {
    const connect = () => mqtt.connectAsync(address, { reconnectPeriod: 0 });
    const [listener, heard] = [await connect(), []];
    listener.on("message", (topic, message) => heard.push(`${topic} ${message.length}`));
    for (const topic of ["other/topic", "pocket-arcade/1/game"]) await listener.subscribeAsync(topic).catch(() => {});
    for (const [topic, bytes] of [
      ["other/topic", 1],
      ["pocket-arcade/1/game", 20_000],
      ["pocket-arcade/1/game", 9000],
    ]) {
      const sender = await connect();
      // The broker has dealt with the message once it has answered the next request, or has hung up.
      await new Promise((done) => {
        sender.on("error", () => {}).on("close", done);
        sender.publish(topic, randomBytes(bytes)).unsubscribe("pocket-arcade/1/none", done);
      });
      sender.end(true);
    }
    await poll(() => heard).toContain("pocket-arcade/1/game 9000");
    listener.end(true);
    // NATS does not hold MQTT to its `max_payload`, so there the pages drop what is oversized.
    const passed = address === node.address ? heard.filter((line) => line !== "pocket-arcade/1/game 20000") : heard;
    assert.deepEqual(passed, ["pocket-arcade/1/game 9000"]);
  }
});

/** A client that knows no secret, and what it has heard. `isSubscribed` is false if the broker refused `filter`. */
async function stranger(rig, address, filter) {
  const [client, heard] = [await mqtt.connectAsync(address, { reconnectPeriod: 0 }), []];
  rig.defer(() => client.end(true));
  client.on("message", (topic, message) => heard.push({ topic, message }));
  const isSubscribed = await client.subscribeAsync(filter).then(Boolean, () => false);
  return { client, heard, isSubscribed };
}

test("mosquitto's rules refuse every wildcard, so nobody can list the games @release", async ({ rig }) => {
  const { address } = await startMosquitto(rig);
  const topic = "pocket-arcade/1/game";
  const filters = ["#", "+/+/+", "pocket-arcade/#", "pocket-arcade/+/game", "$SYS/#", "$share/all/pocket-arcade/1/+"];
  filters.push(...["+", "#", "+/#"].map((end) => `pocket-arcade/1/${end}`));
  const listeners = await Promise.all(filters.map((filter) => stranger(rig, address, filter)));
  const player = await stranger(rig, address, topic);
  await player.client.publishAsync(topic, "move");
  await poll(() => player.heard.length).toBeGreaterThan(0);
  assert.deepEqual(
    filters.filter((_, index) => listeners[index].isSubscribed || listeners[index].heard.length),
    [],
  );
});

test("on NATS, where a stranger can list the games, no unsigned message changes a result @release", async ({ rig }) => {
  const [{ address }] = await startNats(rig);
  const { client, heard } = await stranger(rig, address, "pocket-arcade/1/+");
  const { host, guest, link, play } = await table(rig, await rig.serveWithBroker(address));
  await play(0, 4);
  const room = await deriveRoom(link.match(/join=([\w-]+)/)[1]);
  assert.deepEqual([...new Set(heard.map(({ topic }) => topic))], [room.topic]);

  const texts = await Promise.all(heard.map(async ({ message }) => `${Buffer.from(await room.decrypt(message))}`));
  const [log, ...seals] = texts.findLast((text) => text.includes("EEefDEdf ")).split(" ");
  // Either player resigns, they agree a draw, or Black plays elsewhere: with no seal, and with the seals of the true log.
  const unsigned = ["ZR", "zr", "ZDze", "AA"].flatMap((actions) => [
    log + actions,
    [log + actions, ...seals].join(" "),
  ]);
  const plain = unsigned.map((text) => Buffer.from(text));
  const encrypted = await Promise.all(plain.map(async (text) => Buffer.from(await room.encrypt(text))));
  const replayed = heard.map(({ message }) => message);
  for (const message of [...plain, ...encrypted, ...replayed, "", randomBytes(200)]) {
    await client.publishAsync(room.topic, message);
  }
  await play(4, 9);
  await assertBlackWon(host, guest);
  assert.equal((await host.state()).digest, (await guest.state()).digest);
});

test("in a match of Blocks, a resignation counts only under its player's own stamp", async ({
  rig,
  broker: { address },
}) => {
  const host = await rig.open(`${await rig.serveWithBroker(address)}?game=blocks&mode=online`, { device });
  const link = await invitation(host);
  const room = await deriveRoom(link.match(/join=([\w-]+)/)[1]);
  const { client, heard } = await stranger(rig, address, room.topic);
  const seats = [host, await rig.open(link, { device })];
  const all = (wanted) => Promise.all(seats.map((seat) => seat.until(wanted)));
  await all(({ tick }) => tick > 30);

  const varint = (number) => (number < 128 ? [number] : [128 | (number & 127), ...varint(number >> 7)]);
  const tick = (await host.state()).tick + 60;
  const resignation = Buffer.from([0, 0, 0, 0, 0, tick, 4 * tick + 1].flatMap(varint));
  const opened = await Promise.all(heard.map(({ message }) => room.decrypt(message)));
  const stamps = opened.filter(isStamped).map((message) => Buffer.from(message.subarray(0, 74)));
  assert.ok(stamps.length >= 2);
  // Each true stamp is reused with a later beat, and once more with no signature.
  for (const stamp of stamps) stamp[4] += 1;
  const forged = [...stamps, ...stamps.map((stamp) => Buffer.from(stamp).fill(0, 10))].map((stamp) =>
    Buffer.concat([stamp, resignation]),
  );
  forged.push(await (await loadSigner(await newKey())).stamp(room.topic, resignation.toString("base64url")));
  for (const message of forged) await client.publishAsync(room.topic, Buffer.from(await room.encrypt(message)));
  await all((state) => state.phase === "playing" && state.tick > tick + 120);

  await host.button("link").click();
  for (const name of ["resign", "confirm"]) await host.button(name).click();
  const [lost, won] = await all("over");
  assert.ok(lost.digest === won.digest && lost.tick > tick + 120);
});

/** A broker with one user, which notes the password of each login. */
async function brokerWithLogin(rig, password) {
  const logins = [];
  const authenticate = (_client, user, given, done) => {
    logins.push(`${given}`);
    done(null, user === "arcade" && `${given}` === password);
  };
  const [{ address }] = await rig.start(await localBroker({ authenticate }));
  return { logins, address: (written) => `${address.replace("//", `//arcade:${written}@`)}/mqtt` };
}

function noteSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.sockets.push(this);
    }
  };
}

test("a refused login is named and seldom repeated, and a password with # and % gets in @clock", async ({ rig }) => {
  const { logins, address } = await brokerWithLogin(rig, "100%#sure");
  const refused = await rig.open((await rig.serveWithBroker(address("wrong"))) + NEW_GAME, {
    device,
    init: noteSockets,
  });
  await untilStatus(refused, "refused this site’s login");
  await refused.page.getByRole("dialog").getByText("refused this site’s login").waitFor();
  const { play } = await table(rig, await rig.serveWithBroker(address("100%#sure")));
  await play(0, 2);
  // Without backing off, there would be an attempt every two seconds at the least.
  const passSecond = async () => {
    await refused.page.clock.runFor(1000);
    await refused.page.waitForFunction(() => sockets.every(({ readyState }) => readyState === WebSocket.CLOSED));
    return logins.filter((password) => password === "wrong").length;
  };
  await poll(passSecond).toBeGreaterThanOrEqual(2);
  const before = logins.length;
  for (let second = 0; second < 10; second++) await passSecond();
  assert.ok(logins.length - before <= 1, logins.join());
});

test("mosquitto's refusal of a login is named in a match of Blocks too @release", async ({ rig }) => {
  const { address } = await startMosquitto(rig);
  const base = await rig.serveWithBroker(address.replace("//", "//nobody:wrong@"));
  const arcade = await rig.open(`${base}?game=blocks&mode=online&lang=zh`, { device });
  await arcade.page.getByText("拒绝了本站的登录").first().waitFor();
});

test("two tabs of one browser hold the two seats if asked to, and another takes over from one that closes", async ({
  rig,
  broker,
}) => {
  const context = await rig.context(device);
  const host = await rig.open(`${await rig.serveWithBroker(broker.address)}${NEW_GAME}&side=white&rule=renju`, {
    context,
  });
  const link = await invitation(host);
  await host.page.locator("svg.qr:not(.empty)").waitFor();
  let guest = await rig.open(link, { context });
  await guest.button("take_seat").click();
  await untilStatus(guest, "Your move");
  await guest.press("Enter");
  await untilMoves(host, "e5");
  await guest.page.close();
  await keyboardPlayer(host, 9)("e6");
  guest = await rig.open(link, { context });
  assert.equal((await untilMoves(guest, "e5 e6")).detail.rule, "renju");
  await untilStatus(guest, "Your move");
  const third = await rig.open(link, { context });
  await untilStatus(third, "Your seat is in another tab");
  await guest.page.close();
  await untilStatus(third, "Your move");
});

test("without a broker the game passes by link, and the client is never fetched", async ({ rig }) => {
  const fetched = [];
  const base = await rig.serve({}, { onRequest: (request) => fetched.push(request.url) });
  const seats = [await rig.open(base + NEW_GAME, { device })];
  await seats[0].until("playing");
  for (const [index, name] of WIN.entries()) {
    const [mover, next] = [index % 2, (index + 1) % 2];
    await keyboardPlayer(seats[mover], 9)(name);
    const link = await invitation(seats[mover]);
    if (seats[next]) await seats[next].page.goto(link);
    else seats[next] = await rig.open(link, { device });
    await untilMoves(seats[next], WIN.slice(0, index + 1).join(" "));
  }
  await assertBlackWon(...seats);
  assert.deepEqual(
    fetched.filter((path) => path.includes("/live-")),
    [],
  );
});

test("standalone.html, and a page without WebCrypto, play by link and say why", async ({ rig }) => {
  const init = () => Object.defineProperty(crypto, "subtle", { value: undefined });
  for (const [base, options, reason] of [
    [pathToFileURL(resolve("dist/standalone.html")).href, { device }, "no game server"],
    [await rig.serveWithBroker((await localBroker()).address), { device, init }, "needs HTTPS"],
  ]) {
    const arcade = await rig.open(`${base}${NEW_GAME}&side=white`, options);
    assert.match(await invitation(arcade), /#game=g\./);
    await arcade.page.getByRole("dialog").getByText(reason).waitFor();
  }
});
