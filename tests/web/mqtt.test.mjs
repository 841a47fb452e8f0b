// The page's MQTT client, against a scripted broker on a fake clock. MQTT.js's codec checks what goes over the wire.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mock } from "node:test";
import { test } from "@playwright/test";
import codec from "mqtt-packet";
import { MqttClient } from "../../web/services/online/mqtt-client.ts";
import { messageOf, packetReader } from "../../web/services/online/mqtt-packets.ts";
import { withGlobals } from "../support/globals.mjs";

const TOPIC = "pocket-arcade/1/room";
const LIMIT = 10_240;
/** The longest wait between two attempts, until each broker has failed once. */
const RETRY_MS = 2000;

const publish = (payload) => codec.generate({ cmd: "publish", topic: TOPIC, payload });

let sockets;

class FakeSocket {
  sent = [];
  closed = false;
  #parser = codec.parser().on("packet", (packet) => this.sent.push(packet));

  constructor(address, protocol) {
    if (address.includes("refused")) throw new DOMException("refused", "SecurityError");
    sockets.push(Object.assign(this, { address, protocol }));
  }

  send(bytes) {
    assert.ok(!this.closed);
    this.#parser.parse(Buffer.from(bytes));
  }

  close() {
    this.closed = true;
  }

  receive(packet) {
    this.onmessage({ data: new Uint8Array(packet.cmd ? codec.generate(packet) : packet).buffer });
  }

  accept() {
    this.onopen();
    this.receive({ cmd: "connack", returnCode: 0 });
    this.receive({ cmd: "suback", messageId: 1, granted: [0] });
    return this;
  }
}

/** Runs a test's body with fake sockets and timers. They end with the body, since the runner needs the real timers. */
function withFakes(body) {
  sockets = [];
  mock.timers.enable({ apis: ["setTimeout"] });
  try {
    withGlobals({ WebSocket: FakeSocket }, body);
  } finally {
    mock.timers.reset();
  }
}

const testClient = (title, body) => test(title, () => withFakes(body));

function start(...brokers) {
  const [events, refusals] = [[], []];
  const client = new MqttClient({
    brokers,
    topic: TOPIC,
    will: Buffer.from("gone"),
    maxMessageBytes: LIMIT,
    onConnect: () => events.push("connected"),
    onDisconnect: (refusal) => [events.push("disconnected"), refusals.push(refusal)],
    onMessage: (message) => events.push(message.length),
  });
  return { client, events, refusals };
}

testClient("it connects with its will, subscribes, and publishes only while connected", () => {
  const { client, events } = start("wss://example.test/mqtt");
  client.publish(Buffer.from("too early"));
  const socket = sockets[0].accept();
  const messages = [0, 105, 106, LIMIT].map((length) => randomBytes(length));
  for (const message of messages) client.publish(message);
  const [connect, subscribe, ...published] = socket.sent;
  assert.deepEqual(
    [socket.protocol, connect.protocolVersion, connect.clean, connect.keepalive, connect.username],
    ["mqtt", 4, true, 15, undefined],
  );
  assert.match(connect.clientId, /^arcade[\w-]{16}$/);
  assert.deepEqual(connect.will, { retain: false, qos: 0, topic: TOPIC, payload: Buffer.from("gone") });
  assert.deepEqual(subscribe.subscriptions, [{ topic: TOPIC, qos: 0 }]);
  assert.deepEqual(
    published.map(({ topic, qos, retain, payload }) => [topic, qos, retain, payload]),
    messages.map((message) => [TOPIC, 0, false, message]),
  );
  assert.deepEqual(events, ["connected"]);
});

testClient("it logs in with the user and password of the address", () => {
  for (const [login, expected] of [
    ["ren%C3%A9:p%40ss:word", ["rené", "p@ss:word"]],
    ["token", ["token", undefined]],
    ["arcade:se#cret", ["arcade", "se#cret"]],
    ["arcade:12#34", ["arcade", "12#34"]],
    ["arcade:100%é", ["arcade", "100%é"]],
    ["me@site:a/b?c@d", ["me@site", "a/b?c@d"]],
  ]) {
    start(`wss://${login}@example.test/mqtt`);
    const [{ username, password }] = sockets.at(-1).accept().sent;
    assert.deepEqual([username, password?.toString()], expected);
    const { host, pathname, hash } = new URL(sockets.at(-1).address);
    assert.deepEqual([host, pathname, hash], ["example.test", "/mqtt", ""]);
  }
  start("ws://[::1]:8083/mqtt?token=a@b");
  assert.equal(sockets.at(-1).accept().sent[0].username, undefined);
});

