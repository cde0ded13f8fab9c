// The replay viewer and the reviews.
import { describe, expect, test } from "vitest";
import { parseRecording } from "../../src/app/games/all.ts";
import { Viewer } from "../../src/app/replay/viewer.ts";
import { MinesReviewer } from "../../src/app/review/mines.ts";
import { TetrisReviewer } from "../../src/app/review/tetris.ts";
import { Rank, targetOf } from "../../src/app/review/timeline.ts";
import { sample } from "../support/command.js";
import { fakeServices, newsOf } from "../support/host.js";

const recorded = (name) => parseRecording(sample(`${name}.v1.replay`));

describe("the viewer", () => {
  test("plays at its speed, and stops at the end", async () => {
    const services = await fakeServices();
    const viewer = new Viewer(services, recorded("mines"));
    viewer.perform("replay.faster");
    await services.host.wait(1000);
    viewer.tick();
    expect(viewer.scene).toMatchObject({ timeMs: 2000, speed: 2, isPlaying: true });
    await services.host.wait(60_000);
    viewer.tick();
    expect([viewer.scene.state.outcome, viewer.scene.isPlaying, viewer.wakeAt]).toEqual(["won", false, Infinity]);
  });

  test("steps by pieces, seeks, and hands over a fork as practice", async () => {
    const recording = recorded("tetris-modern");
    const viewer = new Viewer(await fakeServices(), recording);
    const news = newsOf(viewer);
    viewer.perform({ type: "seek", share: 1 });
    viewer.perform("replay.take_over");
    expect(news.at(-1).notice).toEqual({ type: "overHere" });
    viewer.perform("replay.previous");
    viewer.perform("replay.take_over");
    const { session, isPaused } = news.at(-1).opening;
    expect([session.state.tally.pieces, [...session.playthrough.practice], isPaused]).toEqual([13, ["takeover"], true]);
    expect(recording.playthrough.state.tally.pieces).toBe(14);
  });
});

async function halfJudged(Reviewer, name, moves) {
  const services = await fakeServices();
  const { host } = services;
  host.holdUp("more");
  const reviewer = new Reviewer(services, recorded(name));
  await host.settle();
  while (reviewer.timeline.ranks.length < moves) await host.letThrough("more", { once: true });
  return { host, reviewer };
}

describe("a review", () => {
  test("is open before anything is judged, and can be walked as it fills in", async () => {
    expect(new TetrisReviewer(await fakeServices(), recorded("tetris-modern")).scene.advice).toEqual({
      type: "judging",
      share: 0,
    });
    const { host, reviewer } = await halfJudged(TetrisReviewer, "tetris-modern", 7);
    expect(reviewer.scene.advice).toEqual({ type: "judging", share: 0.5 });
    reviewer.perform("review.previous");
    expect(reviewer.scene).toMatchObject({ advice: { verdict: { number: 6 } }, state: { tally: { pieces: 6 } } });
    reviewer.perform("review.next");
    expect(reviewer.timeline.place).toBe(6);
    await host.letThrough("more");
    expect(reviewer.timeline).toMatchObject({ place: 7, share: 1 });
    reviewer.perform("review.summary");
    expect(reviewer.scene.advice.verdicts).toHaveLength(14);
  });

  test("stops being judged when it is closed", async () => {
    const { host, reviewer } = await halfJudged(TetrisReviewer, "tetris-modern", 3);
    reviewer.close();
    await host.letThrough("more");
    expect([reviewer.timeline.ranks.length, host.requests.length]).toEqual([3, 4]);
  });

  test("gives a hint while it is still judging", async () => {
    const { host, reviewer } = await halfJudged(MinesReviewer, "mines-fair", 3);
    reviewer.perform({ type: "go", place: 2 });
    reviewer.perform("advice.hint");
    await host.settle();
    expect(reviewer.scene).toMatchObject({ hint: { type: "hint" }, commentary: { type: "move", place: 2 } });
    expect(reviewer.timeline.share).toBeLessThan(1);
  });

  test("plays on from the last move when asked at the summary, once that is known", async () => {
    const { host, reviewer } = await halfJudged(MinesReviewer, "mines", 1);
    const news = newsOf(reviewer);
    reviewer.perform("review.practise");
    expect(news).toEqual([]);
    await host.letThrough("more");
    expect(news).toMatchObject([{ opening: { to: "play", focus: { type: "open", cell: [4, 4] } } }]);
  });

  test("is refused for rules that the bot does not know", async () => {
    const services = await fakeServices();
    expect(() => new TetrisReviewer(services, recorded("tetris-mini"))).toThrow(
      expect.objectContaining({ code: "cannotJudge" }),
    );
  });
});

test.each([
  ["summary", 1, "next_mistake", 1],
  [1, 1, "next_mistake", 3],
  [3, 1, "next_mistake", "summary"],
  [3, 0.5, "next_mistake", "later"],
  [1, 0.5, "previous_mistake", "summary"],
  [0, 1, "previous", 0],
  [3, 1, "next", "summary"],
  [0, 1, "next_pause", 2],
])("from %s, with %d judged, %s leads to %s", (place, share, command, target) => {
  const ranks = [Rank.plain, Rank.mistake, Rank.pause, Rank.doubt];
  expect(targetOf({ place, share, ranks, pauses: [2] }, `review.${command}`)).toBe(target);
});
