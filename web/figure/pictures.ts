// A figure as SVG, or as a PNG that the browser draws from it.

import type { Explained } from "../boot/failure.ts";
import type { PictureOrder } from "../boot/page.ts";
import type { FigureService, Reply } from "./service.ts";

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
  Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(image, 0, 0);
}

export async function makePicture(service: FigureService, order: PictureOrder, isDark: boolean): Promise<Blob> {
  const opened = service.open(order.link);
  if (!opened) throw { text: ["figure.nothing"] } satisfies Explained;
  const width = order.width ?? opened.figure.width * (order.format === "png" ? PNG_SCALE : 1);
  const svg = service.picture(width, isDark);
  if (order.format === "svg") return new Blob([svg.text], { type: "image/svg+xml" });
  const canvas = document.createElement("canvas");
  await rasterise(svg, canvas);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}
