// An MQTT broker inside the test's process, which starts and is killed like those of `scripts/stock-brokers.ts`.

import { once } from "node:events";
import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";
import { freePorts } from "../../../scripts/stock-brokers.ts";

/** `options` are those of Aedes. */
export async function localBroker(options) {
  const [port] = await freePorts(1);
  let broker, sockets;
  return {
    address: `ws://127.0.0.1:${port}`,
    async start() {
      broker = await Aedes.createBroker(options);
      sockets = new WebSocketServer({ host: "127.0.0.1", port });
      sockets.on("connection", (socket, request) => broker.handle(createWebSocketStream(socket), request));
      await once(sockets, "listening");
    },
    async kill() {
      for (const socket of sockets.clients) socket.terminate();
      broker.close();
      await new Promise((closed) => sockets.close(closed));
    },
  };
}
