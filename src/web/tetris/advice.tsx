import type { TetrisAdvice } from "../../app/advice/coach.ts";
import { type Command, labelOf } from "../../app/settings/bindings.ts";
import { type Note, noteOf } from "../../app/words/tetris-advice.ts";
import { keyStepsOf } from "../../app/words/tetris-keys.ts";
import type { Button } from "../../tetris/state.ts";
import { useApp } from "../app.ts";
import { keyFor } from "../input/key-names.ts";
import { CommandButton } from "../ui/button.tsx";

export function CoachButton({ isOn, isLive, run }: { isOn?: boolean; isLive: boolean; run(command: Command): void }) {
  return (
    <CommandButton
      kind="tool"
      icon="hint"
      command="advice.hint"
      label="Coach"
      isOn={isOn}
      isDisabled={!isLive}
      run={run}
    />
  );
}

/** With the player's own keys, unless they have none. */
export function KeySteps({ buttons }: { buttons: readonly Button[] }) {
  const { settings, look } = useApp();
  return (
    <ol class="key-steps">
      {keyStepsOf(buttons, true).map(({ command, isHeld, words }, at) => (
        <li key={at}>
          {isHeld && "hold "}
          {look.isTouch ? isHeld && labelOf(command).toLowerCase() : <kbd>{keyFor(settings, command)}</kbd>} {words}
        </li>
      ))}
    </ol>
  );
}

function Legend({ played, plan = [] }: Note) {
  const { look } = useApp();
  return (
    <p class="marks-legend">
      {played && (
        <span>
          <b style={{ color: look.flag }}>×</b> {played}
        </span>
      )}
      {plan.length > 0 && <span class="dim">plan</span>}
      {plan.map(({ piece }, at) => (
        <span key={at} class="step" style={{ borderColor: look.pieces[piece] }}>
          <b>{at + 1}</b> {piece}
        </span>
      ))}
    </p>
  );
}

/** Advice, or else the keys for a piece that missed its target. */
export function Advice({
  advice,
  correction,
}: {
  advice: TetrisAdvice | undefined;
  correction: readonly Button[] | undefined;
}) {
  const note: Note = advice ? noteOf(advice) : { said: correction ? [["Again, with:", "bad"]] : [], keys: correction };
  const { said, played, plan, keys } = note;
  return (
    <div class="advice" aria-live={advice?.type === "coach" ? "off" : "polite"}>
      <p class="sentences">
        {said.map(([text, tone]) => (
          <span key={text} class={tone}>
            {text}{" "}
          </span>
        ))}
      </p>
      {(played || plan) && <Legend {...note} />}
      {keys === "outOfReach" ? <p class="dim">It is out of reach now.</p> : keys && <KeySteps buttons={keys} />}
    </div>
  );
}
