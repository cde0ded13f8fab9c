import { HIDDEN, ONE } from "../../../src/tetris/bot/learned/network.ts";

const MOST_FEATURES = 100;
const REMEMBERED = 300_000;

/** The network in floating point, fitted by gradient descent to a memory of recent samples. */
export class Learner {
  #weights;
  /** How often each feature has been seen, since a rare one should learn more from each sample. */
  #seen;
  #samples = 0;
  #features = new Uint16Array(MOST_FEATURES * REMEMBERED);
  #counts = new Uint8Array(REMEMBERED);
  #targets = new Float32Array(REMEMBERED);
  #trusts = new Float32Array(REMEMBERED);
  #units = new Float64Array(HIDDEN);
  #random;

  /** Rows that are missing start as noise. */
  constructor(rows, kinds, random) {
    const start = (at) => rows[Math.floor(at / HIDDEN)]?.[at % HIDDEN] ?? random.below(9) - 4;
    this.#weights = Float32Array.from({ length: kinds * HIDDEN }, (_, at) => start(at) / ONE);
    this.#seen = new Float64Array(kinds);
    this.#random = random;
  }

  get rows() {
    return Array.from(this.#seen, (_, feature) =>
      Array.from(this.#weights.subarray(feature * HIDDEN, (feature + 1) * HIDDEN), (weight) =>
        Math.round(weight * ONE),
      ),
    );
  }

  /** `trust` weights the sample. */
  remember(features, target, trust) {
    const slot = this.#samples++ % REMEMBERED;
    this.#features.set(features, slot * MOST_FEATURES);
    this.#counts[slot] = features.length;
    this.#targets[slot] = target;
    this.#trusts[slot] = trust;
    for (const feature of features) this.#seen[feature]++;
  }

  /** Takes a step for each of so many samples, drawn from the last `recent`. */
  rehearse(steps, recent, rate) {
    const rates = this.#seen.map((seen) => rate / Math.sqrt(seen / this.#samples + 0.003));
    for (let step = 0; step < steps; step++) {
      const age = this.#random.below(Math.min(this.#samples, recent, REMEMBERED));
      this.#learn((this.#samples - 1 - age) % REMEMBERED, rates);
    }
  }

  #learn(slot, rates) {
    const weights = this.#weights;
    const features = this.#features;
    const units = this.#units.fill(0);
    const from = slot * MOST_FEATURES;
    const to = from + this.#counts[slot];
    let error = this.#targets[slot];
    for (let unit = 0; unit < HIDDEN; unit += 2) {
      let [even, odd] = [0, 0];
      for (let at = from; at < to; at++) {
        even += weights[features[at] * HIDDEN + unit];
        odd += weights[features[at] * HIDDEN + unit + 1];
      }
      units[unit] = even;
      units[unit + 1] = odd;
      error -= (unit < HIDDEN / 2 ? 1 : -1) * (Math.max(0, even) + Math.max(0, odd));
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (units[unit] <= 0) continue;
      const push = (unit < HIDDEN / 2 ? error : -error) * this.#trusts[slot];
      for (let at = from; at < to; at++) weights[features[at] * HIDDEN + unit] += push * rates[features[at]];
    }
  }
}
