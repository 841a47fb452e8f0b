// Files and text that arrive by picker, drop or paste.

import type { Send, Text } from "../protocol.ts";

/** The limit of `src/shell/commands.rs`, applied before a file is read into memory. */
const MAX_MEGABYTES = 12;

export async function importFile(name: string, file: Blob, send: Send, notify: (text: Text) => void): Promise<void> {
  if (file.size > MAX_MEGABYTES * 1e6) return notify(["error.file_too_large", `${MAX_MEGABYTES}`]);
  try {
    send({ type: "command", name, value: await file.text() });
  } catch (cause) {
    notify(["error.file_unreadable", String(cause)]);
  }
}

export function watchImports(send: Send, notify: (text: Text) => void, signal: AbortSignal): void {
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = data?.getData("text");
    if (!file && (!text || (event.target instanceof Element && event.target.matches("input, textarea")))) return;
    event.preventDefault();
    void importFile("import", file ?? new Blob([text ?? ""]), send, notify);
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}
