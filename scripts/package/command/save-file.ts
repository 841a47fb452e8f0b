// A file is replaced whole or not at all.

import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** Gives the system's words for a failure, without the call and the path that Node adds to them. */
export function reasonOf(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function replace(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${path}.${process.pid}.part`;
  try {
    writeFileSync(draft, content);
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function saveFile(path: string, content: string | Uint8Array): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) accessSync(path, constants.W_OK);
    if (!old) replace(path, content);
    else if (old.isFile()) replace(realpathSync(path), content, old.mode);
    // A device or a pipe has to stay what it is.
    else writeFileSync(path, content);
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${reasonOf(cause)}.`);
  }
}
