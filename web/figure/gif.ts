// Has a Worker make a figure's GIF, so that the page stays alive meanwhile. `entries/gif-worker.ts` is the other side.

import type { Explained } from "../boot/failure.ts";
import type { GifParts, PictureOrder } from "../boot/page.ts";
import type { GifOptions } from "./service.ts";

export interface GifJob extends Omit<GifParts, "workerUrl"> {
  link: string;
  options: GifOptions;
}

/** `wanted` is the path of a file of the site that the figure needs. */
export type Refusal = Explained & { wanted?: string | undefined };

export type GifNews = { percent: number } | { gif: Blob } | { refusal: Refusal };

export async function makeGif({ workerUrl, ...parts }: GifParts, order: PictureOrder, isDark: boolean): Promise<Blob> {
  const { link, width, from, to } = order;
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<GifNews>): void => {
        if ("percent" in data) order.onProgress?.(data.percent / 100);
        else if ("gif" in data) resolve(data.gif);
        else reject(data.refusal);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        const cause = event.message ?? "the Worker could not start (worker-src)";
        reject({ text: ["figure.no_gif", cause] } satisfies Explained);
      };
      worker.postMessage({ ...parts, link, options: { width, from, to, isDark } } satisfies GifJob);
    });
  } finally {
    worker.terminate();
  }
}
