// Which skills are most worth practising. docs/training.md has the method.
import { median } from "../../core/statistics.ts";
import type { Tally } from "../../core/training.ts";
import type { Skill } from "./subject.ts";

export type Finding = { readonly theme: string; readonly met: number; readonly errors: number } & (
  | { readonly reason: "errors"; readonly usualRate: number }
  | { readonly reason: "slow"; readonly typicalMs: number; readonly usualMs: number }
  /** No weakness, but it takes as large a toll as any. */
  | { readonly reason: "costly"; readonly typicalMs: number | null }
);

export interface Measured extends Skill {
  readonly tally: Tally;
  /** The errors, but only a few from any one game: one wild game is no habit. */
  readonly lapses: number;
}

const MOST_FINDINGS = 3;
/** A skill's time means nothing until it has been taken this often. */
const FEWEST_TIMED = { own: 8, peer: 3 };
/** A weakness has to be large, and also beyond what chance would give one skill in a thousand. */
const SLOW = { times: 1.6, deviations: 3.1, leastSpread: 0.4 };
const ERRING = { times: 2, chance: 0.001, least: 4 };
/** With less than either to go on, a skill is not spoken of. */
const TELLING = { met: 8, lapses: 2 };
/** To weigh errors against time, one is taken to cost about what a lost game does. */
const ERROR_MS = 20_000;

/** The geometric mean, which a few long pauses do not sway. */
export function typicalMs([, , timed, logSum]: Tally): number | null {
  return timed > 0 ? Math.round(Math.exp(logSum / timed)) : null;
}

/** The chance of at least so many errors in so many tries. */
function chanceOf(errors: number, tries: number, rate: number): number {
  let logTerm = tries * Math.log1p(-rate);
  let fewer = 0;
  for (let count = 0; count < errors; count++) {
    fewer += Math.exp(logTerm);
    logTerm += Math.log(((tries - count) * rate) / ((count + 1) * (1 - rate)));
  }
  return 1 - fewer;
}

function usualRateOf({ usualErrors, allowance = 1 }: Measured, others: readonly Measured[]): number {
  if (usualErrors !== undefined) return usualErrors;
  const peers = others.filter((other) => other.usualErrors === undefined);
  const [met, errors] = [0, 1].map((part) => peers.reduce((sum, { tally }) => sum + tally[part], 0));
  // The others' rate is only an estimate too, so it is taken on the high side.
  return Math.min(0.5, (allowance * (errors + 1 + Math.sqrt(errors))) / (met + 2));
}

function erring(skill: Measured, others: readonly Measured[]): Finding | undefined {
  const [met, errors] = skill.tally;
  const usualRate = usualRateOf(skill, others);
  const isLarge = skill.lapses >= Math.max(ERRING.least, ERRING.times * usualRate * met);
  if (!isLarge || chanceOf(skill.lapses, met, usualRate) >= ERRING.chance) return undefined;
  return { theme: skill.theme, met, errors, reason: "errors", usualRate };
}

function slow({ theme, allowance, tally }: Measured, others: readonly Measured[]): Finding | undefined {
  const [met, errors, timed, logSum, logSquares] = tally;
  const peers = others.filter((other) => other.allowance && other.tally[2] >= FEWEST_TIMED.peer);
  if (!allowance || timed < FEWEST_TIMED.own || peers.length < 2) return undefined;
  const pace = median(peers.map((peer) => Number(typicalMs(peer.tally)) / Number(peer.allowance)));
  const [mean, usualMs] = [logSum / timed, Math.round(allowance * pace)];
  const spread = Math.sqrt(Math.max(SLOW.leastSpread ** 2, logSquares / timed - mean ** 2));
  const doubt = spread * Math.sqrt(1 / timed + 1 / peers.reduce((sum, peer) => sum + peer.tally[2], 0));
  if (mean - Math.log(usualMs) < Math.max(Math.log(SLOW.times), SLOW.deviations * doubt)) return undefined;
  return { theme, met, errors, reason: "slow", typicalMs: Math.round(Math.exp(mean)), usualMs };
}

/** Weaknesses first, and then the skills that cost most. `skills` begins with the plainest. */
export function findingsIn(skills: readonly Measured[]): Finding[] {
  const plainMs = typicalMs(skills[0].tally) ?? 0;
  const costOf = ({ tally, lapses }: Measured) =>
    lapses * ERROR_MS + tally[2] * Math.max(0, (typicalMs(tally) ?? 0) - plainMs);
  const isTelling = (skill: Measured) =>
    skill.lapses >= TELLING.lapses || (skill.tally[0] >= TELLING.met && costOf(skill) > 0);
  const byCost = skills.filter(isTelling).sort((a, b) => costOf(b) - costOf(a));
  const findings = byCost.map((skill): Finding => {
    const others = skills.filter((other) => other !== skill);
    const { theme, tally } = skill;
    const [met, errors] = tally;
    const costly = { theme, met, errors, reason: "costly", typicalMs: typicalMs(tally) } as const;
    return erring(skill, others) ?? slow(skill, others) ?? costly;
  });
  const isCostly = ({ reason }: Finding) => Number(reason === "costly");
  return findings.sort((a, b) => isCostly(a) - isCostly(b)).slice(0, MOST_FINDINGS);
}
