import { useEffect } from "preact/hooks";
import type { PlayOpening } from "../../app/controller.ts";
import type { Recording } from "../../app/games/kind.ts";
import { Viewer } from "../../app/replay/viewer.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import { clockTime, ratio } from "../../core/text.ts";
import { type App, useApp } from "../app.ts";
import { focusPage } from "../input/focus.ts";
import type { Page } from "../router.ts";
import { CommandButton } from "../ui/button.tsx";
import { useNews } from "../ui/hooks.ts";
import { useController } from "./driver.ts";
import { useFrame } from "./frame.tsx";
import type { GameViews } from "./views.ts";

const NOTES = ["Drag the bar to go to any moment. A game that you take over or race is practice, and sets no record."];
/** The slider's steps. An arrow key moves it by one. */
const STEPS = 1000;

export function SpeedButtons({ speed, run }: { speed: number; run(command: Command): void }) {
  return (
    <span class="speed">
      <CommandButton kind="bare" icon="minus" command="replay.slower" run={run} />
      <output aria-label="Speed">{speed}×</output>
      <CommandButton kind="bare" icon="plus" command="replay.faster" run={run} />
    </span>
  );
}

interface ReplayProps {
  readonly viewer: Viewer<GameTypes>;
  readonly recording: Recording;
  readonly views: GameViews;
  readonly title: string;
}

/** Its address names the ghost's game as the replay's did, so that a reload has the ghost too. */
async function openRace(app: App, views: GameViews, opening: PlayOpening): Promise<void> {
  const { rest, file } = app.router.visit;
  app.router.go(`challenge/${rest || "file"}`, { file }, await views.play(app, opening));
}

function ReplayView({ viewer, recording, views, title }: ReplayProps) {
  const app = useApp();
  const send = useController(viewer, "away");
  const offers = (command: Command) =>
    command === "replay.review" ? views.canReview(recording.playthrough.state) : viewer.offers(command);
  const { run, render } = useFrame({
    contexts: () => ["replay"],
    offers,
    notes: NOTES,
    sharing: () => ({ recording, moment: viewer.moment }),
    onCover: () => send("away"),
    onKey: ({ command }, time) => command && send(command, time),
  });
  useEffect(() => {
    const { place } = app.router.visit;
    if (place === undefined) return;
    send("away");
    send({ type: "seek", share: place });
  }, []);
  useNews(viewer, (news) => {
    if (news.type === "open") app.router.keepPlace(ratio(viewer.scene.timeMs, viewer.scene.endMs));
    if (news.type === "open" && "ghost" in news.opening) openRace(app, views, news.opening);
    else app.hear(news);
  });
  const { scene } = viewer;
  const { timeMs, endMs, speed, isPlaying } = scene;
  const tools = (
    <>
      {offers("replay.take_over") && <CommandButton kind="tool" icon="dig" command="replay.take_over" run={run} />}
      {offers("replay.race") && <CommandButton kind="tool" icon="clock" command="replay.race" run={run} />}
      {offers("replay.edit") && <CommandButton kind="bare" icon="edit" command="replay.edit" run={run} />}
      {offers("replay.review") && <CommandButton kind="tool" icon="review" command="replay.review" run={run} />}
    </>
  );
  return render(
    title,
    tools,
    <>
      {views.stage({ scene, source: viewer })}
      <div class="transport">
        <span class="steps">
          <CommandButton kind="bare" icon="first" command="replay.previous" run={run} />
          <CommandButton
            kind="bare"
            icon={isPlaying ? "pause" : "play"}
            command="replay.play"
            label={isPlaying ? "Pause" : "Play"}
            run={run}
          />
          <CommandButton kind="bare" icon="last" command="replay.next" run={run} />
        </span>
        <div class="track">
          <input
            type="range"
            aria-label="Time"
            aria-valuetext={`${clockTime(timeMs)} of ${clockTime(endMs)}`}
            max={STEPS}
            value={Math.round(STEPS * ratio(timeMs, endMs))}
            onInput={({ currentTarget }) => send({ type: "seek", share: currentTarget.valueAsNumber / STEPS })}
            onPointerUp={focusPage}
          />
        </div>
        <span class="time">
          {clockTime(timeMs)} <span class="dim">/ {clockTime(endMs)}</span>
        </span>
        <SpeedButtons speed={speed} run={run} />
      </div>
    </>,
  );
}

export function replayPage(app: App, recording: Recording, views: GameViews): Page {
  const viewer = new Viewer(app, recording);
  const title = `${recording.player ?? "Replay"}: ${views.title(recording.playthrough.state)}`;
  return { title, view: () => <ReplayView {...{ viewer, recording, views, title }} /> };
}
