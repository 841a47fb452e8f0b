// The brokers of `deploy/`, started on free loopback ports for tests and benchmarks.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt from "mqtt";
import { locate } from "./shell.ts";

const START_MS = 60_000;

const cleanUps: (() => void)[] = [];
process.once("exit", () => {
  for (const cleanUp of cleanUps) cleanUp();
});

export interface Broker {
  address: string;
  /** Resolves once it takes a client. */
  start(): Promise<void>;
  /** Kills it, as a crash would. */
  kill(): Promise<void>;
}

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-broker-"));
  // Started by root, mosquitto goes on as a user of its own.
  chmodSync(folder, 0o755);
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function broker(address: string, program: string, config: string, cwd: string, extra: NodeJS.ProcessEnv = {}): Broker {
  let child: ChildProcess | undefined;
  cleanUps.unshift(() => child?.kill("SIGKILL"));
  const isRunning = (): boolean => child?.exitCode === null && child.signalCode === null;
  return {
    address,
    async start(): Promise<void> {
      let output = "";
      child = spawn(locate(program) ?? program, ["-c", config], { cwd, env: { ...process.env, ...extra } });
      child.stderr?.on("data", (chunk) => (output = (output + chunk).slice(-4000)));
      await once(child, "spawn");
      for (const deadline = Date.now() + START_MS; isRunning() && Date.now() < deadline; await sleep(100)) {
        const client = await mqtt
          .connectAsync(address, { reconnectPeriod: 0, connectTimeout: 2000 }, false)
          .catch(() => {});
        if (client) return client.endAsync();
      }
      throw new Error(`${program} took no client:\n${output}`);
    },
    async kill(): Promise<void> {
      if (child && isRunning() && child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

/** The shipped configuration, with only its ports changed. */
export async function mosquitto(): Promise<Broker> {
  const [folder, [plain, websocket]] = [scratchFolder(), await freePorts(2)];
  const config = readFileSync("deploy/mosquitto.conf", "utf8");
  const moved = config.replace("listener 18083", `listener ${plain}`).replace("listener 8083", `listener ${websocket}`);
  writeFileSync(join(folder, "mosquitto.conf"), moved);
  copyFileSync("deploy/mosquitto-rules.json", join(folder, "mosquitto-rules.json"));
  return broker(`ws://127.0.0.1:${websocket}`, "mosquitto", "mosquitto.conf", folder);
}

/** Three nodes of the shipped configuration. Start them together, since one alone takes no client. */
export async function natsCluster(): Promise<Broker[]> {
  const [folder, ports] = [scratchFolder(), await freePorts(6)];
  const routes = Object.fromEntries(
    [1, 2, 3].map((node) => [`ROUTE_${node}`, `"nats://127.0.0.1:${ports[node + 2]}"`]),
  );
  return [0, 1, 2].map((node) =>
    broker(`ws://127.0.0.1:${ports[node]}/mqtt`, "nats-server", resolve("deploy/nats.conf"), folder, {
      ...routes,
      NODE_NAME: `node${node + 1}`,
      STORE_DIR: `"${join(folder, `node${node + 1}`)}"`,
      WEBSOCKET_LISTEN: `"127.0.0.1:${ports[node]}"`,
      CLUSTER_LISTEN: `"127.0.0.1:${ports[node + 3]}"`,
    }),
  );
}
