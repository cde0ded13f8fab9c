import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameScene } from "../../app/games/kind.ts";
import type { KeyInput } from "../../app/play/pad.ts";
import { isPlayCommand, type Play, type PlayCommand } from "../../app/play/play.ts";
import type { Command, Context } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import { useApp } from "../app.ts";
import { focusPage } from "../input/focus.ts";
import { keyFor } from "../input/key-names.ts";
import type { Page } from "../router.ts";
import { Button, CommandButton } from "../ui/button.tsx";
import { useEvent, useNews, useRedraw } from "../ui/hooks.ts";
import { type Send, useController } from "./driver.ts";
import { type Frame, useFrame } from "./frame.tsx";
import type { GameViews, StageProps } from "./views.ts";

/** One game's side of the page. */
interface Controls<P extends GameTypes, Move, Scene extends GameScene<P>> {
  readonly play: Play<P, Move, Scene>;
  readonly views: GameViews<P>;
  readonly isPaused: boolean | undefined;
  /** The game's own key maps. */
  readonly contexts: readonly Context[];
  readonly notes: readonly string[];
  moveFor(key: KeyInput): Move | undefined;
  tools?(scene: Scene, frame: Frame): ComponentChildren;
  stage(props: StageProps<P, Scene>, frame: Frame, send: Send<PlayCommand | Move>): ComponentChildren;
}

/** The routes from which a reload finds its way back to a game, as long as it is the game that they began. */
const OWN_ADDRESSES = ["mines", "tetris", "challenge", "position", "file"];
/** While a game is paused, its biggest key carries on too. */
const CARRY_ON: readonly (Command | undefined)[] = ["mines.open", "tetris.hard_drop"];

function Cover({ hasBegun, carryOn }: { hasBegun: boolean; carryOn(): void }) {
  const { settings, look } = useApp();
  return (
    <div class="cover">
      <h2>{hasBegun ? "Paused" : "Ready?"}</h2>
      <Button kind="primary" icon="play" label={hasBegun ? "Continue" : "Start"} onClick={carryOn} />
      {!look.isTouch && (
        <p class="dim">
          or press <kbd>{keyFor(settings, "game.pause")}</kbd>
        </p>
      )}
    </div>
  );
}

function Afterwards({
  frame: { run },
  offers,
  isRace,
}: {
  frame: Frame;
  offers(command: Command): boolean;
  isRace: boolean;
}) {
  return (
    <div class="row afterwards">
      <CommandButton kind={isRace ? undefined : "primary"} icon="restart" command="game.restart" run={run} />
      <CommandButton kind={isRace ? "primary" : undefined} icon="retry" command="game.retry" label="Retry" run={run} />
      {offers("ended.review") && <CommandButton icon="review" command="ended.review" run={run} />}
      {offers("ended.watch") && <CommandButton icon="play" command="ended.watch" run={run} />}
    </div>
  );
}

function PlayView<P extends GameTypes, Move, Scene extends GameScene<P>>(controls: Controls<P, Move, Scene>) {
  const { play, views } = controls;
  const app = useApp();
  const redraw = useRedraw();
  const send = useController(play, "away");
  const offers = (command: Command) =>
    play.offers(command) && (command !== "ended.review" || views.canReview(play.state));
  const frame = useFrame({
    contexts: () => [...(play.isOver ? (["ended"] as const) : []), ...controls.contexts, "advice", "game"],
    offers,
    notes: controls.notes,
    sharing: () => ({
      recording: play.game,
      noteShown:
        !play.isOver && play.game.id && play.game.playthrough.practice.size === 0 ? () => play.noteShown() : undefined,
    }),
    onCover: () => send("away"),
    onKey(key, time) {
      const { command, phase } = key;
      const isPress = phase === "press";
      if (isPlayCommand(command)) return void ((isPress || command === "game.undo") && send(command, time));
      const move = play.isPaused ? isPress && CARRY_ON.includes(command) && "continue" : controls.moveFor(key);
      if (move) send(move, time);
    },
  });
  const remember = (keepsAddress: boolean) => {
    const { id } = play.game;
    if (id) app.router.remember(id, keepsAddress ? undefined : views.address(play.state));
  };
  useNews(play, (news) => {
    if (news.type === "resumed") frame.repeatKeysDown();
    if (news.type === "jumped") remember(!news.isNewGame || play.scene.ghost !== undefined);
    if (news.type === "notice" || news.type === "open") app.hear(news, play.game.id);
  });
  useEvent("blur", () => send("away"));
  useLayoutEffect(() => {
    remember(OWN_ADDRESSES.includes(app.router.visit.route));
    if (controls.isPaused) return;
    send("continue");
    // At once, or the first frame would flash the cover.
    redraw();
  }, []);
  const carryOn = () => {
    send("continue");
    focusPage();
  };
  const { scene, isPaused, isOver } = play;
  const cover = isPaused && <Cover hasBegun={play.game.playthrough.time > 0} carryOn={carryOn} />;
  const afterwards = isOver && <Afterwards frame={frame} offers={offers} isRace={scene.ghost !== undefined} />;
  const tools = (
    <>
      {controls.tools?.(scene, frame)}
      {offers("game.edit") && (
        <span class={play.isLive ? "roomy" : undefined}>
          <CommandButton kind="bare" icon="edit" command="game.edit" run={frame.run} />
        </span>
      )}
      {!play.isShared && (
        <CommandButton kind="tool" icon="undo" command="game.undo" isDisabled={isPaused} run={frame.run} />
      )}
      <CommandButton
        kind="bare"
        icon={isPaused ? "play" : "pause"}
        command="game.pause"
        label={isPaused ? "Continue" : "Pause"}
        isDisabled={isOver}
        run={frame.run}
      />
    </>
  );
  return frame.render(
    (scene.ghost ? "Challenge: " : "") + views.title(scene.state),
    tools,
    controls.stage({ scene, source: play, cover, afterwards }, frame, send),
  );
}

/** Any game in play. */
export function playPage<P extends GameTypes, Move, Scene extends GameScene<P>>(
  controls: Controls<P, Move, Scene>,
): Page {
  const { play, views } = controls;
  return { title: views.title(play.state), view: () => <PlayView {...controls} />, close: () => play.close() };
}
