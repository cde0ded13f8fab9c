import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseTetrioRecording } from "../../src/app/files/tetrio.ts";
import { gameOfMatch } from "../../src/app/games/match.ts";

const FOLDER = join(process.env.MINOFIELD_ORACLE, "tetrio");

// The score counts every row that a piece was dropped, so it notices a slip that the other totals would not.
test.each(readdirSync(FOLDER))("every game of %s has its stored totals, score and end", (name) => {
  const text = gunzipSync(readFileSync(join(FOLDER, name))).toString();
  const recording = parseTetrioRecording(text);
  for (const [at, sides] of JSON.parse(text).replay.rounds.entries()) {
    for (const { username: player, alive, replay } of sides) {
      const { state, actions } = gameOfMatch(recording, { round: at + 1, player }).playthrough;
      const { piecesplaced: pieces, lines, score, garbage } = replay.results.stats;
      expect(state.tally).toMatchObject({ pieces, lines, score, attack: garbage.attack, dug: garbage.cleared });
      expect([state.outcome, actions.at(-1).action.type === "resign"]).toEqual([alive ? "won" : "lost", false]);
    }
  }
});
