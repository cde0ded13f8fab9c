import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Command, Context } from "../../app/settings/bindings.ts";
import { useApp } from "../app.ts";
import { type KeyHandler, useKeys } from "../input/keys.ts";
import { Button, CommandButton } from "../ui/button.tsx";
import { useLatest } from "../ui/hooks.ts";
import { Layout } from "../ui/layout.tsx";
import { Help } from "./help.tsx";
import type { Sharing } from "./share.tsx";
import { ZoomContext } from "./zoom.ts";

interface FrameOptions {
  /** The key maps that the page listens to, besides help, leaving and zooming. */
  contexts(): readonly Context[];
  onKey: KeyHandler;
  /** Which of those commands the help lists, and what it says below them. */
  offers?(command: Command): boolean;
  readonly notes: readonly string[];
  sharing?(): Sharing;
  /** A dialog is about to cover the game. */
  onCover?(): void;
  /** For a page whose way out does not lead to the menu. */
  leave?(): void;
}

export interface Frame {
  /** Takes a key from anywhere: the keyboard, a gamepad or a button on screen. */
  readonly press: KeyHandler;
  /** A click on a button is a tap of a key that does what it says. */
  run(command: Command): void;
  repeatKeysDown(): void;
  render(title: string, tools: ComponentChildren, children: ComponentChildren): ComponentChildren;
}

/** What every page with a game on it has: keys, help, sharing and zooming. */
export function useFrame(options: FrameOptions): Frame {
  const app = useApp();
  const [zoom] = useState<{ step?(by: number): void }>({});
  const [dialog, setDialog] = useState<ComponentChildren>();
  const contexts = (): Context[] => [...options.contexts(), "app", "view"];
  const leave = options.leave ?? (() => app.router.go(""));
  const close = () => setDialog(undefined);
  const cover = (next: ComponentChildren) => {
    options.onCover?.();
    setDialog(next);
  };
  const press: KeyHandler = (key, time) => {
    const { command, phase } = key;
    if (command === "view.zoom_in" || command === "view.zoom_out") zoom.step?.(command === "view.zoom_in" ? 1 : -1);
    else if (command !== "app.help" && command !== "app.quit") options.onKey(key, time);
    else if (phase === "press" && command === "app.quit") leave();
    else if (phase === "press")
      cover(<Help contexts={contexts()} offers={options.offers} notes={options.notes} onClose={close} />);
  };
  const latestPress = useLatest(press);
  const run = useCallback(
    (command: Command) =>
      latestPress.current({ type: "key", id: "click", phase: "press", command, isHeld: true }, performance.now()),
    [],
  );
  const { sharing } = options;
  const share = (given: () => Sharing) =>
    app.attempt(async () => {
      options.onCover?.();
      const { Share } = await import("./share.tsx");
      cover(<Share {...given()} onClose={close} />);
    });
  const allTools = (own: ComponentChildren) => (
    <>
      {own}
      <span class="roomy">
        <CommandButton kind="bare" icon="minus" command="view.zoom_out" run={run} />
        <CommandButton kind="bare" icon="plus" command="view.zoom_in" run={run} />
      </span>
      {sharing && <Button kind="tool" icon="share" label="Share" onClick={() => share(sharing)} />}
      <CommandButton kind="bare" icon="help" command="app.help" run={run} />
    </>
  );
  return {
    press,
    run,
    repeatKeysDown: useKeys(contexts, press),
    render: (title, tools, children) => (
      <Layout isGame leave={options.leave} title={title} tools={allTools(tools)}>
        <ZoomContext.Provider value={zoom}>{children}</ZoomContext.Provider>
        {dialog}
      </Layout>
    ),
  };
}
