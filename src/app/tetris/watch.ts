import type { Brain } from "../../tetris/bot/brain.ts";
import type { TetrisParts } from "../../tetris/state.ts";
import type { Title } from "../title.ts";
import { BotPlayer } from "./bot-player.ts";
import { TetrisStage } from "./stage.ts";
import { tetrisTitle } from "./title.ts";

/** Tetris with a bot at the keys. */
export function watchedTitle(brain: Brain, paceMs: number): Title<TetrisParts> {
  return {
    ...tetrisTitle,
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
