import type { ComponentChildren } from "preact";
import type { TetrisScene } from "../../app/play/tetris.ts";
import { figuresOf, shownCharge } from "../../app/words/tetris-figures.ts";
import { pieceCounts, splitsOf, wordEnding } from "../../app/words/tetris-results.ts";
import type { TetrisState, TetrisTypes } from "../../tetris/state.ts";
import { useApp } from "../app.ts";
import { Comparison, Race } from "../game/result.tsx";
import type { StageProps } from "../game/views.ts";
import { useNews, useRoom } from "../ui/hooks.ts";
import { Advice } from "./advice.tsx";
import { skinOf } from "./blocks.ts";
import { Ending } from "./ending.tsx";
import { useEffects, useEndingSound } from "./feedback.ts";
import { PlayField, SmallWell, Words } from "./field.tsx";
import { type Measures, useMeasures } from "./measures.ts";
import { Pieces } from "./well.tsx";

/** Advice leaves room for this many figures. */
const FIGURES_BESIDE_ADVICE = { narrow: 2, wide: 3 };

export function SideFigures({
  figures,
  isRetro = false,
}: {
  figures: readonly (readonly [string, string])[];
  isRetro?: boolean;
}) {
  return (
    <dl class="side-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>
            <Words text={label} isRetro={isRetro} />
          </dt>
          <dd>
            <Words text={value} isRetro={isRetro} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function ChargeMeter({ state, isRetro }: { state: TetrisState; isRetro: boolean }) {
  const charge = shownCharge(state, useApp().settings);
  if (!charge) return null;
  const { frames, full, kept } = charge;
  return (
    <div class="box charge">
      <h2>
        <Words text={`DAS ${String(frames).padStart(2, "0")}`} isRetro={isRetro} />
      </h2>
      <meter aria-label="Auto-shift charge" value={frames} max={full} low={kept - 0.5} optimum={full} />
    </div>
  );
}

/** Piece counts where a drought matters, splits in a race, and the ghost in a challenge. */
function Extras({ scene: { state, best, ghost, isCovered }, measures }: { scene: TetrisScene; measures: Measures }) {
  const skin = skinOf(state, useApp().look);
  const { scale, side } = measures;
  const counts = pieceCounts(state);
  if (ghost) return <SmallWell state={ghost.state} name={ghost.name ?? "Ghost"} {...{ measures, isCovered }} />;
  if (counts.length > 0)
    return (
      <ul class="box counts">
        {counts.map(([name, count], at) => (
          <li key={name}>
            <Pieces
              shapes={[state.rules.shapes[at]]}
              slots={1}
              size={Math.max(2, Math.floor(side * scale * 0.09))}
              {...{ scale, skin }}
            />
            <Words text={String(count)} isRetro={skin.isRetro} />
          </li>
        ))}
      </ul>
    );
  return (
    <ol class="splits">
      {splitsOf(state, best).map(({ label, time, change, isAhead }) => (
        <li key={label}>
          <span class="dim">{label}</span> {time} <span class={isAhead ? "good" : "bad"}>{change}</span>
        </li>
      ))}
    </ol>
  );
}

interface TetrisStageProps extends StageProps<TetrisTypes, TetrisScene> {
  /** What a lesson says, in the place of advice. */
  readonly aside?: ComponentChildren;
}

export function TetrisStage({ scene, source, cover, afterwards, aside }: TetrisStageProps) {
  const { state, isCovered, standing, ghost } = scene;
  const [box, room] = useRoom<HTMLDivElement>();
  const measures = useMeasures(room, state.rules);
  const { isRetro } = skinOf(state, useApp().look);
  const [effects, hear] = useEffects(true);
  useNews(source, (news) => {
    if (news.type === "jumped") effects.clear();
    if (news.type === "played") hear(news.events, news.action, isRetro);
  });
  useEndingSound(state.outcome, !scene.advice);
  const advice = isCovered ? undefined : scene.advice;
  const isAdvised = scene.isCoached || scene.advice !== undefined || state.target !== undefined;
  const said = (!afterwards && aside) || (isAdvised && <Advice advice={advice} correction={state.correction} />);
  const isBelow = measures.isNarrow && innerHeight > innerWidth;
  const figures = scene.title ? [] : figuresOf(state);
  const left = (
    <>
      <SideFigures
        figures={figures.slice(
          0,
          isAdvised && !isBelow ? FIGURES_BESIDE_ADVICE[measures.isNarrow ? "narrow" : "wide"] : undefined,
        )}
        isRetro={isRetro}
      />
      {!isBelow && said}
    </>
  );
  const verdict = wordEnding(state);
  return (
    <div class={isRetro ? "tetris retro" : "tetris"}>
      {ghost && <Race ghost={ghost} />}
      <div ref={box} class="fields" data-game tabIndex={-1}>
        <PlayField
          {...{ state, measures, effects, isCovered, left }}
          outlines={scene.outlines}
          right={
            <>
              <ChargeMeter {...{ state, isRetro }} />
              <Extras {...{ scene, measures }} />
            </>
          }
        >
          {cover}
          {state.outcome !== "unfinished" && !afterwards && <p class="banner">{verdict}</p>}
        </PlayField>
        {afterwards && (
          <Ending
            {...{ verdict, figures, state }}
            afterwards={
              <>
                {aside}
                {afterwards}
              </>
            }
            isGood={state.outcome === "won"}
            comparison={<Comparison {...{ standing, ghost }} />}
          />
        )}
      </div>
      {isBelow && said}
    </div>
  );
}
