/** For each unit of a layer, its weights and then its bias. */
export type Layer = readonly (readonly number[])[];

/** A small dense network, with smoothly rectified hidden layers and one logistic output. */
export class Network {
  readonly #layers: { width: number; weights: Float32Array; outputs: Float32Array }[];

  constructor(layers: readonly Layer[]) {
    this.#layers = layers.map((units) => ({
      width: units[0].length - 1,
      weights: Float32Array.from(units.flat()),
      outputs: new Float32Array(units.length),
    }));
  }

  /**
   * Features past the first layer's inputs are not read. Every layer's inputs must be a multiple of four, since four
   * sums at once keep the processor busy.
   */
  chance(features: Float32Array): number {
    let inputs = features;
    let sum = 0;
    for (const { width, weights, outputs } of this.#layers) {
      for (let unit = 0, at = 0; unit < outputs.length; unit++) {
        let [a, b, c, d] = [0, 0, 0, 0];
        for (let input = 0; input < width; input += 4, at += 4) {
          a += weights[at] * inputs[input];
          b += weights[at + 1] * inputs[input + 1];
          c += weights[at + 2] * inputs[input + 2];
          d += weights[at + 3] * inputs[input + 3];
        }
        sum = a + b + c + d + weights[at++];
        outputs[unit] = sum * Math.max(0, Math.min(1, sum / 4 + 0.5));
      }
      inputs = outputs;
    }
    return 1 / (1 + Math.exp(-sum));
  }
}
