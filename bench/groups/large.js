// Keys on the largest board, which are held to the same limit as on any other.
import { KEYS } from "../../tests/support/terminal.js";
import { minofield, running } from "../support/programs.js";
import { answersBesideBare, latencyRow, leftAndRight, press } from "../support/timing.js";

const LARGEST = minofield("mines", "255x255/13000", "--seed", "bench");
const [HOME, END] = ["\x1b[H", "\x1b[F"];

const CASES = [
  { name: "move", keyAt: leftAndRight },
  { name: "scroll edge to edge", keyAt: (round) => (round % 2 === 0 ? HOME : END) },
  // The cursor goes up from the opening, to a cell that is still hidden.
  { name: "flag", first: KEYS.up.repeat(20), keyAt: () => "f" },
];

export async function* measure() {
  for (const { name, first = "", keyAt } of CASES) {
    const answers = await running(LARGEST, async (terminal) => {
      await press(terminal, ` ${first}`);
      return answersBesideBare(terminal, keyAt);
    });
    yield latencyRow(`255x255: ${name}`, answers);
  }
}
