// nginx in front of a site and its broker, as `docs/online.md` sets it up, with a certificate made on the spot.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { locate, output } from "./shell.ts";
import { freePorts, scratchFolder } from "./stock-brokers.ts";

export interface Proxy {
  /** The host has no scheme, since it serves both `https:` and `wss:`. */
  host: string;
  /** Resolves once it listens. */
  start(site: string, broker: string): Promise<void>;
  stop(): void;
}

function configuration(port: number, site: string, broker: string): string {
  const [, zone = "", location = ""] = readFileSync("docs/online.md", "utf8").match(/```nginx\n(.*)\n([^`]*)/) ?? [];
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${temporary.join(" ")} ${zone}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        location / { proxy_pass ${site}; }
        ${location.replace("127.0.0.1:8083", new URL(broker).host)} } }`;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const connected = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return connected;
}

export async function tlsProxy(): Promise<Proxy> {
  const [folder, [port = 0]] = [scratchFolder(), await freePorts(1)];
  const files = ["-keyout", join(folder, "key.pem"), "-out", join(folder, "certificate.pem")];
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
  output("openssl", ["req", "-x509", ...key, "-subj", "/CN=localhost", ...files]);
  const stopped = new AbortController();
  return {
    host: `localhost:${port}`,
    async start(site: string, broker: string): Promise<void> {
      writeFileSync(join(folder, "nginx.conf"), configuration(port, site, broker));
      const options = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
      const child = spawn(locate("nginx") ?? "nginx", options, { stdio: "inherit" });
      stopped.signal.addEventListener("abort", () => child.kill());
      while (!(await isListening(port))) {
        if (child.exitCode !== null) throw new Error("nginx did not start");
        await sleep(50);
      }
    },
    stop: () => stopped.abort(),
  };
}
