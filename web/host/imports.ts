// Files and text that arrive by picker, drop or paste.

import { isExplained } from "../boot/failure.ts";
import type { Page } from "../boot/page.ts";
import type { Command } from "../protocol.ts";
import { hideEncodingNote, showEncodingNote } from "../ui/encoding-note.ts";
import type { Importer } from "./files.ts";

type Run = Importer & { page: Pick<Page, "translate"> };

/** Opening a file may load another wasm, and a later choice of its encoding is for that one. */
let running: Run | undefined;
let latest = 0;

/** Sends a file's text as the value of `command`. `encoding` is the reader's choice, once they have made one. */
export async function importFile(command: Command, file: Blob, importer: Importer, encoding = ""): Promise<void> {
  const id = ++latest;
  try {
    const read = await (await import("./files.ts")).inputOf(command, file, encoding, importer);
    if (!read || (encoding && id !== latest)) return;
    if (!encoding) hideEncodingNote();
    if (running && read.decoding && (encoding || read.decoding.doubt)) {
      showEncodingNote(read.decoding, running.page.translate, (chosen) =>
        importFile(command, file, running ?? importer, chosen),
      );
    }
    importer.send(read.input);
  } catch (cause) {
    importer.notify(isExplained(cause) ? cause.text : ["error.file_unreadable", String(cause)]);
  }
}

export function watchImports(importer: Run, signal: AbortSignal): void {
  running = importer;
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = data?.getData("text");
    if (!file && (!text || (event.target instanceof Element && event.target.matches("input, textarea")))) return;
    event.preventDefault();
    void importFile("import", file ?? new Blob([text ?? ""]), importer);
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
}
