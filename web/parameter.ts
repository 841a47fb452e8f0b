/** A parameter of `link`, in lower case, read as `crates/core/src/address.rs` reads it. */
export function parameter(link: string, name: string): string {
  const query = (link.split("#")[0] ?? "").toLowerCase().replaceAll("?", "&").replaceAll("&amp;", "&");
  return new URLSearchParams(query).getAll(name).pop()?.trim() ?? "";
}
