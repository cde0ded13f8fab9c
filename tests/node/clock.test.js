import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ProcessClock } from "../../src/node/clock.ts";

let uptime;
beforeEach(() => {
  uptime = 1;
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  vi.spyOn(process, "uptime").mockImplementation(() => uptime);
});
afterEach(() => vi.useRealTimers().restoreAllMocks());

/** What the clock says after this much has passed on each of the system's two, with no timer run meanwhile. */
async function after({ timerMs, calendarS, uptimeS }) {
  const clock = new ProcessClock();
  const start = clock.now();
  if (timerMs) clock.after(timerMs, () => {});
  await undefined;
  vi.setSystemTime(Date.now() + 1000 * calendarS);
  uptime += uptimeS;
  return { passedS: (clock.now() - start) / 1000, stalls: clock.stalls() };
}

test.each([
  ["a stopped process", { timerMs: 900, calendarS: 20, uptimeS: 20 }, { passedS: 0, stalls: 1 }],
  ["a sleep that only the calendar counts", { timerMs: 900, calendarS: 3600, uptimeS: 0.5 }, { passedS: 0, stalls: 1 }],
  ["a timer that is a little late", { timerMs: 900, calendarS: 1.5, uptimeS: 1.5 }, { passedS: 1.5, stalls: 0 }],
  ["a long wait with nothing due", { calendarS: 3600, uptimeS: 3600 }, { passedS: 3600, stalls: 0 }],
  ["a calendar that is set back", { timerMs: 900, calendarS: -3600, uptimeS: 0.5 }, { passedS: 0.5, stalls: 0 }],
])("%s", async (_, passing, expected) => {
  expect(await after(passing)).toEqual(expected);
});
