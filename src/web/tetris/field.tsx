import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { countOf } from "../../app/words/tetris-figures.ts";
import { grouped } from "../../core/text.ts";
import { tetris } from "../../tetris/game.ts";
import type { Outline } from "../../tetris/geometry/outline.ts";
import { skyOf } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisState } from "../../tetris/state.ts";
import { useApp } from "../app.ts";
import { skinOf } from "./blocks.ts";
import type { Effects } from "./effects.ts";
import type { Measures } from "./measures.ts";
import { PixelText } from "./pixel-text.tsx";
import { COUNT } from "./sounds.ts";
import { Pieces, SLOT_ROWS, Well } from "./well.tsx";

/** Of a block of ours. At this size a whole well fits under the next pieces. */
const SMALL = 0.3;

export function Words({ text, isRetro }: { text: string; isRetro: boolean }) {
  return isRetro ? <PixelText text={text} /> : text;
}

/** The garbage coming to a well, as high as it will reach. What will rise at the next lock is solid. */
export function Meter({ state: { incoming, now, rules } }: { state: TetrisState }) {
  return (
    <div class="meter">
      {incoming.map(({ lines, readyAt }, at) => (
        <i
          key={at}
          class={readyAt <= now ? "ready" : undefined}
          style={{ height: `${(100 * lines) / rules.visibleRows}%` }}
        />
      ))}
    </div>
  );
}

interface FieldProps {
  readonly state: TetrisState;
  readonly measures: Measures;
  readonly effects: Effects;
  readonly isCovered?: boolean;
  readonly outlines?: readonly Outline[];
  /** Under the held piece, under the next ones, and over the well. */
  readonly left?: ComponentChildren;
  readonly right?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Of a block of a piece that waits. */
function waitingSize({ size, scale, side, isNarrow }: Measures): number {
  return Math.max(2, Math.floor(Math.min(size * 0.85, ((side - (isNarrow ? 14 : 30)) * scale) / 4)));
}

/** One player's well, with the pieces that wait on either side of it. */
export function PlayField({ state, measures, effects, isCovered, outlines, left, right, children }: FieldProps) {
  const { size, scale, side, isNarrow, spare } = measures;
  const { rules } = state;
  const { look, sound } = useApp();
  const skin = skinOf(state, look);
  const { next, held, canHold } = tetris.view(state);
  const small = { size: waitingSize(measures), scale, skin };
  const count = isCovered ? 0 : countOf(state);
  const { feat } = effects;
  useEffect(() => void (count > 0 && sound.play(COUNT)), [count]);
  const lengths = {
    "--side": `${side}px`,
    "--spare": `${Math.floor(spare)}px`,
    "--sky": `${(skyOf(rules) * size) / scale}px`,
  };
  return (
    <div class={`play-field${skin.isRetro ? " retro" : ""}${isNarrow ? " narrow" : ""}`} style={lengths}>
      <div class="side">
        {rules.buttons.includes("hold") && (
          <div class="box">
            <h2>Hold</h2>
            <Pieces {...small} shapes={isCovered ? [] : [held]} slots={1} isSpent={!canHold} />
          </div>
        )}
        {left}
      </div>
      <div
        class="well"
        style={{
          width: `${(rules.width * size) / scale}px`,
          height: `${((rules.visibleRows + skyOf(rules)) * size) / scale}px`,
        }}
      >
        <Well {...{ state, size, scale, isCovered, effects, outlines }} />
        <Meter state={state} />
        {count > 0 && (
          <p key={count} class="countdown">
            {count}
          </p>
        )}
        {feat && !isCovered && !skin.isRetro && (
          <p key={`feat ${feat.number}`} class="feat" aria-hidden="true">
            {feat.names.map((name) => (
              <b key={name}>{name}</b>
            ))}
            {feat.points > 0 && <small>+{grouped(feat.points)}</small>}
          </p>
        )}
        {children}
      </div>
      <div class="side">
        {rules.previews > 0 && (
          <div class="box">
            <h2>
              <Words text="Next" isRetro={skin.isRetro} />
            </h2>
            <Pieces {...small} shapes={isCovered ? [] : next} slots={rules.previews} />
          </div>
        )}
        {right}
      </div>
    </div>
  );
}

/** The height that the next pieces' box and a small well take besides their pictures. */
const HEADINGS_PX = 56;

/** Somebody else's well, as small as the room beside ours. */
export function SmallWell({
  state,
  measures,
  name,
  isCovered,
}: {
  state: TetrisState;
  measures: Measures;
  name: string;
  isCovered?: boolean;
}) {
  const { side, scale } = measures;
  const { rules } = state;
  const underNext = rules.visibleRows * measures.size - rules.previews * SLOT_ROWS * waitingSize(measures);
  const [across, down] = [
    ((side - 4) * scale) / rules.width,
    (underNext - HEADINGS_PX * scale) / (rules.visibleRows + skyOf(rules)),
  ];
  const size = Math.max(2, Math.floor(Math.min(SMALL * measures.size, across, down)));
  return (
    <figure class="small-well">
      <Well {...{ state, size, scale, isCovered }} />
      <figcaption>{name}</figcaption>
    </figure>
  );
}
