// IndexedDB as one store of keys and values. `crates/shell/src/library/archive.rs` is the other side.

import { type IDBPDatabase, openDB, unwrap } from "idb";
import type { ArchiveReply, ArchiveRequest, Change } from "../protocol.ts";

const DATABASE = "pocket-arcade";
const STORE = "rows";
/** Some browsers never answer, and the page waits for its first read. */
const OPENING_MS = 5000;

type Database = IDBPDatabase<{ rows: { key: string; value: string } }>;
type Row = [key: string, value: string];

let connection: Promise<Database> | undefined;
/** It outlasts a wasm, so that the next one reads what the last one wrote. */
let latest: Promise<unknown> = Promise.resolve();

function connect(): Promise<Database> {
  const forget = (): undefined => (connection = undefined);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, OPENING_MS);
    const opening: Promise<Database> = openDB(DATABASE, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      // Another page is upgrading or deleting the database.
      blocking: () => void opening.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    const use = (database: Database): void => {
      clearTimeout(timer);
      connection = opening;
      resolve(database);
    };
    opening.then(use, reject);
  });
}

async function read(database: Database, keys: string[], prefixes: string[]): Promise<Row[]> {
  const { store } = database.transaction(STORE);
  const one = async (key: string): Promise<Row[]> => {
    const value = await store.get(key);
    return value === undefined ? [] : [[key, value]];
  };
  const all = async (prefix: string): Promise<Row[]> => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return names.map((name, index) => [name, values[index] ?? ""]);
  };
  return (await Promise.all([...keys.map(one), ...prefixes.map(all)])).flat();
}

async function write(database: Database, changes: Change[]): Promise<void> {
  // The other copy is removed once this has committed, so it has to be on the disk by then.
  const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
  // An import makes many thousands of requests, and only the transaction's end matters.
  const store = unwrap(transaction.store);
  const apply = async (): Promise<void> => {
    for (const { onlyIf, put, remove } of changes) {
      if (onlyIf && ((await transaction.store.get(onlyIf[0])) ?? "") !== onlyIf[1]) continue;
      for (const [key, value] of put) store.put(value, key);
      for (const key of remove) store.delete(key);
    }
  };
  // A request that throws leaves the transaction running, and half of a write must not be committed.
  await Promise.all([apply().catch(() => transaction.abort()), transaction.done]);
}

async function carryOut(request: ArchiveRequest): Promise<ArchiveReply> {
  try {
    connection ??= connect();
    const database = await connection;
    if (request.type === "read") return { rows: await read(database, request.value.keys, request.value.prefixes) };
    await write(database, request.value.changes);
    return "committed";
  } catch {
    return "failed";
  }
}

/** Requests are carried out one at a time, in order. */
export function askArchive(request: ArchiveRequest): Promise<ArchiveReply> {
  const reply = latest.then(() => carryOut(request));
  latest = reply;
  return reply;
}

// The database opens while the wasm compiles.
void askArchive({ type: "read", value: { keys: [], prefixes: [] } });
