// A static server, for `npm start`, the package's command, tests and benchmarks.

import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import compression from "compression";
import sirv from "sirv";

export interface Serving {
  folder: string;
  /** Without a port it takes the usual one, or any free one if that is taken. */
  port?: number | undefined;
  /** Whether to serve other devices on the network too. */
  host?: boolean | undefined;
  /** A development build is too large to be compressed for each request. The default is true. */
  isCompressed?: boolean;
  /** Sees each request first, and gives true if it has answered it. */
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean;
}

const USUAL_PORT = 8080;

export const SERVE_OPTIONS = { host: { type: "boolean" }, port: { type: "string" } } as const;

export function parsePort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new Error(`--port cannot be "${text}". It accepts a whole number from 0 to 65535.`);
}

export const portOf = (server: Server): number => (server.address() as AddressInfo).port;

export async function serve({ folder, port, host, isCompressed = true, intercept }: Serving): Promise<Server> {
  const files = sirv(folder, { dev: true, etag: true });
  const compress = compression({ level: 9, threshold: 0, filter: () => isCompressed }) as unknown as (
    ...args: unknown[]
  ) => void;
  const server = createServer((request, response) => {
    // Brotli at the quality of a live server is larger than gzip -9.
    if (request.headers["accept-encoding"]?.includes("gzip")) request.headers["accept-encoding"] = "gzip";
    if (!intercept?.(request, response)) compress(request, response, () => files(request, response));
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, host ? "0.0.0.0" : "127.0.0.1"), "listening");
  await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
  return server;
}

export function printAddresses(server: Server, host: boolean | undefined): void {
  console.log(`\nPocket Arcade is at http://127.0.0.1:${portOf(server)}/`);
  for (const network of host ? Object.values(networkInterfaces()).flat() : []) {
    if (network?.family === "IPv4" && !network.internal)
      console.log(`On this network: http://${network.address}:${portOf(server)}/`);
  }
}
