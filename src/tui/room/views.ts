import type { Recording } from "../../app/games/kind.ts";
import { refuseToPlay } from "../../app/games/match.ts";
import { gamesOf } from "../../app/room/games.ts";
import { wordMatch } from "../../app/words/match.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import type { App, Screen } from "../screen.ts";
import { ListScreen } from "../screens/list-screen.ts";
import type { GameViews } from "../stage.ts";
import { fitted } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { MatchStage } from "./stage.ts";

/** A review is of one game, so this asks which. */
async function gamesScreen(app: App, recording: Recording<MatchTypes>): Promise<Screen> {
  const games = gamesOf(recording);
  return new ListScreen(app, {
    title: wordMatch(recording.playthrough.setup),
    heading: `Round  Place  ${"Player".padEnd(ROOM_LIMITS.nameLength)}  Result`,
    empty: "No round was played.",
    prompts: [
      ["menu.choose", "review"],
      ["menu.more", "watch"],
    ],
    selected: games.findLastIndex(({ isOwn }) => isOwn),
    length: () => games.length,
    row(index) {
      const { round, place = "", player, result, isOwn } = games[index];
      const numbers = `${String(round).padStart(5)}  ${String(place).padStart(5)}`;
      return [[`${numbers}  ${fitted(player, ROOM_LIMITS.nameLength)}  ${result}`, isOwn ? 0 : Ink.dim]];
    },
    perform(command, index) {
      if (command === "menu.choose" || command === "menu.more")
        app.open(async () => games[index].open(command === "menu.more" ? "replay" : "review"));
    },
  });
}

export const views: GameViews<MatchTypes> = {
  stage: (context) => new MatchStage(context),
  play: refuseToPlay,
  review: gamesScreen,
};
