import { expect, test } from "vitest";
import { randomStream } from "../../src/core/random.ts";
import { anytimeInterval, isClear, ratingsOf } from "../../src/tetris/bot/standings.ts";

const score = (wins, losses, draws = 0) => ({ wins, losses, draws });

test("a sweep is clear at eight games, since 256 / 9 is the first such ratio over 20", () => {
  expect([score(7, 0), score(8, 0), score(0, 8), score(0, 0, 500)].map(isClear)).toEqual([false, true, true, false]);
});

test("of matches between equals that are looked at after every game, at most one in twenty is called clear", () => {
  const random = randomStream("equals", "games");
  const isEverClear = () => {
    for (let [wins, games] = [0, 1]; games <= 200; games++) {
      wins += random.below(2);
      if (isClear(score(wins, games - wins))) return true;
    }
    return false;
  };
  const called = Array.from({ length: 1000 }, isEverClear).filter(Boolean).length;
  expect(called).toBeGreaterThan(0);
  expect(called).toBeLessThan(50);
});

test("the interval leaves out a half just when the match is clear", () => {
  for (const wins of [0, 3, 4, 5, 12, 20, 21, 24]) {
    const [low, high] = anytimeInterval(score(wins, 24 - wins));
    expect(low > 0.5 || high < 0.5).toBe(isClear(score(wins, 24 - wins)));
  }
});

test("three wins to one is 191 points, and a sweep is finite", () => {
  const [first, second] = ratingsOf(2, [{ between: [0, 1], ...score(7500, 2500) }]);
  expect(
    [first.rating - second.rating, first.rating + second.rating].map((value) => Math.abs(Math.round(value))),
  ).toEqual([191, 0]);
  expect(ratingsOf(2, [{ between: [0, 1], ...score(20, 0) }])[0].rating).toBeCloseTo(200 * Math.log10(41));
});

test("about 95 intervals in 100 hold the true rating", () => {
  const random = randomStream("ratings", "games");
  const truth = [-150, -50, 0, 200];
  const tournament = () =>
    truth.flatMap((a, first) =>
      truth.slice(first + 1).map((b, step) => {
        const wins = Array.from({ length: 30 }).filter(
          () => random.below(1e6) < 1e6 / (1 + 10 ** ((b - a) / 400)),
        ).length;
        return { between: [first, first + 1 + step], ...score(wins, 30 - wins) };
      }),
    );
  const held = Array.from({ length: 200 }, () => ratingsOf(4, tournament())).flatMap((ratings) =>
    ratings.filter(({ interval: [low, high] }, bot) => low < truth[bot] && truth[bot] < high),
  );
  expect(held.length / 800).toBeGreaterThan(0.92);
  expect(held.length / 800).toBeLessThan(0.98);
});
