// A bad network between the pages and a broker.

import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";

const PUBLISH = 3;

/** Delays all that pages send, and of their messages loses one in twenty and doubles another. */
export async function badNetwork(rig, broker, delayMs) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const network = { lost: 0, doubled: 0 };
  let messages = 0;
  server.on("connection", (page) => {
    const upstream = new WebSocket(broker, "mqtt");
    for (const [one, other] of [
      [page, upstream],
      [upstream, page],
    ]) {
      one.on("error", () => {}).on("close", () => other.terminate());
    }
    upstream.on("message", (data) => page.send(data));
    page.on("message", (packet) => {
      const turn = packet[0] >> 4 === PUBLISH ? ++messages % 20 : 0;
      const copies = { 7: 0, 17: 2 }[turn] ?? 1;
      if (copies !== 1) network[copies ? "doubled" : "lost"]++;
      const pass = () => upstream.readyState === WebSocket.OPEN && upstream.send(packet);
      for (let copy = 0; copy < copies; copy++) setTimeout(pass, delayMs);
    });
  });
  await once(server, "listening");
  rig.defer(() => {
    for (const client of server.clients) client.terminate();
    server.close();
  });
  return Object.assign(network, { address: `ws://127.0.0.1:${server.address().port}` });
}
