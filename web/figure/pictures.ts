// A figure as SVG, PNG or GIF. The browser turns the SVG into pixels, so all three show the same.

import type { Explained } from "../boot/failure.ts";
import type { PictureOrder } from "../boot/page.ts";
import type { Press, Reply } from "./press.ts";

/** Without a width a PNG has two pixels for each of the diagram's, so that it is sharp on a phone. */
const PNG_SCALE = 2;

async function rasterise({ text, width, height }: Reply<"svg">, canvas: HTMLCanvasElement): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })) });
  try {
    await image.decode();
  } catch {
    throw { text: ["figure.no_image"] } satisfies Explained;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0);
}

async function animate(press: Press, order: PictureOrder, isDark: boolean): Promise<Blob> {
  const { shots, samples } = press.film(order.from, order.to);
  const canvas = document.createElement("canvas");
  async function pixels(step: number): Promise<Uint8ClampedArray<ArrayBuffer>> {
    press.seek(`${step}`);
    await rasterise(press.picture(order.width, isDark, true), canvas);
    return canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
  }
  const colours: BlobPart[] = [];
  for (const step of samples) colours.push(await pixels(step));
  press.beginGif(canvas.width, canvas.height, new Uint8Array(await new Blob(colours).arrayBuffer()));
  for (const [index, { step, centiseconds }] of shots.entries()) {
    order.onProgress?.(index / shots.length);
    press.addFrame(await pixels(step), centiseconds);
  }
  return new Blob([press.finishGif()], { type: "image/gif" });
}

export async function makePicture(press: Press, order: PictureOrder): Promise<Blob> {
  const opened = press.open(order.link);
  if (!opened) throw { text: ["figure.nothing"] } satisfies Explained;
  const isDark = document.documentElement.dataset.theme === "dark";
  if (order.format === "gif") return animate(press, order, isDark);
  const width = order.width ?? opened.figure.width * (order.format === "png" ? PNG_SCALE : 1);
  const svg = press.picture(width, isDark, false);
  if (order.format === "svg") return new Blob([svg.text], { type: "image/svg+xml" });
  const canvas = document.createElement("canvas");
  await rasterise(svg, canvas);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}
