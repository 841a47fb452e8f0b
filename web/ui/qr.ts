import { encode, type QrCodeGenerateOptions } from "uqr";

/** Gives a QR code as an SVG path of one unit a module. */
export function qrPath(text: string, options: QrCodeGenerateOptions = { border: 3 }): { size: number; path: string } {
  const { size, data } = encode(text, options);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return { size, path: squares.join("") };
}
