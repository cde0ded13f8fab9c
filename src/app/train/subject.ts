// What the trainer needs to know of a game. All else in this folder serves any game.
import type { Digest, Occasion, Problem } from "../../core/training.ts";
import type { Controller } from "../controller.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import type { Entry } from "../store/entry.ts";
import type { Work } from "../work/work.ts";

/** One kind of reasoning, which is measured in games and practised in puzzles. */
export interface Skill {
  readonly theme: string;
  readonly title: string;
  /** How many times as long as an ordinary skill it may take. With none, its time is never held against the player. */
  readonly allowance?: number;
  /** The share of errors that is usual. With none, it is compared with the player's other skills. */
  readonly usualErrors?: number;
}

/** Another way to count the same moves, whose tallies a digest has among its skills. */
export interface Facet {
  readonly name: string;
  readonly title: string;
  /** The name of each kind, by its tally's. */
  readonly items: Readonly<Record<string, string>>;
  readonly mostWeak: number;
}

/** A figure of a game that is charted over the months. */
export interface Measure {
  readonly name: string;
  readonly title: string;
  readonly isLowerBetter?: boolean;
  of(entry: Entry): number | null | undefined;
  format(value: number): string;
}

export interface Result {
  readonly isRight: boolean;
  readonly wasHelped: boolean;
}

/** One puzzle or lesson. It has its `result` from the moment that it is over, and stays to explain it. */
export type Exercise<Input, Scene> = Controller<Input | Command, Scene> & {
  readonly result: Result | undefined;
  offers?(command: Command): boolean;
};

export interface Subject<Input = unknown, Scene = unknown> {
  readonly game: string;
  readonly label: string;
  /** It has to rise whenever the same game would give another digest. */
  readonly edition: number;
  /** From the easiest. The first is what the others are measured against. */
  readonly skills: readonly Skill[];
  readonly facets?: readonly Facet[];
  /** The themes of a rush, by stage. The last stage never ends. */
  readonly rush: readonly (readonly string[])[];
  readonly lessons: readonly { readonly name: string; readonly title: string }[];
  readonly measures: readonly Measure[];
  /** Titles, by a digest's `style`, `loss` and `counts`. */
  readonly styles: Readonly<Record<string, string>>;
  readonly losses: Readonly<Record<string, string>>;
  readonly counts: Readonly<Record<string, string>>;
  /** Other ways to practise, which each front end knows by name. */
  readonly extras?: readonly {
    readonly name: "openers" | "finesse" | "editor";
    readonly title: string;
    readonly about: string;
  }[];
  /** The noun for a game that is charted, the titles of two tables, the advice when there is none, and what the course is. */
  readonly words: Readonly<Record<"charted" | "skills" | "counts" | "nothing" | "course", string>>;
  /** Besides `train.next`, it goes on from an exercise that is over. */
  readonly confirm: Command;

  /** Whether a game is analysed at all, and whether its measures count. */
  covers?(entry: Entry): boolean;
  isCharted(entry: Entry): boolean;
  digest(work: Work, replay: string): Promise<Digest>;
  problems(work: Work, replay: string, occasions: readonly Occasion[]): Promise<(Problem | undefined)[]>;
  generate(work: Work, theme: string, seed: string): Promise<Problem>;
  /** Throws an `InputError` for a stored body that is damaged. */
  checkBody(body: unknown): void;
  /** A puzzle with its answers, for other programs. */
  describe(work: Work, problem: Problem): Promise<object>;
  /** Each `turn` shows it another way round. */
  puzzle(services: Services, problem: Problem, turn: number): Exercise<Input, Scene>;
  lesson(services: Services, name: string): Exercise<Input, Scene>;
}

export function titleOf({ skills }: Subject, theme: string): string {
  return skills.find((skill) => skill.theme === theme)?.title ?? theme;
}
