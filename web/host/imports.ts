// Files and text that arrive by picker, drop or paste.

import { isExplained } from "../boot/failure.ts";
import type { Command } from "../protocol.ts";
import type { Importer } from "./files.ts";

/** Sends a file's text as the value of `command`. */
export async function importFile(command: Command, file: Blob, importer: Importer): Promise<void> {
  try {
    await (await import("./files.ts")).sendFile(command, file, importer);
  } catch (cause) {
    importer.notify(isExplained(cause) ? cause.text : ["error.file_unreadable", String(cause)]);
  }
}

export function watchImports(importer: Importer, signal: AbortSignal): void {
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = data?.getData("text");
    if (!file && (!text || (event.target instanceof Element && event.target.matches("input, textarea")))) return;
    event.preventDefault();
    void importFile({ type: "import" }, file ?? new Blob([text ?? ""]), importer);
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}
