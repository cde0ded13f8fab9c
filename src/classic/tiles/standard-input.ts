export type LineInput = () => string | null | undefined | Promise<string | null | undefined>;

/** The console's lines. Loaded only when a game asks for them, so the classes themselves run in a browser. */
export async function standardInput(): Promise<{ read: LineInput; close(): void }> {
  // biome-ignore lint/correctness/noNodejsModules: the class API promises the console as its default input.
  const [{ createInterface }, { stdin }] = await Promise.all([import("node:readline"), import("node:process")]);
  if (stdin.readableEnded) return { read: () => null, close() {} };
  const reader = createInterface({ input: stdin });
  const lines = reader[Symbol.asyncIterator]();
  return { read: async () => (await lines.next()).value, close: () => reader.close() };
}
