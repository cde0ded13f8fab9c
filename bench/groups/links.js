// A thousand seeded matches over simulated links that lag, stall and drop.
import { fromSource } from "../support/source.js";

const MATCHES = 1000;

export async function* measure() {
  const { runTrial } = await fromSource("tests/support/net/trial.js");
  const totals = {};
  const failed = [];
  for (let number = 0; number < MATCHES; number++) {
    const { faults, counts } = await runTrial(`bench ${number}`).catch((error) => ({
      faults: [error.message],
      counts: {},
    }));
    if (faults.length > 0) failed.push(`match ${number}: ${faults[0]}`);
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  }
  const met = Object.entries(totals).map(([name, count]) => `${count} ${name}`);
  yield {
    name: "matches that agree, and are whole",
    unit: "",
    figure: MATCHES - failed.length,
    baseline: MATCHES,
    against: "all",
    least: 1,
    note: [met.join(", "), ...failed.slice(0, 5)].join("; "),
  };
}
