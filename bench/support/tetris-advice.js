// What the groups `pc` and `advice` need from the source.

export { randomStream, shuffle } from "../../src/core/random.ts";
export { perfectClearIn } from "../../src/tetris/advice/line.ts";
export { reviewTetris } from "../../src/tetris/index.ts";
export { fieldOf } from "../../tests/support/tetris.js";
export { bot, coached, dropper, fought, played, withMisdrop } from "../../tests/support/tetris-games.js";
