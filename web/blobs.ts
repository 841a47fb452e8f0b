// The contents of a file, as text or as a URL.

import { MAX_ATTACHMENT_BYTES } from "./protocol.ts";

function read(blob: Blob, method: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(reader.error);
    reader[method](blob);
  });
}

/** Unlike `Blob.text`, a reader heeds the byte order mark with which Windows saves UTF-16. */
export const readText = (file: Blob): Promise<string> => read(file, "readAsText");

export const dataUrl = (blob: Blob): Promise<string> => read(blob, "readAsDataURL");

/** Gives a file in base64. Of one that is too large, it gives only enough for the wasm to see that it is. */
export const base64Of = async (blob: Blob): Promise<string> =>
  (await dataUrl(blob.slice(0, MAX_ATTACHMENT_BYTES + 1))).split(",")[1] ?? "";
