// Writes a game as a fumen, reads it back, and plays on from its last page.
import { formatFumen, Playthrough, parseFumen, tetris, tetrisSetup } from "minofield/tetris";

const game = new Playthrough(tetris, tetrisSetup({ seed: "example" }));
for (const button of ["wallLeft", "hardDrop", "wallRight", "hardDrop"]) game.act(0, { type: "tap", button });

const fumen = formatFumen(game.toReplay());
console.log(fumen);

const { field, piece } = parseFumen(`https://fumen.zui.jp/?${fumen}`).at(-1);
// A start's rows are written as they look, top first.
const start = { rows: field.toReversed(), queue: piece.shape.name };
const view = tetris.view(tetris.start(tetrisSetup({ seed: "example", start })));
console.log(`${view.piece.shape.name} to play on ${view.field[0]}`);
