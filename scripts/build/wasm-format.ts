// The little of WebAssembly's binary format that ordering its functions needs.

const [HEADER_BYTES, CODE_SECTION, CUSTOM_SECTION, FUNCTION_NAMES] = [8, 10, 0, 1];

/** Gives an unsigned LEB128 number, and the bytes after it. */
function readNumber(bytes: Buffer): [number, Buffer] {
  const length = bytes.findIndex((byte) => byte < 128) + 1;
  return [
    bytes.subarray(0, length).reduceRight((number, byte) => number * 128 + (byte & 127), 0),
    bytes.subarray(length),
  ];
}

/** Gives the bytes that a length announces, and those after them. */
function readSized(bytes: Buffer): [Buffer, Buffer] {
  const [length, rest] = readNumber(bytes);
  return [rest.subarray(0, length), rest.subarray(length)];
}

const number = (value: number): number[] => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
const sized = (bytes: number[]): number[] => number(bytes.length).concat(bytes);
const text = (words: string): number[] => sized([...Buffer.from(words)]);

export function functionBodies(wasm: Buffer): Buffer[] {
  let rest = wasm.subarray(HEADER_BYTES);
  while (rest[0] !== CODE_SECTION) rest = readSized(rest.subarray(1))[1];
  let [count, code] = readNumber(readSized(rest.subarray(1))[0]);
  return Array.from({ length: count }, () => {
    const [body, after] = readSized(code);
    code = after;
    return body;
  });
}

/** Names the wasm's own functions, which are numbered after the imported ones. */
export function withNames(wasm: Buffer<ArrayBuffer>, names: string[]): Buffer {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const entries = names.flatMap((name, index) => [...number(imported.length + index), ...text(name)]);
  const section = text("name").concat(FUNCTION_NAMES, sized(number(names.length).concat(entries)));
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION].concat(sized(section)))]);
}
