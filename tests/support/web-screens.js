// The way to every screen of the browser app, for the checks that have to see them all.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { sweep } from "../../bench/support/players.js";
import { formatReplay, mines } from "../../dist/lib/mines/index.js";

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, row, column) =>
  page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);

export function drop(page, name, content) {
  return page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(content).toString("base64")],
  );
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Goes to an address in the app, and waits for its page. */
export async function visit(page, path) {
  const before = await page.$(".page");
  await page.evaluate((path) => {
    history.pushState(null, "", `#/${path}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
  await page.waitForFunction((before) => ![before, null].includes(document.querySelector(".page")), before);
}

/** What axe finds wrong with the page as it stands, each as its rule and its first element. */
export async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}

/** Two months in which a player gets better at two modes. */
function backup() {
  const games = Array.from({ length: 160 }, (_, at) => {
    const isMines = at % 2 === 0;
    const timeMs = Math.round((isMines ? 140_000 : 95_000) * (1 - at / 500 + 0.09 * Math.sin(at * at)));
    const date = new Date(Date.now() - (160 - at + 3 * Math.sin(at / 5)) * 30_000_000).toISOString();
    const figures = isMines ? { bbbvPerSecond: 170_000 / timeMs } : { piecesPerSecond: 100_000 / timeMs };
    const names = isMines ? { game: "mines", mode: "expert" } : { game: "tetris", mode: "sprint" };
    const result = at % 6 === 0 ? { outcome: "lost", result: null } : { outcome: "won", result: timeMs };
    return {
      type: "game",
      entry: { id: `game${at}`, at: date, ...names, ...result, unit: "time", timeMs, practice: [], figures },
    };
  });
  return backupOf(games);
}

function backupOf(games) {
  const records = [{ format: "minofield-backup", version: 1 }, ...games, { type: "end" }];
  return records.map((record) => JSON.stringify(record)).join("\n");
}

/** The seventy days before today, of every kind that a calendar shows. The last three were won. */
export function dailies() {
  const daysAgo = Array.from({ length: 70 }, (_, at) => 70 - at).filter((ago) => ago % 9 !== 4);
  const games = daysAgo.map((ago) => {
    const at = new Date(Date.now() - ago * 86_400_000).toISOString();
    const names = { id: `daily${ago}`, at, game: "mines", mode: "beginner no-guess", seed: at.slice(0, 10) };
    const timeMs = 20_000 + 317 * ago;
    const result = ago % 7 === 5 ? { outcome: "lost", result: null } : { outcome: "won", result: timeMs };
    const practice = ago % 11 === 8 ? ["hint"] : [];
    return { type: "game", entry: { ...names, ...result, unit: "time", timeMs, practice, figures: {} } };
  });
  return backupOf(games);
}

/** A year of wins, with their replays. */
function expertGames() {
  const games = Array.from({ length: 12 }, (_, month) => {
    const game = sweep("expert", `screens ${month}`, { everyMs: 500 - 20 * month });
    const names = {
      id: `expert${month}`,
      at: new Date(Date.UTC(2025, month, 15)).toISOString(),
      game: "mines",
      mode: "expert",
    };
    const entry = {
      ...names,
      outcome: "won",
      unit: "time",
      timeMs: game.time,
      result: game.time,
      practice: [],
      figures: {},
    };
    return { type: "game", entry, replay: formatReplay(mines, game.toReplay()) };
  });
  return backupOf(games);
}

/** An expert game that ends on a mine. */
function lostGame() {
  const game = sweep("expert", "screens", { clicks: 150, everyMs: 400 });
  const mine = game.state.ground.layout.findLastIndex((isMine, at) => isMine && game.state.cells[at] === 9);
  game.act(game.time + 3000, { type: "open", cell: [Math.floor(mine / 30), mine % 30] });
  return game.toReplay();
}

const LOST = lostGame();
const LOST_TEXT = formatReplay(mines, LOST);

const shown = (page, text) => page.getByText(text).first().waitFor();

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function watch(page, content, jumps) {
  await visit(page, "settings");
  await drop(page, "game.replay", content);
  await button(page, "Pause").waitFor();
  await press(page, "p", ...Array(jumps).fill("ArrowRight"));
}

async function takeOver(page, name, jumps) {
  await watch(page, sample(name), jumps);
  await press(page, "t");
  await shown(page, "Paused");
  await press(page, "p");
}

/** Each starts from where the one before has left the page. */
export const SCREENS = {
  home: (page) => visit(page, ""),
  "no history": (page) => visit(page, "history"),
  async history(page) {
    await drop(page, "games.backup", backup());
    await shown(page, "Records");
    await button(page, "Dismiss").click();
  },
  async "daily calendar"(page) {
    await drop(page, "dailies.backup", dailies());
    await button(page, "Dismiss").click();
    await visit(page, "daily");
    await shown(page, "Longest");
  },
  async "an earlier month"(page) {
    await button(page, "Earlier").click();
    await page.locator("button:enabled", { hasText: "Later" }).waitFor();
  },
  progress: (page) => visit(page, "history/mines/expert"),
  settings: (page) => visit(page, "settings"),
  "Minesweeper settings": (page) => visit(page, "settings/mines"),
  "Tetris settings": (page) => visit(page, "settings/tetris"),
  keys: (page) => visit(page, "settings/keys"),
  binding: (page) => page.getByRole("button", { name: /^Hard drop/ }).click(),
  handling: (page) => visit(page, "handling"),
  "custom rules": (page) => visit(page, "custom"),
  beginner: (page) => visit(page, "mines/beginner?daily"),
  "largest board": (page) => visit(page, "mines/255x255/9000"),
  async expert(page) {
    await watch(page, LOST_TEXT, 9);
    await press(page, "t");
    await button(page, "Hint").waitFor();
  },
  async proof(page) {
    await press(page, "i");
    await button(page, "Show me where").click();
    await button(page, "Why?").click();
  },
  async "heat map"(page) {
    await press(page, "o");
    await shown(page, "The dots");
  },
  help: (page) => button(page, "Help").click(),
  async paused(page) {
    await button(page, "Close").click();
    await shown(page, "Paused");
  },
  async "Minesweeper lost"(page) {
    await watch(page, LOST_TEXT, 12);
    await press(page, "t");
    await button(page, "Hint").waitFor();
    await cell(page, ...LOST.actions.at(-1).action.cell).click();
    await shown(page, "Practice");
  },
  async "Minesweeper review"(page) {
    await button(page, "Review").click();
    await shown(page, "The loss was");
  },
  async "Minesweeper mistake"(page) {
    await press(page, "ArrowUp");
    await shown(page, /^Move \d/);
  },
  async share(page) {
    await button(page, "Share").click();
    await page.getByRole("radio", { name: /^Challenge/ }).check();
    await page.waitForFunction(() => document.querySelector(".link").value.includes("#/challenge/"));
  },
  async "Minesweeper challenge"(page) {
    await visit(page, (await page.locator(".link").inputValue()).split("#/")[1]);
    await press(page, "Space");
  },
  "Minesweeper replay": (page) => watch(page, LOST_TEXT, 6),
  async race(page) {
    await button(page, "Race").click();
    await shown(page, "did not finish");
  },
  async position(page) {
    await paste(page, "3 mines\n001##\n002##\n113##\n#####\n");
    await shown(page, "mines that fit the numbers");
  },
  async "position in play"(page) {
    await button(page, "Play").click();
    await button(page, "Undo").waitFor();
  },
  async "position with no total"(page) {
    await paste(page, "001##\n002##\n113##\n#####\n");
    await shown(page, "How many mines?");
  },
  async lesson(page) {
    await visit(page, "train/mines/course");
    await shown(page, "Lesson 1");
  },
  async training(page) {
    await drop(page, "games.backup", expertGames());
    await button(page, "Dismiss").click();
    await visit(page, "train");
    await shown(page, "worth practising");
  },
  async insights(page) {
    await visit(page, "insights");
    await shown(page, "Each pattern");
  },
  async puzzle(page) {
    await visit(page, "train/mines/today");
    await shown(page, "Puzzle 1");
  },
  async "puzzle answered"(page) {
    await button(page, "Hint").click();
    await button(page, "Show the answer").click();
    await button(page, "Next").waitFor();
  },
  rush: (page) => visit(page, "train/mines/rush"),
  solver: (page) => visit(page, "solver/intermediate"),
  async marathon(page) {
    await takeOver(page, "tetris-held.v1.replay", 2);
    await press(page, "i");
    await shown(page, /^plan$/);
  },
  async "Tetris result"(page) {
    await topOut(page);
  },
  async "Tetris review"(page) {
    await button(page, "Review").click();
    await shown(page, "pieces scored");
    await press(page, "ArrowDown");
  },
  async editor(page) {
    await press(page, "e");
    await button(page, "Bot").click();
    await shown(page, /^For score/);
  },
  "Tetris training": (page) => visit(page, "train/tetris"),
  "Tetris insights": (page) => visit(page, "insights/tetris"),
  async "Tetris puzzle"(page) {
    await visit(page, "train/tetris/tspin");
    await button(page, "Hint").click();
    await shown(page, /^plan$/);
  },
  async "Tetris challenge"(page) {
    await watch(page, sample("tetris-sprint.v1.replay"), 0);
    await SCREENS.share(page);
    await visit(page, (await page.locator(".link").inputValue()).split("#/")[1]);
    await button(page, "Start").click();
  },
  "Tetris replay": (page) => watch(page, sample("tetris-dig.v1.replay"), 3),
  nes: (page) => takeOver(page, "tetris-nes-b.v1.replay", 4),
  mini: (page) => takeOver(page, "tetris-mini.v1.replay", 1),
  openers: (page) => visit(page, "openers"),
  opener: (page) => visit(page, "tetris/opener?opener=tki"),
  drill: (page) => visit(page, "tetris/drill"),
  versus: (page) => takeOver(page, "versus.v1.replay", 3),
  async "versus result"(page) {
    await visit(page, "tetris/versus?rounds=1");
    await topOut(page);
  },
  "two players": (page) => visit(page, "tetris/versus?two-players"),
  async fumen(page) {
    await paste(page, "v115@9gF8DeF8DeF8DeF8NeAgWDAxuAAA");
    await shown(page, "Page 1");
  },
  problem: (page) => visit(page, "replay/1.eJwLSS0u"),
  "unfinished games": (page) => visit(page, ""),
};

/** Drops pieces until the stack tops out. */
export async function topOut(page) {
  while (!(await button(page, "Retry").isVisible())) await page.keyboard.press("Space", { delay: 70 });
}
