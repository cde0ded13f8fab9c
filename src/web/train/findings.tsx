// What the trainer's pages have in common.
import type { ComponentChildren } from "preact";
import type { Insights } from "../../app/train/insights.ts";
import { type Subject, titleOf } from "../../app/train/subject.ts";
import type { TrainerScene } from "../../app/train/trainer.ts";
import { REASONS, wordAdvice, wordEvidence } from "../../app/words/insights.ts";
import { wordAnalysing } from "../../app/words/training.ts";
import { useApp } from "../app.ts";
import { isForControl } from "../input/focus.ts";
import { useEvent } from "../ui/hooks.ts";
import { addressOf } from "./address.ts";

export function Analysing({ scene: { analysing } }: { scene: TrainerScene }) {
  if (!analysing) return null;
  return (
    <section class="card importing">
      <p>{wordAnalysing(analysing)}</p>
      <progress aria-label="Analysing your games" value={analysing.done} max={analysing.total} />
    </section>
  );
}

/** Each is started by its digit, too. */
export function Findings({
  subject,
  insights,
  children,
}: {
  subject: Subject;
  insights: Insights;
  children?: ComponentChildren;
}) {
  const { router } = useApp();
  const addresses = insights.findings.map(({ theme }) => addressOf(subject, { type: "theme", theme }));
  useEvent("keydown", (event) => {
    const address = addresses[Number(event.code.replace(/^(Digit|Numpad)/, "")) - 1];
    if (address && !isForControl(event) && !event.ctrlKey && !event.altKey && !event.metaKey) router.go(address);
  });
  return (
    <section class="card">
      <h2>{wordAdvice(subject, insights)}</h2>
      {addresses.length > 0 && (
        <div class="tiles ways">
          {insights.findings.map((finding, at) => (
            <a key={finding.theme} class="tile" href={`#/${addresses[at]}`} aria-keyshortcuts={`${at + 1}`}>
              <b>
                <kbd>{at + 1}</kbd> Drill: {titleOf(subject, finding.theme)}
              </b>{" "}
              <span class="proud">{REASONS[finding.reason]}</span> <span class="dim">{wordEvidence(finding)}</span>
            </a>
          ))}
        </div>
      )}
      <div class="row">
        {children}
        <a class="button" href="#/import">
          Import games
        </a>
      </div>
    </section>
  );
}
