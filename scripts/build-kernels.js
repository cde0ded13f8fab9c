import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

/** By folder, the entry of its AssemblyScript. */
const KERNELS = {
  "src/mines/solver/logic": "kernel/read.ts",
  "src/tetris/moves": "kernel/perft.ts",
  "src/tetris/bot/learned": "kernel/features.ts",
};
const OPTIONS = "--outFile kernel.wasm -O3 --converge --enable simd --runtime stub --noAssert".split(" ");

/** Node 20 inlines no call within WebAssembly, and each one saves and restores every vector register. */
const inlineAll = {
  afterCompile(module) {
    binaryen.setAlwaysInlineMaxSize(3000);
    module.optimize();
  },
};

/** Compiles the inner loops to WebAssembly, and leaves each where the source can import it. */
export async function buildKernels() {
  for (const [folder, entry] of Object.entries(KERNELS)) {
    const files = new Map();
    const { error, stderr } = await asc.main([`${folder}/${entry}`, ...OPTIONS], {
      transforms: [inlineAll],
      writeFile: (name, bytes) => files.set(name, bytes),
    });
    if (error) throw new Error(stderr.toString());
    const text = Buffer.from(files.get("kernel.wasm")).toString("base64");
    writeFileSync(
      `${folder}/kernel.generated.ts`,
      `// Built from ${entry}.\nexport const KERNEL: string = "${text}";\n`,
    );
  }
}
