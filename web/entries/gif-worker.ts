// The Worker that makes one GIF. `figure/gif.ts` is the other side.

import type { GifJob, GifNews, Refusal } from "../figure/gif.ts";
import { FigureService } from "../figure/service.ts";
import { openTypesetter } from "../figure/typesetter.ts";
import { translate } from "../translate.ts";

const tell = (news: GifNews): void => postMessage(news);

function makeGif({ wasm, strings, files, link, options }: GifJob): Blob {
  const module = wasm instanceof ArrayBuffer ? new WebAssembly.Module(wasm) : wasm;
  const service = new FigureService(module, (text) => translate(text, strings), files);
  if (!service.open(link)) throw { text: ["figure.nothing"] } satisfies Refusal;
  const parts: Blob[] = [];
  let told = -1;
  service.gif(options, {
    typeset: openTypesetter(),
    progress(percent: number): void {
      if (percent > told) tell({ percent });
      told = percent;
    },
    // A browser can keep a blob on disk.
    write: (part) => parts.push(new Blob([part])),
  });
  return new Blob(parts, { type: "image/gif" });
}

self.onmessage = ({ data }: MessageEvent<GifJob>): void => {
  try {
    tell({ gif: makeGif(data) });
  } catch (cause) {
    // An error loses its own fields on the way to the page.
    const { text = ["figure.no_gif", `${cause}`], wanted } = cause as Partial<Refusal>;
    tell({ refusal: { text, wanted } });
  }
};

self.onmessageerror = (): void => tell({ refusal: { text: ["figure.no_gif", "the Worker could not take the wasm"] } });
