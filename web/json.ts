/** Gives JSON as UTF-8 for Rust, where half of a surrogate pair is no text. JSON would escape one rather than replace it. */
export function encodeJson(value: unknown): Uint8Array {
  const json = JSON.stringify(value);
  return new TextEncoder().encode(
    json.replace(/\\(?:ud[89a-f]..|.)/g, (escaped) => (escaped.length > 2 ? "\ufffd" : escaped)),
  );
}
