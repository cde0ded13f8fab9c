declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

const compiled = new Map<string, object>();

/** A new instance, with a memory of its own, of a module that the build has left in base 64. */
export function instantiate<Exports>(text: string): Exports {
  const module =
    compiled.get(text) ?? new WebAssembly.Module(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  compiled.set(text, module);
  return new WebAssembly.Instance(module).exports as Exports;
}
