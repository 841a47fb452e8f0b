// This file draws the picture of a result: its figure, and a band with the product's name and a QR code.

import { dataUrl } from "../blobs.ts";
import type { Text } from "../protocol.ts";
import { NAME, PARTS } from "./logo-shapes.ts";
import { qrPath } from "./qr.ts";

export interface Result {
  /** This is the last moment of the game, as a PNG. */
  figure: Blob;
  headline: string;
  /** This is the whole URL that deals the same game. */
  course: string;
}

const WIDTH = 900;
const MARGIN = 36;
const TALLEST_FIGURE = 720;
const BAND = 372;
const LOGO_SQUARE = 9;
/** A longer link has modules too small to survive a chat's compression. */
const LONGEST_IN_CODE = 200;
const [NIGHT, CREAM, MUTED] = ["#171529", "#f4eee1", "#aaa4c8"];

type Pen = CanvasRenderingContext2D;

/** Writes one line from the left margin, in smaller letters if it would be wider than `room`. */
function write(pen: Pen, words: string, colour: string, size: number, y: number, room: number): void {
  const font = (pixels: number): string => `800 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(words).width));
  pen.fillStyle = colour;
  pen.fillText(words, MARGIN, y);
}

/** Fills shapes whose unit is `scale` pixels. */
function stamp(pen: Pen, parts: [fill: string, path: string][], scale: number, x: number, y: number): void {
  pen.setTransform(scale, 0, 0, scale, x, y);
  for (const [fill, path] of parts) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  pen.resetTransform();
}

/** Draws the code at the right of the band that starts at `top`, and gives its width. Its modules are whole pixels. */
function drawCode(pen: Pen, url: string, top: number): number {
  const { size, path } = qrPath(url, { border: 4, ecc: "M" });
  const scale = Math.round((BAND - 2 * MARGIN) / size);
  const parts: [string, string][] = [
    ["#fff", `M0 0h${size}v${size}H0z`],
    ["#000", path],
  ];
  stamp(pen, parts, scale, WIDTH - MARGIN - size * scale, top + Math.round((BAND - size * scale) / 2));
  return size * scale;
}

function drawBand(pen: Pen, { headline, course }: Result, top: number, t: (text: Text) => string): void {
  pen.fillStyle = NIGHT;
  pen.fillRect(0, top, WIDTH, BAND);
  // A course that holds a whole position gives way to its game. A path on this device leads nobody anywhere.
  const url = course.length > LONGEST_IN_CODE ? course.replace(/(\?[^&#]*).*/s, "$1") : course;
  const hasCode = url.startsWith("http");
  const room = WIDTH - 3 * MARGIN - (hasCode ? drawCode(pen, url, top) : 0);
  const parts = headline.split(" · ");
  const result = parts.pop() ?? "";
  write(pen, parts.join(" · "), CREAM, 38, top + 76, room);
  write(pen, result, "#ffd23f", 84, top + 168, room);
  stamp(pen, PARTS, LOGO_SQUARE, MARGIN, top + 232);
  const invitation = hasCode && t([/[?&]seed=/.test(url) ? "share.scan.course" : "share.scan.game"]);
  const name = t(["app.name"]);
  write(pen, [name !== NAME && name, invitation].filter(Boolean).join(" · "), MUTED, 30, top + 328, room);
}

/**
 * WeChat, and other apps that show pages themselves, save a picture by fetching its URL outside the page, where a
 * `blob:` means nothing. They get a `data:` URL, unless the site's Content-Security-Policy refuses that. The caller
 * revokes the URL.
 */
export async function sourceOf(png: Blob): Promise<string> {
  if (/MicroMessenger|\bwv\b/.test(navigator.userAgent)) {
    const probe = Object.assign(new Image(), { src: await dataUrl(png) });
    const isAllowed = await probe.decode().then(
      () => true,
      () => false,
    );
    if (isAllowed) return probe.src;
  }
  return URL.createObjectURL(png);
}

export async function drawResult(result: Result, t: (text: Text) => string): Promise<Blob> {
  const figure = await createImageBitmap(result.figure);
  const scale = Math.min((WIDTH - 2 * MARGIN) / figure.width, TALLEST_FIGURE / figure.height);
  const [width, height] = [Math.round(figure.width * scale), Math.round(figure.height * scale)];
  const top = height + 2 * MARGIN;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: top + BAND });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  // The figure's own ground goes on around it.
  pen.fillStyle = document.documentElement.dataset.theme === "dark" ? NIGHT : CREAM;
  pen.fillRect(0, 0, WIDTH, top);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(figure, Math.round((WIDTH - width) / 2), MARGIN, width, height);
  drawBand(pen, result, top, t);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("no PNG");
  return png;
}
