// Makes docs/pictures/ from the built command. Each game is begun through the library, so that its clock reads the
// same every time, then resumed in a pty and played on by keys. The picture is the emulator's cells, as SVG.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bestButtons, sweep, untidiness } from "../bench/support/players.js";
import { formatReplay, Playthrough, tetris, tetrisSetup } from "../dist/lib/tetris/index.js";
import { KEYS, launch } from "../tests/support/terminal.js";

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 16];
const [PAPER, INK] = ["#12141a", "#dfe3ee"];
const FONT = `font-family="ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace" font-size="16" text-anchor="middle"`;

/** Characters that must meet their neighbours, or that fonts disagree on: a path from the cell's top left corner. */
const LINES = {
  "─": "m0 10h10",
  "│": "m5 0v20",
  "╭": "m5 20v-5q0-5 5-5",
  "╮": "m5 20v-5q0-5-5-5",
  "╰": "m5 0v5q0 5 5 5",
  "╯": "m5 0v5q0 5-5 5",
};
const SHAPES = {
  "█": "h10v20h-10z",
  "░": "h10v20h-10z",
  "·": "m4 9h2v2h-2z",
  "⚑": "m0 3l11 4.5l-9.2 4v5.5h-1.8z",
};

function styleOf(character, colour) {
  if (character in LINES) return `fill="none" stroke="${colour}" stroke-width="1.2"`;
  return character === "░" ? `fill="${colour}" opacity="0.3"` : `fill="${colour}"`;
}

function svgOf({ cols, rows, buffer }, title) {
  const hex = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
  // All of one colour goes in one path, which leaves no hairlines between cells at any zoom.
  const [grounds, shapes, texts] = [new Map(), new Map(), new Map()];
  const add = (layer, style, part) => layer.set(style, (layer.get(style) ?? "") + part);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row).getCell(column);
      const [x, y] = [MARGIN + WIDTH * column, MARGIN + HEIGHT * row];
      let character = cell.getChars().trim();
      const colour = cell.isFgRGB() ? hex(cell.getFgColor()) : INK;
      // A mark in the colour of its own ground does not show.
      if (cell.isBgRGB() && cell.getBgColor() === cell.getFgColor()) character = "";
      const path = LINES[character] ?? SHAPES[character];
      if (cell.isBgRGB()) add(grounds, `fill="${hex(cell.getBgColor())}"`, `M${x} ${y}${SHAPES["█"]}`);
      if (path) add(shapes, styleOf(character, colour), `M${x} ${y}${path}`);
      else if (/[\u2500-\u25ff]/.test(character)) throw new Error(`there is no shape for "${character}"`);
      else if (character) {
        const escaped = character.replace(/[<&>]/, (mark) => `&#${mark.charCodeAt(0)};`);
        const style = `fill="${colour}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
        add(texts, style, `<text x="${x + WIDTH / 2}" y="${y + 15.5}">${escaped}</text>`);
      }
    }
  }
  const [width, height] = [WIDTH * cols + 2 * MARGIN, HEIGHT * rows + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${FONT}>`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>`,
    ...[...grounds, ...shapes].map(([style, path]) => `<path ${style} d="${path}"/>`),
    ...[...texts].map(([style, text]) => `<g ${style}>${text}</g>`),
    "</svg>\n",
  ].join("\n");
}

async function picture(game, title, playOn) {
  const home = mkdtempSync(join(tmpdir(), "minofield-"));
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves", "picture.replay"), formatReplay(game.game, game.toReplay()));
  const terminal = launch(["resume"], { home, env: { COLORTERM: "truecolor" } });
  try {
    await terminal.waitFor("Paused");
    await playOn(terminal);
    const file = `docs/pictures/${game.game.name}.svg`;
    writeFileSync(file, svgOf(terminal.emulator, title));
    console.log(file);
  } finally {
    terminal.child.kill("SIGKILL");
    await terminal.exited;
    rmSync(home, { recursive: true });
  }
}

/** Stacks beside an empty right-hand column, and stops with an I above it that will leave a few rows standing. */
function tetrisReady(seed) {
  const game = new Playthrough(tetris, tetrisSetup({ seed }));
  const cost = (landing) => {
    const stack = landing.heights.slice(0, -1);
    if (landing.lines === 4 && Math.min(...stack) >= 5) return -1000;
    const blocksWell = landing.cells.some(([x]) => x === 9);
    return untidiness({ ...landing, heights: stack }) + 100 * landing.holes + (blocksWell ? 1000 : 0);
  };
  while (game.outcome === "unfinished") {
    for (const button of bestButtons(game.state, cost)) game.act(game.time, { type: "tap", button });
    const drop = { type: "tap", button: "hardDrop" };
    const { tetrises } = tetris.step(game.state, game.time, drop).state.tally;
    if (tetrises === 4) {
      game.advance(1000 * Math.ceil(game.time / 1000));
      return game;
    }
    game.act(game.time + 900, drop);
  }
  throw new Error(`the game with the seed "${seed}" ended too soon`);
}

mkdirSync("docs/pictures", { recursive: true });

await picture(
  sweep("expert", "picture", { clicks: 151, everyMs: 500 }),
  "An expert game of Minesweeper",
  async (terminal) => {
    terminal.send(`p${KEYS.right}`);
    await terminal.waitFor((text) => text.includes("pause") && !text.includes("Paused"));
  },
);

await picture(tetrisReady("picture"), "A marathon game of Tetris", async (terminal) => {
  terminal.send(`p ${KEYS.down.repeat(4)}${KEYS.right.repeat(2)}`);
  await terminal.waitFor((text) => text.includes("Back-to-back") && !text.includes("━"));
});
