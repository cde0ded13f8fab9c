import type { Recording } from "../app/games/kind.ts";
import { Playback } from "../app/replay/playback.ts";
import type { Settings } from "../app/settings/settings.ts";
import type { GameTypes } from "../core/game.ts";
import { jsonLine } from "../core/text.ts";
import type { GameViews } from "./stage.ts";
import { Frame } from "./terminal/frame.ts";
import { HIDE_CURSOR } from "./terminal/modes.ts";
import { Renderer } from "./terminal/renderer.ts";
import { whole } from "./ui/text.ts";
import { lookOf } from "./ui/theme.ts";

const FRAME_MS = 33;
const LAST_FRAME_MS = 2000;

/** A game as the lines of an asciinema v2 recording, drawn by the same code that draws it in play. */
export function* castLines<P extends GameTypes>(
  recording: Recording<P>,
  views: GameViews<P>,
  settings: Settings,
): Generator<string> {
  const { kind, playthrough } = recording;
  const look = lookOf(settings.get("theme"), { colours: "indexed", unicode: true });
  const stage = views.stage({ look, settings });
  const least = stage.minimum(playthrough.state);
  const size = { width: Math.max(80, least.width), height: Math.max(24, least.height) };
  const frame = new Frame(size);
  const renderer = new Renderer(look.palette, look);
  const playback: Playback<P> = new Playback(recording, (news) => stage.hear(news, playback.moment.state));
  const name = `Minofield: ${kind.label}, ${kind.summarise(playthrough.state).mode}`;
  yield jsonLine({ version: 2, ...size, title: name, env: { TERM: "xterm-256color" } });
  yield jsonLine([0, "o", HIDE_CURSOR]);
  for (;;) {
    const { state, time } = playback.moment;
    frame.clear();
    stage.draw(frame, whole(frame), { state });
    const output = renderer.render(frame);
    if (output) yield jsonLine([time / 1000, "o", output]);
    if (playback.isAtEnd) break;
    playback.runTo(Math.max(Math.min(playback.changesAt, stage.effectsChangeAt(state)), time + FRAME_MS));
  }
  yield jsonLine([(playthrough.time + LAST_FRAME_MS) / 1000, "o", `\x1b[0m\x1b[${size.height};1H\x1b[?25h`]);
}
