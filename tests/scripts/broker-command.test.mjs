// `pocket-arcade broker`, against servers on loopback that go wrong in each way that a real one can.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { pathToFileURL } from "node:url";
import { test } from "@playwright/test";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { output } from "../../scripts/shell.ts";
import { freePorts, mosquitto, natsCluster } from "../../scripts/stock-brokers.ts";
import { needs } from "../browser/support/browser.mjs";
import { pathOf, runCommand, writeFiles } from "../support/command.mjs";

const PASSWORD = "s3cret#@%";
const LOGIN = `blog:${PASSWORD}@`;
const NODE_OPTIONS = `--import=${pathToFileURL("tests/support/local-names.mjs")}`;

const cleanUps = [];
test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

async function listen(server) {
  cleanUps.push(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${server.address().port}`;
}

/** Gives the host of a WebSocket at `/mqtt`. */
function socketServer(onSocket, server = http.createServer()) {
  new WebSocketServer({ server, path: "/mqtt" }).on("connection", onSocket);
  return listen(server);
}

async function aedes(rules = {}, server = undefined) {
  const authenticate = (_, user, password, done) => done(null, user === "blog" && `${password}` === PASSWORD);
  const broker = await Aedes.createBroker({ authenticate, ...rules });
  cleanUps.push(() => broker.close());
  return socketServer((socket, request) => broker.handle(createWebSocketStream(socket), request), server);
}

const addressOf = (host) => `ws://${LOGIN}${host}/mqtt`;
const arcadeIn = (folder, config = "{}\n") => ({
  ...Object.fromEntries(["index.html", "embed.js", "standalone.html"].map((name) => [`${folder}/${name}`, ""])),
  [`${folder}/config.json`]: config,
});
const configOf = (folder) => readFileSync(pathOf(`${folder}/config.json`), "utf8");

async function broker(args, env = {}) {
  const result = await runCommand(["broker", ...args], { env: { NODE_OPTIONS, ...env } });
  assert.doesNotMatch(result.said, /s3cret/);
  return result;
}

async function assertRefused(address, cause) {
  writeFiles(arcadeIn("arcade"));
  const { status, said } = await broker([address]);
  assert.match(said, cause);
  assert.deepEqual([status, configOf("arcade")], [1, "{}\n"]);
}

test("a broker that works is written to the exported arcade's config.json, beside its other keys", async () => {
  const topics = new Set();
  const authorizeSubscribe = (client, subscription, done) => {
    topics.add(subscription.topic).add(client.will.topic);
    done(null, subscription);
  };
  const address = addressOf(await aedes({ authorizeSubscribe }));
  await runCommand(["export", "my site/arcade"]);
  writeFiles({ "my site/arcade/config.json": '\ufeff{\r\n"mine": [1], "broker": "wss://old.test"\r\n}' });
  const { status, said } = await broker([` ${address}\n`]);
  assert.deepEqual([status, JSON.parse(configOf("my site/arcade"))], [0, { mine: [1], broker: address }]);
  assert.match(said, /works.*Only pages on this computer/s);
  assert.match(said, /login in config.json is public/);
  assert.doesNotMatch(said, /no wills/);
  assert.match([...topics].join(), /^pocket-arcade\/1\/[\w-]{22}$/);
});

test("an address that no page could use is refused, with the form that would do", async () => {
  for (const [address, cause] of [
    [`mqtts://${LOGIN}broker.test:8883`, /cannot reach a broker by mqtts:.*wss:\/\/USER:PASSWORD@HOST:PORT\/mqtt/],
    ["broker.test", /does not start with wss:/],
    [`${LOGIN}broker.test:8084/mqtt`, /does not start with wss:/],
    [`ws://${LOGIN}broker.test/mqtt`, /https:.*do not let such a site reach ws:/],
    ["wss://blog:s3cret", /not of the form/],
    ["wss:///mqtt", /not of the form/],
    ["wss://blog:a@s3cret/b@broker.test/mqtt", /unclear where the password ends/],
  ]) {
    await assertRefused(address, cause);
  }
  const forgotten = await runCommand([`wss://${LOGIN}broker.test`]);
  assert.deepEqual([forgotten.status, /s3cret/.test(forgotten.said), (await broker([])).status], [2, false, 2]);
});

const refuse = (_client, _packet, done) => done(new Error("no"));
const answering = (status) => listen(http.createServer((_, response) => response.writeHead(status).end()));
/** This broker takes a message, and hands it to nobody. */
const dropping = (isDropped) => aedes({ authorizeForward: (_, packet) => (isDropped(packet.payload) ? null : packet) });

for (const [fault, start, cause] of [
  ["an unknown name", () => `wss://${LOGIN}misspelt.test/mqtt`, /DNS knows no host named misspelt.test/],
  ["a closed port", async () => addressOf(`127.0.0.1:${await freePorts(1)}`), /refused the connection/],
  ["a port with no TLS", async () => `wss://${LOGIN}${await aedes()}/mqtt`, /did not complete a TLS handshake/],
  [
    "a port that is not for HTTP",
    async () => addressOf(await listen(net.createServer((socket) => socket.once("data", () => socket.destroy())))),
    /hung up without opening a WebSocket/,
  ],
  ["a silent port", async () => addressOf(await listen(http.createServer(() => {}))), /did not answer in time/],
  ["a missing path", async () => `ws://${LOGIN}${await aedes()}`, /no WebSocket at the path \/\. Most .* \/mqtt/],
  ["a proxy with no broker", async () => addressOf(await answering(502)), /HTTP 502.*broker behind it/],
  ["a WebSocket of another kind", async () => addressOf(await socketServer(() => {})), /no MQTT broker answers/],
  ["a missing login", async () => `ws://${await aedes()}/mqtt`, /wants a login/],
  ["a wrong password", async () => `ws://blog:s3cret@${await aedes()}/mqtt`, /refused this login/],
  [
    "a refused subscription",
    async () => addressOf(await aedes({ authorizeSubscribe: (_client, _topic, done) => done(null, null) })),
    /refused the subscription. Allow subscribing to pocket-arcade\/1\/\+/,
  ],
  [
    "a subscription that ends the connection",
    async () => addressOf(await aedes({ authorizeSubscribe: refuse })),
    /hung up before the subscription/,
  ],
  [
    "room for one client",
    async () => {
      let clients = 0;
      return addressOf(await aedes({ authenticate: (_client, _user, _password, done) => done(null, ++clients < 2) }));
    },
    /one player in, but not a second/,
  ],
  ["a forbidden publish", async () => addressOf(await aedes({ authorizePublish: refuse })), /did not reach the other/],
  ["a low limit on size", async () => addressOf(await dropping(({ length }) => length > 4096)), /messages of 10 kB/],
]) {
  test(`it names ${fault}, and writes nothing`, async () => assertRefused(await start(), cause));
}

test("a broker that delivers no wills will do, with a warning", async () => {
  writeFiles(arcadeIn("arcade"));
  const { status, said } = await broker([addressOf(await dropping(({ length }) => length < 100))]);
  assert.match(`${status} ${said}`, /^0 .*works.*no wills/s);
});

test("it finds the author's arcade and not a build's copy, and asks where it cannot tell", async () => {
  const address = addressOf(await aedes());
  const namedIn = (...folders) => folders.filter((folder) => configOf(folder).includes("broker"));
  assert.match((await broker([address])).said, /works.*Nothing was written/s);
  assert.ok(!existsSync(pathOf("config.json")));

  const hugo = ["hugo/static/arcade", "hugo/public/arcade", "hugo/node_modules/pocket-arcade/dist"];
  const astro = ["astro/public/arcade", "astro/dist/arcade"];
  for (const folder of [...hugo, ...astro, "two/a", "two/b"]) writeFiles(arcadeIn(folder));
  for (const folder of ["hugo", "astro/"]) assert.equal((await broker([address, folder])).status, 0);
  assert.deepEqual(namedIn(...hugo, ...astro), [hugo[0], astro[0]]);

  writeFiles({ "blog/index.html": "Mine", ...arcadeIn("damaged", `{"broker": ${PASSWORD}`), "empty/.keep": "" });
  for (const [folder, cause] of Object.entries({
    two: /Name one of these arcades.*two.a, two.b/,
    typo: /There is no folder typo/,
    blog: /another site's page/,
    damaged: /config.json is not a JSON object/,
  })) {
    const { status, said } = await broker([address, folder]);
    assert.match(said, cause);
    assert.equal(status, 1);
  }
  assert.equal(configOf("damaged"), `{"broker": ${PASSWORD}`);
  assert.match((await broker([address, "empty"])).said, /holds no arcade yet/);
  assert.deepEqual(namedIn("two/a", "two/b", "empty"), ["empty"]);
});

test("for a site with a plugin it gives the line to write, and leaves the build's files alone", async () => {
  const host = await aedes();
  for (const [name, file, start] of [
    ["hexo", "scripts/arcade.js", 'require("pocket-arcade/hexo")(hexo, '],
    ["vitepress", "docs/.vitepress/config.mts", "withArcade({ … }, "],
    ["astro", "astro.config.mjs", "arcade("],
    ["eleventy", ".eleventy.js", "addPlugin(arcade, "],
  ]) {
    writeFiles({ [`${name}/${file}`]: `import "pocket-arcade/${name}";`, ...arcadeIn(`${name}/public/arcade`) });
    const { status, said } = await broker([addressOf(host), name]);
    assert.ok(said.includes(file) && said.includes(`${start}{ broker: "ws://USER:PASSWORD@${host}/mqtt" })`), said);
    assert.deepEqual([status, configOf(`${name}/public/arcade`)], [0, "{}\n"]);
  }
});

test("over TLS it takes a certificate that is trusted and fits the name, and no other @release", async () => {
  needs("openssl");
  const [key, cert] = ["key.pem", "certificate.pem"].map((name) => pathOf(name));
  const kind = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=broker.test"];
  output("openssl", ["req", "-x509", ...kind, "-keyout", key, "-out", cert]);
  const host = await aedes({}, https.createServer({ key: readFileSync(key), cert: readFileSync(cert) }));
  const address = `wss://${LOGIN}${host.replace("127.0.0.1", "broker.test")}/mqtt`;
  await assertRefused(address, /TLS certificate .* not to be trusted \(self.signed/);
  const trusting = { NODE_EXTRA_CA_CERTS: cert };
  assert.match((await broker([`wss://${LOGIN}${host}/mqtt`], trusting)).said, /TLS certificate .* does not match/);
  const { status, errors } = await broker([address], trusting);
  assert.deepEqual([status, errors, JSON.parse(configOf("arcade")).broker], [0, "", address]);
});

for (const [program, make] of Object.entries({ mosquitto, "nats-server": natsCluster })) {
  test(`${program} passes with the shipped configuration @release`, async () => {
    needs(program);
    const nodes = [await make()].flat();
    cleanUps.push(...nodes.map((node) => node.kill));
    await Promise.all(nodes.map((node) => node.start()));
    writeFiles(arcadeIn("arcade"));
    const { status, said } = await broker([nodes[0].address]);
    assert.deepEqual([status, JSON.parse(configOf("arcade")).broker], [0, nodes[0].address], said);
    assert.doesNotMatch(said, /no wills|is public/);
  });
}
