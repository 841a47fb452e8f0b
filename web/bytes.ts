// Bytes, text and Base64, which is written URL-safe and read in either alphabet.

export type Bytes = Uint8Array<ArrayBuffer>;

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

export const joinBytes = (...parts: (ArrayBuffer | Bytes)[]): Bytes =>
  Uint8Array.from(parts.flatMap((part) => [...new Uint8Array(part)]));

export function toBase64(bytes: ArrayBuffer | Bytes): string {
  const standard = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return standard.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));
