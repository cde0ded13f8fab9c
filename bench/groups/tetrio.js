// Opening a TETR.IO match of 1 MB, from the launch of the command to its first frame.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BARE, minofield, scratch } from "../support/programs.js";
import { fromSource } from "../support/source.js";
import { firstFrames } from "../support/timing.js";

/** A second, where the bare script starts in 41 ms. */
const LIMIT = 1000 / 41;
const LEVEL = { width: 4, depth: 4, attacks: true };

export async function* measure() {
  const { ttrm } = await fromSource("tests/support/tetrio.js");
  // Five keys a second each, as in a real file, since the frames between them have to be run too.
  const text = JSON.stringify(
    ttrm({ winners: Array(10).fill(0), levels: [LEVEL, { ...LEVEL, width: 5 }], mostFrames: 4400, turnFrames: 6 }),
  );
  if (text.length < 2 ** 20) throw new Error(`the match has only ${text.length} bytes`);
  const file = join(scratch(), "match.ttrm");
  writeFileSync(file, text);
  const [figure, baseline] = await firstFrames([minofield("replay", file), BARE], 9);
  const note = `${(text.length / 2 ** 20).toFixed(2)} MB`;
  yield {
    name: "open a TETR.IO match",
    unit: "ms",
    figure,
    baseline,
    against: "bare script's start",
    limit: LIMIT,
    note,
  };
}
