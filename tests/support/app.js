// The terminal front end in this process, on a fake host.
import { Session } from "../../src/app/play/session.ts";
import { screenFor } from "../../src/tui/routes.ts";
import { Shell } from "../../src/tui/shell.ts";
import { Decoder } from "../../src/tui/terminal/decoder.ts";
import { Frame } from "../../src/tui/terminal/frame.ts";
import { fakeServices } from "./host.js";

export const playScreen = (app, game) => screenFor(app, { to: "play", session: Session.begin(app, game) });
export const replayScreen = (app, recording) => screenFor(app, { to: "replay", recording });
export const reviewScreen = (app, recording) => screenFor(app, { to: "review", recording });

export function linesOf({ width, height, points }) {
  return Array.from({ length: height }, (_, y) => String.fromCodePoint(...points.subarray(y * width, (y + 1) * width)));
}

/** `open` makes the first screen. `signals` gathers the interrupts, suspensions and quits that the app asks for. */
export async function startApp(open, { width = 80, height = 24, colours = "true", settings = {} } = {}) {
  const services = await fakeServices({ settings });
  const { host } = services;
  const signals = [];
  const display = {
    capabilities: { colours, unicode: true },
    size: () => ({ width, height }),
    invalidate() {},
    copy: (text) => signals.push(`copy ${text}`),
    ...Object.fromEntries(["quit", "interrupt", "suspend"].map((name) => [name, () => signals.push(name)])),
  };
  const shell = new Shell(services, display);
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
      await host.settle();
      app.frame = new Frame({ width, height });
      shell.draw(app.frame);
      return app.text();
    },
  };
  shell.push(await open(shell));
  await app.send();
  return app;
}
