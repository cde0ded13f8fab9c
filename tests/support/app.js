// The app in this process, on a clock that moves only when told to, with nothing stored.
import { vi } from "vitest";
import { NOWHERE } from "../../src/app/host.ts";
import { createServices } from "../../src/app/services.ts";
import { TASKS } from "../../src/app/work/tasks.ts";
import { Shell } from "../../src/tui/shell.ts";
import { Decoder } from "../../src/tui/terminal/decoder.ts";
import { Frame } from "../../src/tui/terminal/frame.ts";

export function linesOf({ width, height, points }) {
  return Array.from({ length: height }, (_, y) => String.fromCodePoint(...points.subarray(y * width, (y + 1) * width)));
}

/** `open` makes the first screen. `signals` gathers the interrupts, suspensions and quits that the app asks for. */
export async function startApp(open, { width = 80, height = 24, colours = "true", settings = {} } = {}) {
  const host = {
    time: 0,
    now: () => host.time,
    stalls: () => 0,
    after: () => () => {},
    date: () => new Date(0),
    work: async (name, ...input) => TASKS[name](...input),
    config: NOWHERE,
    data: NOWHERE,
  };
  const signals = [];
  const display = {
    capabilities: { colours, unicode: true },
    size: () => ({ width, height }),
    invalidate() {},
    ...Object.fromEntries(["quit", "interrupt", "suspend"].map((name) => [name, () => signals.push(name)])),
  };
  const shell = new Shell(await createServices(host, () => {}), display);
  for (const [name, value] of Object.entries(settings)) shell.settings.change(name, value);
  const decoder = new Decoder();
  const app = {
    shell,
    host,
    signals,
    frame: undefined,
    lines: () => linesOf(app.frame),
    text: () => app.lines().join("\n"),
    /** Sends a terminal's bytes, and gives the screen once all that they started is done. */
    async send(bytes = "") {
      shell.handle([...decoder.feed(Buffer.from(bytes)), ...decoder.flush()]);
      // Drawing can ask for work too.
      for (let pass = 0; pass < 2; pass++) {
        await vi.dynamicImportSettled();
        app.frame = new Frame({ width, height });
        shell.draw(app.frame);
      }
      return app.text();
    },
  };
  shell.push(await open(shell));
  await app.send();
  return app;
}
