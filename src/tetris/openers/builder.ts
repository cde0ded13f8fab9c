// Every order in which an opener can be built, whatever the queue.
import { InputError } from "../../core/errors.ts";
import type { Opener, Part } from "./opener.ts";
import { Stack } from "./stack.ts";
import { PartList, shapesOf } from "./variants.ts";

export const PERFECT_LINES = 4;
export const PERFECT_PIECES = 10;

/** A few seconds' work. */
const MOST_SITES = 15_000;

export const tooManyWays = () =>
  new InputError("this opener can be built in too many ways: leave out some of its pieces");

/** Some parts that have been placed. */
export interface Site {
  readonly placed: readonly number[];
  readonly stack: Stack;
  /** The variants that have all of them, the guide's favourite first. */
  readonly variants: readonly number[];
  /** In an opener that ends with a perfect clear, the variant that has been built. Any piece may follow it. */
  readonly built: number | undefined;
  /** If the opener is finished, the variant that it was. */
  readonly finished: number | undefined;
}

export interface Step {
  readonly part: number;
  readonly site: Site;
  /** It is one of the opener's plain parts, and a hard drop cannot put it there. */
  readonly isTuck: boolean;
  /** A part of a later bag has been placed before it. */
  readonly isLate: boolean;
}

/** It keeps what it has found, since each queue that is tried meets the same sites. */
export class Builder {
  readonly opener: Opener;
  readonly start: Site;
  readonly #list = new PartList();
  readonly #variants: readonly (readonly number[])[];
  readonly #sites = new Map<string, Site>();
  readonly #steps = new Map<Site, Map<string, readonly Step[]>>();

  constructor(opener: Opener) {
    this.opener = opener;
    this.#variants = shapesOf(opener).map((parts) => parts.map((part) => this.#list.placeOf(part)));
    const variants = this.#variants.map((_, at) => at);
    this.start = { placed: [], stack: Stack.of(opener.rows), variants, built: undefined, finished: undefined };
  }

  /** The opener's own, and then those of the perfect clears that have been tried. */
  get parts(): readonly Part[] {
    return this.#list.parts;
  }

  /** How many sites it has met, which is a measure of its work. */
  get size(): number {
    return this.#sites.size;
  }

  /** The most pieces that it can take. */
  get length(): number {
    return this.opener.ending === "perfect" ? PERFECT_PIECES : Math.max(...this.#variants.map(({ length }) => length));
  }

  /** A quick test: whether the queue has as many Ts as some variant, in time for them to be placed. */
  hasTsFor(queue: string): boolean {
    const dealt = queue.slice(0, this.length + 1).split("T").length - 1;
    return this.#variants.some((variant) => variant.filter((part) => this.parts[part].piece === "T").length <= dealt);
  }

  /** Where a piece can go next. */
  steps(site: Site, piece: string): readonly Step[] {
    const known = this.#steps.get(site) ?? new Map<string, readonly Step[]>();
    const steps = known.get(piece) ?? this.#partsFor(site, piece).map((part) => this.#step(site, part));
    this.#steps.set(site, known.set(piece, steps));
    return steps;
  }

  #partsFor({ placed, stack, variants, built }: Site, piece: string): number[] {
    if (built !== undefined) {
      const low = stack.places(piece).filter(({ cells }) => cells.every(([, y]) => y < PERFECT_LINES));
      return [...new Set(low.map(({ cells }) => this.#list.placeOf({ piece, cells, bag: 1 })))];
    }
    const left = new Set(variants.flatMap((variant) => this.#variants[variant]));
    return [...left].filter(
      (part) => this.parts[part].piece === piece && !placed.includes(part) && stack.takes(this.parts[part]),
    );
  }

  #step(site: Site, part: number): Step {
    const isPlain = site.built === undefined && !this.parts[part].spin;
    const isTuck = isPlain && site.stack.covers(this.parts[part]);
    const isLate = isPlain && site.placed.some((other) => this.parts[other].bag > this.parts[part].bag);
    return { part, site: this.#after(site, part), isTuck, isLate };
  }

  #after(before: Site, part: number): Site {
    const placed = [...before.placed, part].sort((a, b) => a - b);
    const known = this.#sites.get(placed.join());
    if (known) return known;
    if (this.size >= MOST_SITES) throw tooManyWays();
    const { ending } = this.opener;
    const stack = before.stack.with(this.parts[part]);
    const variants = before.variants.filter((variant) => this.#variants[variant].includes(part));
    const isDone = (each: number) => placed.includes(each) || (ending === "spin" && !this.parts[each].spin);
    const done = before.built ?? variants.find((variant) => this.#variants[variant].every(isDone));
    const built = ending === "perfect" ? done : undefined;
    const finished = ending !== "perfect" || stack.lines === PERFECT_LINES ? done : undefined;
    const site = { placed, stack, variants, built, finished };
    this.#sites.set(placed.join(), site);
    return site;
  }
}
