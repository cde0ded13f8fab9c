// From a key to its own picture in a room whose server is 300 ms away, beside the same in solo play.
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP } from "../../tests/support/chromium.js";
import { button } from "../../tests/support/web-screens.js";
import { minofield, running } from "../support/programs.js";
import { withLag } from "../support/rooms.js";
import { inTurn, leftAndRight, median, press } from "../support/timing.js";
import { inBrowser } from "../support/web.js";
import { inputRow } from "../support/web-input.js";

const LAG_MS = 300;
/** Two programs that do the same differ by up to about this. */
const LIMIT = 1.25;
/** Past the countdown, and the first seconds in which code is still being compiled. */
const SETTLE_MS = 6000;

const PAIRS = {
  "versus, one rival": [
    ["tetris", "versus", "--level", "1"],
    ["tetris", "versus", "--bots", "1"],
  ],
  "versus, seven rivals": [
    ["tetris", "versus", "--level", "1"],
    ["tetris", "versus", "--bots", "7"],
  ],
  "Minesweeper race": [
    ["mines", "expert"],
    ["mines", "expert", "--bots", "7"],
  ],
};

async function terminalRow(name, [solo, room], address) {
  const hosted = minofield("host", ...room, "--level", "1", "--players", "1", "--server", address);
  const [ours, alone] = await running(hosted, (online) =>
    running(minofield(...solo), async (offline) => {
      if (solo[0] === "mines") offline.send(" ");
      await sleep(SETTLE_MS);
      const samplers = [online, offline].map(
        (terminal) => async (round) => (await press(terminal, leftAndRight(round))).ms,
      );
      return (await inTurn(200, samplers)).map(median);
    }),
  );
  return { name, unit: "ms", figure: ours, baseline: alone, against: "solo play", limit: LIMIT };
}

async function browserRow(open, game, address, type, give) {
  const page = await open(`host/${game}`, DESKTOP, undefined, address);
  await page.getByLabel("Bots").selectOption({ label: "1" });
  await page.getByLabel("Bot level").selectOption({ label: "1" });
  await button(page, "Ready").click();
  await sleep(SETTLE_MS);
  return inputRow(`browser, ${game}`, page, type, await give(page));
}

export async function* measure() {
  for (const [name, pair] of Object.entries(PAIRS))
    yield await withLag(LAG_MS, (address) => terminalRow(name, pair, address));
  yield* inBrowser(async function* (open) {
    const steer = (page) => (turn) => page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight");
    const flag = async (page) => {
      const { x, y } = await page.getByRole("gridcell", { name: "hidden" }).first().boundingBox();
      return () => page.mouse.click(x + 5, y + 5, { button: "right" });
    };
    yield await withLag(LAG_MS, (address) => browserRow(open, "tetris", address, "keydown", steer));
    yield await withLag(LAG_MS, (address) => browserRow(open, "mines", address, "mousedown", flag));
  });
}
