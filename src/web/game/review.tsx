import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Recording } from "../../app/games/kind.ts";
import type { Reviewer } from "../../app/review/reviewer.ts";
import { type Place, Rank, type Timeline } from "../../app/review/timeline.ts";
import type { Command, Context } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import { useApp } from "../app.ts";
import { focusPage } from "../input/focus.ts";
import type { Page } from "../router.ts";
import { Button, CommandButton } from "../ui/button.tsx";
import { useNews } from "../ui/hooks.ts";
import { useController } from "./driver.ts";
import { type Frame, useFrame } from "./frame.tsx";

/** One game's side of a review. */
interface ReviewParts<P extends GameTypes, Scene> {
  readonly reviewer: Reviewer<P, unknown, Scene>;
  readonly recording: Recording<P>;
  readonly title: string;
  readonly contexts: readonly Context[];
  readonly note: string;
  /** Whether the stage has used a command itself. */
  takes?(command: Command): boolean;
  tools?(scene: Scene, frame: Frame): ComponentChildren;
  stage(scene: Scene, frame: Frame): ComponentChildren;
}

const MARKS = {
  [Rank.missedChord]: ["chord", "c"],
  [Rank.pause]: ["pause", "~"],
  [Rank.doubt]: ["doubt", "?"],
  [Rank.mistake]: ["mistake", "!"],
} as Partial<Record<number, [kind: string, sign: string]>>;
/** Marks that are nearer than one of this many parts of the bar would hide each other, so the gravest stands for them. */
const PLACES_FOR_MARKS = 150;

function marksOn(ranks: readonly number[]): number[] {
  const gravest = new Map<number, number>();
  for (const [place, rank] of ranks.entries()) {
    const part = Math.floor((PLACES_FOR_MARKS * place) / ranks.length);
    if (rank > (ranks[gravest.get(part) ?? -1] ?? Rank.plain)) gravest.set(part, place);
  }
  return [...gravest.values()].sort((a, b) => ranks[a] - ranks[b]);
}

/** The moves along a slider, with the summary at its end. */
function TimelineBar({ timeline: { place, ranks, share }, go }: { timeline: Timeline; go(place: Place): void }) {
  const marked = useMemo(() => marksOn(ranks), [ranks]);
  return (
    <div class="track timeline">
      <div style={{ width: `${100 * Math.max(0.1, share)}%` }}>
        <div class="marks" aria-hidden="true">
          {marked.map((at) => (
            <i
              key={at}
              class={MARKS[ranks[at]]?.[0]}
              style={{ left: `${(100 * at) / ranks.length}%` }}
              onPointerDown={() => go(at)}
            >
              {MARKS[ranks[at]]?.[1]}
            </i>
          ))}
        </div>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={place === "summary" ? "Summary" : `Move ${place + 1} of ${ranks.length}`}
          max={ranks.length}
          value={place === "summary" ? ranks.length : place}
          onInput={({ currentTarget: { valueAsNumber } }) =>
            go(valueAsNumber < ranks.length ? valueAsNumber : "summary")
          }
          onPointerUp={focusPage}
        />
      </div>
    </div>
  );
}

function ReviewView<P extends GameTypes, Scene>(parts: ReviewParts<P, Scene>) {
  const { reviewer, recording } = parts;
  const app = useApp();
  const send = useController(reviewer);
  const frame = useFrame({
    contexts: () => parts.contexts,
    offers: (command) => reviewer.offers(command),
    notes: [parts.note],
    sharing: () => ({ recording, moment: reviewer.moment }),
    onKey: ({ command }) => command && !parts.takes?.(command) && send(command),
  });
  const { run } = frame;
  useNews(reviewer, (news) => {
    const { place } = reviewer.timeline;
    if (news.type === "open") app.router.keepPlace(place === "summary" ? undefined : place);
    app.hear(news);
  });
  useEffect(() => {
    const { place } = app.router.visit;
    if (place !== undefined) send({ type: "go", place });
  }, []);
  const { scene, timeline } = reviewer;
  const hasPauses = reviewer.offers("review.next_pause");
  const tools = (
    <>
      {parts.tools?.(scene, frame)}
      <CommandButton kind="tool" icon="dig" command="review.practise" run={run} />
      <Button kind="tool" icon="play" label="Watch" onClick={() => app.open({ to: "replay", recording })} />
    </>
  );
  return frame.render(
    parts.title,
    tools,
    <>
      {parts.stage(scene, frame)}
      <div class="transport">
        <span class="steps">
          <CommandButton kind="bare" icon="left" command="review.previous" run={run} />
          <CommandButton kind="bare" icon="right" command="review.next" run={run} />
        </span>
        <TimelineBar timeline={timeline} go={(place) => send({ type: "go", place })} />
        <span class="steps">
          <CommandButton kind="bare" icon="first" command="review.previous_mistake" run={run} />
          <CommandButton
            kind={hasPauses ? "tool" : undefined}
            icon="warning"
            command="review.next_mistake"
            label="Next mark"
            run={run}
          />
          {hasPauses && <CommandButton kind="bare" icon="clock" command="review.next_pause" run={run} />}
          <CommandButton kind="bare" icon="chart" command="review.summary" run={run} />
          {reviewer.offers("review.shortest") && (
            <CommandButton kind="tool" icon="bolt" command="review.shortest" run={run} />
          )}
        </span>
      </div>
    </>,
  );
}

export function reviewPage<P extends GameTypes, Scene>(parts: ReviewParts<P, Scene>): Page {
  return { title: parts.title, view: () => <ReviewView {...parts} />, close: () => parts.reviewer.close() };
}
