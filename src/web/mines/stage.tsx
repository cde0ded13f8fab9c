import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Marked } from "../../app/advice/marks.ts";
import type { MinesScene } from "../../app/play/mines.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { narrate } from "../../app/words/mines-narration.ts";
import { positionOf } from "../../mines/clicks.ts";
import { mines } from "../../mines/game.ts";
import type { Cell } from "../../mines/grid.ts";
import { blankPosition } from "../../mines/position.ts";
import { type Click, elapsed, type MinesEvent, type MinesTypes } from "../../mines/state.ts";
import { useApp } from "../app.ts";
import type { Frame } from "../game/frame.tsx";
import type { StageProps } from "../game/views.ts";
import { CommandButton } from "../ui/button.tsx";
import { useEvent, useNews, useRedraw } from "../ui/hooks.ts";
import { WON } from "../ui/sound.ts";
import { Board } from "./board.tsx";
import { Caption } from "./caption.tsx";
import { Counters, RunningFigures } from "./counters.tsx";
import type { BoardInput } from "./pointers.ts";
import { cueFor } from "./sounds.ts";
import { withHeat, withPressed } from "./tiles.ts";
import { Viewpoint } from "./viewpoint.ts";

interface MinesStageProps extends StageProps<MinesTypes, MinesScene> {
  readonly view?: Viewpoint;
  readonly input?: BoardInput;
  /** `undefined` in a replay, which has its running figures in place of advice. */
  run?(command: Command): void;
  /** It is the player's own game. */
  readonly isInPlay?: boolean;
  readonly canRestart?: boolean;
  /** It is no game in play, but its cells are clicked as a game's are. */
  readonly takesClicks?: boolean;
  /** Even to a player who uses no keys. */
  readonly showsCursor?: boolean;
  readonly children?: ComponentChildren;
}

export function AdviceTools({ scene, frame: { run } }: { scene: MinesScene; frame: Frame }) {
  const isDisabled = scene.isCovered || (scene.state.outcome !== "unfinished" && !scene.commentary);
  return (
    <>
      <CommandButton kind="tool" icon="hint" command="advice.hint" isDisabled={isDisabled} run={run} />
      <CommandButton
        kind="tool"
        icon="heat"
        command="advice.heat_map"
        isOn={scene.showsHeat === true}
        isDisabled={isDisabled}
        run={run}
      />
    </>
  );
}

export function MinesStage({
  scene,
  source,
  cover,
  afterwards,
  input = {},
  run,
  isInPlay,
  canRestart,
  takesClicks = false,
  ...props
}: MinesStageProps) {
  const { state, isCovered, hint, heat } = scene;
  const { sound } = useApp();
  const [view] = useState(() => props.view ?? new Viewpoint());
  const [usesKeys, setUsesKeys] = useState(false);
  const last = useRef<{ readonly cell: Cell; readonly click: Click; readonly event?: MinesEvent }>(undefined);
  view.redraw = useRedraw();
  useEvent(
    "keydown",
    ({ code }) => /^(Arrow|Key[HJKLFCD]|Space|Enter|Tab|Home|End|Page)/.test(code) && setUsesKeys(true),
  );
  useEvent("pointerdown", () => setUsesKeys(false));
  useNews(source, (news) => {
    if (news.type === "jumped") last.current = undefined;
    if (news.type !== "played" || !news.action || news.action.type === "lay") return;
    const [event] = news.events;
    const cue = event && cueFor(event);
    last.current = { cell: news.action.cell, click: news.action, event };
    if (cue && !scene.solver) sound.play(cue);
  });
  const hasWon = state.outcome === "won" && last.current?.event !== undefined;
  useEffect(() => void (hasWon && sound.play(WON)), [hasWon]);

  const shown = useMemo(() => mines.view(state), [state.cells, state.outcome, state.startedAt, state.setup]);
  const position = useMemo(() => (isCovered ? blankPosition(shown) : shown), [shown, isCovered]);
  const unpressed = useMemo(
    () => (heat && !isCovered ? withHeat(position.cells, heat) : position.cells),
    [position, heat],
  );
  const faces = withPressed(position, unpressed, scene.pressed ?? []);
  const proof = view.proof.of(hint);
  const start = hint?.type === "start" ? hint.cell : shown.start;
  const advised = proof?.marks ?? (hint?.type === "hint" ? hint.marks : heat ? [] : (scene.marks ?? []));
  const marks: readonly Marked[] = isCovered ? [] : start ? [{ cell: start, role: "safe" }] : advised;
  const isLive = isInPlay === true && state.outcome === "unfinished";
  const isPlayed = isLive || takesClicks;
  const hasCursor =
    !isCovered && (isInPlay || takesClicks ? (usesKeys || props.showsCursor === true) && isPlayed : !scene.path);
  const cursor = scene.cursor ?? last.current?.cell;
  const { click, event } = last.current ?? {};
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a right click that just misses the board must not open a menu
    <div class={isLive ? "mines played" : "mines"} onContextMenu={(event) => isPlayed && event.preventDefault()}>
      <Counters
        scene={scene}
        view={{ ...shown, timeMs: elapsed(state) }}
        restart={canRestart ? () => run?.("game.restart") : undefined}
      />
      <Board
        {...{ position, faces, marks, input }}
        camera={view.camera}
        isPlayed={isPlayed}
        staysUpright={takesClicks}
        area={scene.area}
        cursor={hasCursor ? cursor : undefined}
        active={cursor}
        focus={scene.focus ?? last.current}
        path={scene.path}
        hasRulers={!isCovered && (hint !== undefined || scene.commentary !== undefined || takesClicks)}
      >
        {cover}
      </Board>
      {run ? (
        <Caption
          {...{ scene, proof, afterwards, run }}
          hasCursor={hasCursor}
          turnBack={() => view.proof.turn(hint, -1) && view.redraw()}
        />
      ) : (
        <div class="caption">
          <RunningFigures state={state} />
        </div>
      )}
      {props.children}
      <p class="unseen" role="status">
        {(isInPlay || takesClicks) && click && event && narrate(click, event, positionOf(state))}
      </p>
    </div>
  );
}
