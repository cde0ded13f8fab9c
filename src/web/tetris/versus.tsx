import type { Recording } from "../../app/games/kind.ts";
import { botPlayer, newVersusGame } from "../../app/games/versus.ts";
import { VersusPlay, type VersusScene } from "../../app/play/versus.ts";
import { OPTIONS } from "../../app/settings/options.ts";
import { wordNotice } from "../../app/words/notices.ts";
import {
  chainFigures,
  figuresOf,
  playerName,
  sideFigures,
  winnerOf,
  wordVictory,
} from "../../app/words/versus-figures.ts";
import { capitalise } from "../../core/text.ts";
import { type Player, SIDES, type Side, type VersusTypes } from "../../tetris/versus/game.ts";
import { nameOf } from "../../tetris/versus/summary.ts";
import type { App } from "../app.ts";
import { playPage } from "../game/play.tsx";
import { addressWith, optionIn, seedIn } from "../game/start.ts";
import type { GameViews, StageProps } from "../game/views.ts";
import { GAMEPAD_NOTE } from "../input/gamepad.ts";
import type { Visit } from "../router.ts";
import { CommandButton } from "../ui/button.tsx";
import { useNews, useRoom } from "../ui/hooks.ts";
import { Advice, CoachButton } from "./advice.tsx";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { useEffects, useEndingSound } from "./feedback.ts";
import { PlayField, SmallWell } from "./field.tsx";
import { useMeasures } from "./measures.ts";
import { SideFigures } from "./stage.tsx";

const NOTES = [
  "Clears send garbage to the other side. The bar beside a well is the garbage coming to it, and a clear cancels that first.",
  "APM is attack a minute, and PPS is pieces a second.",
  GAMEPAD_NOTE,
];
/** In a narrower room the rival's well is drawn small, beside the player's. */
const SIDE_BY_SIDE = 700;

function VersusStage({ scene, source, cover, afterwards }: StageProps<VersusTypes, VersusScene>) {
  const { state, isCovered, standing, forfeit } = scene;
  const { players, rounds } = state.setup;
  const [box, room] = useRoom<HTMLDivElement>();
  const isSideBySide = room.width >= SIDE_BY_SIDE || players[1].kind === "human";
  const measures = useMeasures({ ...room, width: room.width / (isSideBySide ? 2 : 1) }, state.sides[0].rules);
  const sides = [useEffects(true), useEffects(players[1].kind === "human")];
  useNews(source, (news) => {
    for (const [side, [effects, hear]] of sides.entries()) {
      if (news.type === "jumped") effects.clear();
      if (news.type !== "played") continue;
      const action = news.action?.side === side && news.action.type !== "forfeit" ? news.action : undefined;
      hear(
        news.events.filter((event) => event.side === side),
        action,
      );
    }
  });
  const winner = winnerOf(state);
  useEndingSound(winner === undefined ? "unfinished" : winner === 0 ? "won" : "lost", true);
  const field = (side: Side) => (
    <PlayField
      key={side}
      state={state.sides[side]}
      effects={sides[side][0]}
      {...{ measures, isCovered }}
      outlines={side === 0 ? scene.outlines : undefined}
      left={<SideFigures figures={[...sideFigures(state.sides[side]), ...chainFigures(state.sides[side])]} />}
      right={
        !isSideBySide && (
          <SmallWell state={state.sides[1]} name={capitalise(playerName(state, 1))} {...{ measures, isCovered }} />
        )
      }
    />
  );
  const verdict = winner !== undefined && capitalise(wordVictory(state, winner));
  const comparison = forfeit
    ? wordNotice(forfeit)
    : standing?.type === "best" && <span class="proud">★ Your most attack a minute</span>;
  return (
    <div class="tetris versus">
      <p class="score">
        <span>{capitalise(playerName(state, 0))}</span>
        <b>
          {state.wins.join(" : ")} <small class="dim">first to {rounds}</small>
        </b>
        <span>{capitalise(playerName(state, 1))}</span>
      </p>
      <div ref={box} class="fields" data-game tabIndex={-1}>
        {isSideBySide ? SIDES.map(field) : field(0)}
        {cover}
        {verdict && !afterwards && !isCovered && (
          <p class="banner" role="status">
            {verdict}
          </p>
        )}
        {verdict && afterwards && (
          <Ending
            {...{ verdict, comparison, afterwards }}
            isGood={winner === 0}
            figures={figuresOf(state)}
            state={state.sides[0]}
          />
        )}
      </div>
      {scene.isCoached && <Advice advice={isCovered ? undefined : scene.advice} correction={undefined} />}
    </div>
  );
}

export const views: GameViews<VersusTypes> = {
  stage: (props) => <VersusStage {...props} />,
  title({ setup: { players, ruleset } }) {
    const sides = players[1].kind === "human" ? "Two players" : `Versus ${nameOf(players[1])}`;
    return ruleset ? `${sides}, ${ruleset} rules` : sides;
  },
  address({
    setup: {
      players: [, rival],
      rounds,
      ruleset,
    },
  }) {
    return addressWith("tetris/versus", {
      level: rival.kind === "bot" && rival.level,
      pace: rival.kind === "bot" && rival.pace,
      "two-players": rival.kind === "human",
      rounds,
      rules: ruleset ?? "guideline",
    });
  },
  canReview: () => true,
  review: async (app, recording) =>
    (await import("./review.tsx")).tetrisReviewPage(app, recording, views.title(recording.playthrough.state)),
  play(app, opening) {
    const play = new VersusPlay(app, opening);
    return playPage({
      play,
      views,
      isPaused: opening.isPaused,
      contexts: play.contexts,
      notes: NOTES,
      moveFor: (key) => key,
      tools: ({ isCoached }, { run }) => (
        <>
          {play.offers("advice.hint") && <CoachButton isOn={isCoached} isLive={play.isLive} run={run} />}
          <CommandButton kind="bare" icon="restart" command="game.restart" run={run} />
        </>
      ),
      stage: (props, { press }) => (
        <Controls
          press={press}
          offers={(command) => play.people > 0 && play.offers(command)}
          isLive={play.isLive}
          isOver={play.isOver}
          isShared={play.isShared}
        >
          <VersusStage {...props} />
        </Controls>
      ),
    });
  },
};

export function versusIn(app: App, visit: Visit): Recording {
  const level = optionIn(visit, "level", OPTIONS["tetris.bot_level"].parse);
  const pace = optionIn(visit, "pace", OPTIONS["tetris.bot_pace"].parse);
  const rival: Player = visit.query.has("two-players") ? { kind: "human" } : botPlayer(app.settings, level, pace);
  const rounds = optionIn(visit, "rounds", OPTIONS["tetris.rounds"].parse);
  const ruleset = optionIn(visit, "rules", OPTIONS["tetris.versus_rules"].parse);
  return newVersusGame(app.settings, {
    seed: seedIn(app, visit),
    rounds,
    ruleset,
    players: [{ kind: "human" }, rival],
  });
}