test("packets are found however frames split or join them, and oversized ones are skipped", () => {
  const messages = [0, 1, 200, 20_000, 7, LIMIT, 3_000_000, 3].map((length) => randomBytes(length));
  const stream = Buffer.concat(messages.map(publish));
  const kept = messages.filter(({ length }) => length <= LIMIT);
  for (const step of [1, 2, 3, 127, 4096, stream.length]) {
    const read = packetReader(2 + TOPIC.length + LIMIT);
    const found = [];
    for (let at = 0; at < stream.length; ) {
      // The middle of the longest message goes by in large frames, which only saves time.
      const size = at > 40_000 && at < 2_900_000 ? Math.max(step, 50_000) : step;
      found.push(...read(stream.subarray(at, at + size)));
      at += size;
    }
    assert.deepEqual(
      found.map((packet) => Buffer.from(messageOf(packet))),
      kept,
    );
  }
});

testClient("a message past the limit is dropped, and the connection stays", () => {
  const { events } = start("ws://a.test");
  const socket = sockets[0].accept();
  for (const length of [LIMIT + 1, LIMIT]) socket.receive(publish(randomBytes(length)));
  assert.deepEqual(events, ["connected", LIMIT]);
});

testClient("it pings, and leaves a broker that stops answering", () => {
  const { events } = start("ws://a.test");
  const socket = sockets[0].accept();
  for (let round = 0; round < 3; round++) {
    mock.timers.tick(15_000);
    assert.equal(socket.sent.pop().cmd, "pingreq");
    socket.receive({ cmd: "pingresp" });
  }
  mock.timers.tick(15_000);
  assert.deepEqual(events, ["connected"]);
  mock.timers.tick(8000);
  assert.deepEqual([events, socket.closed], [["connected", "disconnected"], true]);
});

for (const [failure, fail] of Object.entries({
  "a closed socket": (socket) => socket.onclose(),
  silence: () => mock.timers.tick(8000),
  "a refused login": (socket) => socket.receive({ cmd: "connack", returnCode: 5 }),
  "a refused subscription": (socket) => socket.receive({ cmd: "suback", messageId: 1, granted: [128] }),
  "bytes that are no packet": (socket) => socket.receive(Buffer.alloc(5, 0xff)),
})) {
  testClient(`after ${failure} it tries the next broker, and ignores the old socket`, () => {
    const { events } = start("ws://a.test", "ws://b.test");
    for (const index of [0, 1]) {
      fail(sockets[index]);
      sockets[index].receive(publish("late"));
      sockets[index].onclose();
      mock.timers.tick(RETRY_MS);
    }
    sockets[2].accept();
    assert.deepEqual(
      sockets.map(({ address, closed }) => `${address} ${closed}`),
      ["ws://a.test true", "ws://b.test true", "ws://a.test false"],
    );
    assert.deepEqual(events, ["disconnected", "disconnected", "connected"]);
  });
}

/** Fails every attempt for so many seconds, and gives their number. */
function failFor(seconds, fail) {
  const before = sockets.length;
  for (let tenths = 0; tenths < 10 * seconds; tenths++) {
    if (!sockets.at(-1).closed) fail(sockets.at(-1));
    mock.timers.tick(100);
  }
  return sockets.length - before;
}

testClient("a refusal is named, and an outage is no refusal", () => {
  const connack = (returnCode) => ({ cmd: "connack", returnCode });
  const { refusals } = start("ws://a.test");
  for (const packet of [...[1, 2, 3, 4, 5].map(connack), { cmd: "suback", messageId: 1, granted: [128] }]) {
    sockets.at(-1).receive(packet);
    mock.timers.tick(120_000);
  }
  assert.deepEqual(refusals, ["client", "client", undefined, "login", "login", "topic"]);
});

testClient(
  "it backs far off after refusals and a little in an outage, and is quick again once it has been connected",
  () => {
    start("ws://a.test");
    const refuse = (socket) => socket.receive({ cmd: "connack", returnCode: 5 });
    assert.ok(failFor(30, refuse) <= 3);
    const later = failFor(600, refuse);
    assert.ok(later >= 4 && later <= 11, `${later}`);
    while (sockets.at(-1).closed) mock.timers.tick(100);
    sockets.at(-1).accept();
    const drop = (socket) => socket.onclose();
    assert.ok(failFor(2.1, drop) >= 1);
    const inOutage = failFor(600, drop);
    assert.ok(inOutage >= 75 && inOutage <= 160, `${inOutage}`);
  },
);

testClient("an address that the browser refuses is an error if it is the first, and is otherwise passed over", () => {
  assert.throws(() => start("ws://refused.test"), /refused/);
  start("ws://a.test", "ws://refused.test");
  sockets[0].onclose();
  for (let attempt = 0; attempt < 2; attempt++) mock.timers.tick(RETRY_MS);
  assert.equal(sockets[1].address, "ws://a.test");
});

testClient("closing sends no goodbye, so that the will is published, and ends all attempts", () => {
  const { client, events } = start("ws://a.test");
  const socket = sockets[0].accept();
  client.close();
  socket.onclose();
  mock.timers.tick(60_000);
  assert.deepEqual(
    [socket.sent.map(({ cmd }) => cmd), socket.closed, sockets.length, events],
    [["connect", "subscribe"], true, 1, ["connected"]],
  );
});
