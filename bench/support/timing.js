// Samples are taken in turn from each program compared, so that a busy spell on the machine falls on all alike.
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS } from "../../tests/support/terminal.js";
import { BARE, outputAt, running } from "./programs.js";

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

export const median = (values) => quantile(values, 0.5);

/** Calls each sampler in turn, `rounds` times over, and returns a list of samples for each. */
export async function inTurn(rounds, samplers) {
  const samples = samplers.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, sample] of samplers.entries()) samples[index].push(await sample(round));
  }
  return samples;
}

/** Each program's median time from launch to first frame. */
export async function firstFrames(programs, rounds = 21) {
  const samplers = programs.map((program) => () => running(program, ({ firstFrameMs }) => firstFrameMs));
  return (await inTurn(rounds, samplers)).map(median);
}

/** Sends a key, and measures the answer. A key that draws nothing takes for ever. */
export async function press(terminal, key) {
  const before = terminal.output.length;
  const answered = outputAt(terminal, () => true, 1000);
  const sent = performance.now();
  terminal.send(key);
  const ms = (await answered) - sent;
  // Long enough for the rest of the frame, and uneven, so that keys cannot fall into step with a timer.
  await sleep(15 + 20 * Math.random());
  return { ms, bytes: Buffer.byteLength(terminal.output.slice(before)) };
}

export const leftAndRight = (round) => (round % 2 === 0 ? KEYS.left : KEYS.right);

/** The median answer to 100 keys, from a running program and from the bare script. */
export function answersBesideBare(terminal, keyAt) {
  return running(BARE, async (bare) => {
    await sleep(400);
    const samples = await inTurn(100, [(round) => press(terminal, keyAt(round)), () => press(bare, KEYS.left)]);
    const middle = (answers, field) => median(answers.map((answer) => answer[field]));
    return samples.map((answers) => ({ ms: middle(answers, "ms"), bytes: middle(answers, "bytes") }));
  });
}

/** 1.5 ms, where the bare script answers in 0.48. */
const KEY_LIMIT = 1.5 / 0.48;

export function latencyRow(name, [ours, bare]) {
  return { name, unit: "ms", figure: ours.ms, baseline: bare.ms, against: "bare script", limit: KEY_LIMIT };
}
