/** A browser may refuse storage, as some do on file://. What was kept then lasts until a reload. */
export function withStorage<Value>(
  kind: "localStorage" | "sessionStorage",
  use: (storage: Storage) => Value,
): Value | null {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}
