import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A generator's position, as plain data that can live in a game state. */
export type RandomState = readonly number[];

export interface Random {
  /** A uniform whole number from 0 to `count - 1`. */
  below(count: number): number;
  state(): RandomState;
}

/** Spreads text over 32 bits (FNV-1a, then an avalanche), since the generator's first draws follow its seed. */
function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
    bits ^= bits >>> 15;
  }
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function resumeRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  return { below: (count) => uniformInt(generator, 0, count - 1), state: () => generator.getState() };
}

/** The stream of that name for a seed. Streams are independent, so drawing from one never shifts another. */
export function randomStream(seed: string, name: string): Random {
  return resumeRandom([0, 1, 2, 3].map((word) => hash(`${word}/${name}/${seed}`)));
}

/** Moves a uniform sample of `count` items, in random order, to the front of `items`. */
export function shuffle<T>(items: { [index: number]: T; length: number }, random: Random, count = items.length): void {
  for (let index = 0; index < count; index++) {
    const other = index + random.below(items.length - index);
    const item = items[other];
    items[other] = items[index];
    items[index] = item;
  }
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}

/** A seed for a caller who gave none. Never used inside a game's rules. */
export function freshSeed(): string {
  const part = () => Math.floor(Math.random() * 36 ** 5).toString(36);
  return part().padStart(5, "0") + part().padStart(5, "0");
}

/** A short name for a text, which two texts are most unlikely to share by chance. */
export function fingerprint(text: string): string {
  return [0, 1, 2].map((word) => (hash(`${word}/${text}`) >>> 0).toString(36).padStart(7, "0")).join("");
}
