import { expect, test } from "vitest";
import { pick, randomStream } from "../../../src/core/random.ts";
import { positionOf } from "../../../src/mines/clicks.ts";
import { cellAt } from "../../../src/mines/grid.ts";
import { playBoard, seededBoard } from "../../../src/mines/index.ts";
import { cellsWithRisk, study, studyFrom } from "../../../src/mines/solver/analyse.ts";
import { Knowledge } from "../../../src/mines/solver/logic/knowledge.ts";
import { proveSafe } from "../../../src/mines/solver/logic/proof.ts";
import { Survey } from "../../../src/mines/solver/logic/survey.ts";
import { Workspace } from "../../../src/mines/solver/workspace.ts";

const SIZE = { width: 16, height: 16, mines: 62 };
const workspace = new Workspace(SIZE);

/** The positions of a won game, with a survey that has followed it. The player takes a proven cell if there is one. */
function* surveyed(seed) {
  const board = seededBoard({ ...SIZE, seed, firstClick: "open" });
  const game = playBoard(board);
  const survey = new Survey(SIZE, workspace);
  const random = randomStream(seed, "clicks");
  game.act(0, { type: "open", cell: board.start });
  while (game.outcome === "unfinished") {
    const position = positionOf(game.state);
    const found = study(position);
    const safe = cellsWithRisk(position, found, 0);
    survey.update(position);
    yield { position, found, safe, survey };
    const choices = safe.length > 0 ? safe : found.knowledge.unknownCells().filter((cell) => !board.layout[cell]);
    game.act(0, { type: "open", cell: cellAt(SIZE, pick(choices, random)) });
  }
}

/** A step's depth counts all that was settled before it, far from the proof too. */
const withoutDepths = (proof) => JSON.stringify(proof, (key, value) => (key === "depth" ? undefined : value));

test("a survey gives the chances of a fresh study, to the last bit", () => {
  for (const { position, found, survey } of surveyed("chances")) {
    expect(studyFrom(position, survey.forCounting()).risks).toEqual(found.risks);
  }
});

test("a survey gives the proofs of the bare position", () => {
  const kinds = new Set();
  for (const seed of ["a", "b", "c", "d", "e", "f"]) {
    for (const { position, safe, survey } of surveyed(seed)) {
      for (const targets of safe.length > 0
        ? [
            safe,
            ...safe
              .filter((cell) => !survey.isSafe(cell))
              .slice(0, 3)
              .map((cell) => [cell]),
          ]
        : []) {
        const fresh = proveSafe(Knowledge.of(position, workspace), targets);
        if (fresh.kind === "total") continue;
        expect(withoutDepths(proveSafe(survey.forProving(), targets))).toBe(withoutDepths(fresh));
        kinds.add(fresh.kind);
      }
    }
  }
  expect([...kinds].sort()).toEqual(["cases", "chain", "one", "two"]);
});

test("late in a game, a proof starts from a small part of the numbers", () => {
  const { position, survey } = [...surveyed("late")].at(-1);
  expect(survey.forProving().clues.length).toBeLessThan(Knowledge.of(position, workspace).clues.length / 4);
});
