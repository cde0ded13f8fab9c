import type { Bot } from "../../tetris/bot/bot.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import { TetrisStage } from "../../tui/tetris/stage.ts";
import type { Title } from "../games/kind.ts";
import { tetrisKind } from "../games/tetris.ts";
import { BotPlayer } from "./bot-player.ts";

/** Tetris with a bot at the keys. */
export function watchedTitle(brain: Bot, paceMs: number): Title<TetrisTypes> {
  return {
    ...tetrisKind,
    isRace: () => true,
    controls(app, session) {
      const stage = new TetrisStage(app);
      const bot = new BotPlayer(app, brain, paceMs, {
        state: () => (session.isRunning ? session.state : undefined),
        press: (button) => session.act({ type: "tap", button }),
        forfeit(reason) {
          app.report(reason);
          stage.advise = () => ({ text: reason, lines: [] });
          session.pause();
        },
      });
      return {
        stage,
        prompts: [],
        tick: () => bot.tick(),
        wakeAt: () => bot.wakeAt,
        offers: (command) => !/^(tetris|advice)\./.test(command),
        notes: () => [`${brain.name} is playing. Nothing is recorded.`],
        update() {},
        letGo() {},
      };
    },
  };
}
