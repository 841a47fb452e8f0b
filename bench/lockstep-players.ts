// This file plays a share of the matches of `lockstep.ts`, in a process of its own. `lockstep_seats.rs` holds the seats
// and plays, and this gives each seat the page's own channel.

import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import type { OnlineReply, OnlineRequest } from "../web/protocol.ts";
import { type Channel, openChannel } from "../web/services/online/channel.ts";
import { deriveRoom, newSecret } from "../web/services/online/room.ts";
import { loadSigner, newKey } from "../web/services/online/seal.ts";

export interface Share {
  program: string;
  addresses: string[];
  /** A share has `tables` tables, numbered from `first`. Player 2n hosts table n, and player 2n + 1 joins. */
  first: number;
  tables: number;
  /** Rematches follow each other until then. */
  minutes: number;
}

/** An account is one side's account of one match. */
export interface Account {
  record: string;
  forfeit: string;
  moves: number;
  lost: number;
}

export interface Report {
  /** Accounts are listed by table, then by side, then by match. */
  accounts: Account[][][];
  /**
   * This counts what all the share's sockets sent and received in each whole minute, with the headers of MQTT and
   * WebSocket.
   */
  bytes: number[];
}

const PULSE_MS = 1000;
const ARRIVAL_MS = 50;
/** The last match has this long to end. */
const PATIENCE_MS = 6 * 60_000;

const sockets: Socket[] = [];

/** Node 20 has no WebSocket of its own. */
class CountedWebSocket extends WebSocket {
  constructor(address: string, protocol: string) {
    super(address, protocol);
    this.once("upgrade", ({ socket }) => sockets.push(socket));
  }
}

Object.assign(globalThis, { WebSocket: CountedWebSocket });
process.once("disconnect", () => process.exit());
const { program, addresses, first, tables, minutes }: Share = JSON.parse(process.argv[2] ?? "");
const seats = spawn(program, { stdio: ["pipe", "pipe", "inherit"] }).once("exit", () => process.exit(1));
const channels = new Map<number, Channel>();
const report: Report = { accounts: Array.from({ length: tables }, () => [[], []]), bytes: [] };
const lastStart = Date.now() + minutes * 60_000;
let playing = tables;

const tell = (player: number, line: string): void => void seats.stdin.write(`${player} ${line}\n`);

async function serve(player: number, request: OnlineRequest): Promise<void> {
  const reply = (value: OnlineReply): void => tell(player, `reply ${JSON.stringify(value)}`);
  if (request.type === "fetch_config") {
    // The two players of a table start on different nodes.
    const broker = addresses.map((_, index) => addresses[(player + index) % addresses.length]);
    reply({ config: { text: JSON.stringify({ broker }), canEncrypt: true } });
  } else if (request.type === "join") {
    const [secret, signer] = [request.value.secret ?? newSecret(), await loadSigner(await newKey())];
    reply({ identity: { secret, id: signer.id, key: signer.key } });
    const closed = new AbortController().signal;
    channels.set(player, await openChannel(request.value.brokers, await deriveRoom(secret), signer, reply, closed));
    setInterval(reply, PULSE_MS, "pulse" satisfies OnlineReply);
  } else {
    const channel = channels.get(player);
    await (request.type === "publish" ? channel?.publish(request.value.text) : channel?.stream(request.value.data));
  }
}

function finishMatch(player: number, [record = "", forfeit = "", moves, lost]: string[]): void {
  const sides = report.accounts[(player >> 1) - first] ?? [];
  sides[player % 2]?.push({ record, forfeit, moves: Number(moves), lost: Number(lost) });
  if (sides[0]?.length !== sides[1]?.length) return;
  if (Date.now() < lastStart) for (const side of [player, player ^ 1]) tell(side, "rematch");
  else if (--playing === 0) process.send?.(report);
}

createInterface(seats.stdout).on("line", (line) => {
  const [number, verb, ...rest] = line.split(" ");
  const player = Number(number);
  if (verb === "request") void serve(player, JSON.parse(rest.join(" ")));
  else if (verb === "invite") tell(player + 1, `open ${rest[0]}`);
  else finishMatch(player, rest);
});
for (let table = 0; table < tables; table++) setTimeout(tell, table * ARRIVAL_MS, 2 * (first + table), "open");

let counted = 0;
setInterval(() => {
  const total = sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
  report.bytes.push(total - counted);
  counted = total;
}, 60_000);
setTimeout(() => process.send?.(report), minutes * 60_000 + PATIENCE_MS);
