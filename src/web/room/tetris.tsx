// A match of Tetris: one game large, and one rival as large or several small.
import { useLayoutEffect } from "preact/hooks";
import { type MatchScene, rivalsOf, shownSeat } from "../../app/room/scenes.ts";
import { fieldFigures, nameIn, wordAbsence, wordSeat } from "../../app/words/match.ts";
import { actionIn, type MatchTypes } from "../../net/match/game.ts";
import { boardOf, isOut } from "../../net/match/state.ts";
import { type Ruleset, skyOf } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisAction, TetrisEvent, TetrisState } from "../../tetris/state.ts";
import { keepFocus } from "../input/focus.ts";
import { useEffects } from "../tetris/feedback.ts";
import { PlayField, SmallWell } from "../tetris/field.tsx";
import { type Measures, useMeasures } from "../tetris/measures.ts";
import { SideFigures } from "../tetris/stage.tsx";
import { Well } from "../tetris/well.tsx";
import { type NewsSource, type Room, useNews, useRoom } from "../ui/hooks.ts";

export interface GamesProps {
  readonly scene: MatchScene;
  readonly source: NewsSource<MatchTypes>;
  /** Where another player's game can be chosen. */
  follow?(seat: number): void;
}

/** In a narrower room, one rival is drawn small beside the well. Several are in a strip above it in an upright one. */
const WIDE = 700;
/** The share of a wide room that several rivals take. */
const RIVALS_SHARE = 0.42;
/** In CSS pixels: what a small well takes besides its blocks, and the largest of those in a strip, where it has one label. */
const SMALL = { across: 12, down: 40, strip: 3.5 };

/** The largest blocks, in the device's pixels, with which so many wells fit in rows. */
function blockFor({ width, height, scale }: Room, rules: Ruleset, wells: number): number {
  const inRows = (rows: number) =>
    Math.min(
      (width / Math.ceil(wells / rows) - SMALL.across) / rules.width,
      (height / rows - SMALL.down) / (rules.visibleRows + skyOf(rules)),
    );
  return Math.max(2, Math.floor(scale * Math.max(inRows(1), inRows(2), inRows(3))));
}

interface FieldProps extends GamesProps {
  readonly seat: number;
  readonly measures: Measures;
  /** The one that is drawn small beside it. */
  readonly rival?: number;
}

function Field({ scene, source, seat, measures, rival }: FieldProps) {
  const { state, count } = scene;
  const [effects, hear] = useEffects(seat === shownSeat(scene));
  useLayoutEffect(() => effects.clear(), [state.round]);
  useNews(source, (news) => {
    if (news.type === "jumped") effects.clear();
    if (news.type !== "played") return;
    const events = news.events.flatMap((told) => (told.seat === seat ? [told.event as TetrisEvent] : []));
    const move = news.action?.type === "move" && news.action.seat === seat ? news.action.move : undefined;
    hear(events, move === undefined ? undefined : (actionIn(state, move) as TetrisAction));
  });
  return (
    <PlayField
      {...{ measures, effects }}
      state={boardOf(state, seat)}
      isCovered={count === 0 || wordAbsence(state, seat) !== undefined}
      left={
        <>
          <p class="name">{nameIn(state, seat)}</p>
          <SideFigures figures={fieldFigures(state, seat)} />
        </>
      }
      right={
        rival !== undefined && (
          <SmallWell state={boardOf(state, rival)} name={nameIn(state, rival)} measures={measures} />
        )
      }
    />
  );
}

function Rivals({ scene, follow, size, scale }: GamesProps & { size: number; scale: number }) {
  const { state, held } = scene;
  return (
    <div class="rivals">
      {rivalsOf(scene)
        .toSorted()
        .map((seat) => (
          <button
            key={seat}
            type="button"
            class={isOut(state, seat) ? "rival out" : "rival"}
            disabled={!follow}
            onMouseDown={keepFocus}
            onClick={() => follow?.(seat)}
          >
            <Well state={boardOf(state, seat)} {...{ size, scale }} />
            <b>{nameIn(state, seat)}</b>
            <span class={held?.has(seat) ? "proud" : "dim"}>{wordSeat(scene, seat)}</span>
          </button>
        ))}
    </div>
  );
}

export function TetrisGames(props: GamesProps) {
  const { scene } = props;
  const { rules } = boardOf<TetrisState>(scene.state, 0);
  const [seat, rivals] = [shownSeat(scene), rivalsOf(scene)];
  const [box, room] = useRoom<HTMLDivElement>();
  const isDuel = rivals.length === 1;
  const isWide = room.width >= (isDuel ? WIDE : room.height);
  const strip = isWide || isDuel ? 0 : SMALL.strip * (rules.visibleRows + skyOf(rules)) + SMALL.down / 2;
  const share = isWide ? (isDuel ? 0.5 : RIVALS_SHARE) : 0;
  const measures = useMeasures({ ...room, width: room.width * (1 - share), height: room.height - strip }, rules);
  const theirs = { ...room, width: room.width * (share || 1), height: strip ? strip + SMALL.down / 2 : room.height };
  const size = Math.min(blockFor(theirs, rules, rivals.length), Math.ceil(0.6 * measures.size));
  return (
    <div class="tetris versus">
      <div ref={box} class={strip ? "fields with-strip" : "fields"} data-game tabIndex={-1}>
        <Field key={seat} {...props} {...{ seat, measures }} rival={isDuel && !isWide ? rivals[0] : undefined} />
        {isDuel && isWide && <Field key={rivals[0]} {...props} seat={rivals[0]} measures={measures} />}
        {!isDuel && <Rivals {...props} size={size} scale={room.scale} />}
      </div>
    </div>
  );
}
