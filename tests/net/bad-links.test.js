// `npm run bench -- links` runs a thousand of these.
import { expect, test } from "vitest";
import { runTrial } from "../support/net/trial.js";

test("over links that lag, stall and drop, and servers that die, everybody agrees and nothing is lost", async () => {
  const totals = {};
  for (let seed = 0; seed < 30; seed++) {
    const { faults, counts } = await runTrial(`test ${seed}`);
    expect({ seed, faults }).toEqual({ seed, faults: [] });
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  }
  const met = "stalls drops silentDrops outages reloads serverKills secondServers keys sent arrived crossed".split(" ");
  expect(met.filter((name) => !totals[name])).toEqual([]);
});
