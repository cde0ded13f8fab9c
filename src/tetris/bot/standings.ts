// What the results of many games say of the bots that played them. docs/bot-authors.md has the methods.

export interface Score {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

type Interval = [low: number, high: number];

/** Evidence of 20 to 1 comes about by chance in at most one run of 20, however often it is looked for. */
const CLEAR = Math.log(20);

/** The logarithm of how much likelier the games are if any rate of wins is as good a guess as another, than at this one. */
function evidenceAgainst({ wins, losses }: Score): (rate: number) => number {
  let anyRate = -Math.log(wins + losses + 1);
  for (let win = 1; win <= wins; win++) anyRate += Math.log(win / (losses + win));
  return (rate) => anyRate - (wins && wins * Math.log(rate)) - (losses && losses * Math.log(1 - rate));
}

/** Whether one bot is plainly the stronger. It may be asked after every game. */
export function isClear(score: Score): boolean {
  return evidenceAgainst(score)(0.5) >= CLEAR;
}

/** A 95% interval for the share of decided games that are won, which holds whenever the games were stopped. */
export function anytimeInterval(score: Score): Interval {
  const against = evidenceAgainst(score);
  const seen = score.wins / (score.wins + score.losses || 1);
  const edgeTowards = (end: number) => {
    let [inside, outside] = [seen, end];
    for (let step = 0; step < 40; step++) {
      const middle = (inside + outside) / 2;
      if (against(middle) < CLEAR) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  return [edgeTowards(0), edgeTowards(1)];
}

export interface Pairing extends Score {
  /** Places in the list of bots. The score is the first one's. */
  readonly between: readonly [number, number];
}

export interface Rating {
  readonly rating: number;
  readonly interval: Interval;
}

const ELO = 400 / Math.LN10;
const NEWTON_STEPS = 50;

/** By Gauss and Jordan's elimination. A positive definite matrix needs no pivoting. */
function inverseOf(matrix: readonly number[][]): number[][] {
  const size = matrix.length;
  let rows = matrix.map((row, at) => [...row, ...row.map((_, column) => Number(column === at))]);
  for (let at = 0; at < size; at++) {
    const pivot = rows[at].map((value) => value / rows[at][at]);
    rows = rows.map((row, other) =>
      other === at ? pivot : row.map((value, column) => value - row[at] * pivot[column]),
    );
  }
  return rows.map((row) => row.slice(size));
}

/** The slope of the results' likelihood at these strengths, and the covariance of strengths that average 0. */
function fitAt(
  strengths: readonly number[],
  pairings: readonly Pairing[],
): { slope: number[]; covariance: number[][] } {
  const slope = strengths.map(() => 0);
  // Only differences are known, so a share is added to make the matrix invertible, and taken off afterwards.
  const share = 1 / strengths.length;
  const information = strengths.map(() => strengths.map(() => share));
  for (const { between, wins, losses, draws } of pairings) {
    const [a, b] = between;
    // One more draw keeps the rating of a bot that never lost finite.
    const games = wins + losses + draws + 1;
    const chance = 1 / (1 + Math.exp(strengths[b] - strengths[a]));
    const surprise = wins + (draws + 1) / 2 - games * chance;
    slope[a] += surprise;
    slope[b] -= surprise;
    for (const row of between)
      for (const column of between)
        information[row][column] += (row === column ? 1 : -1) * games * chance * (1 - chance);
  }
  return { slope, covariance: inverseOf(information).map((row) => row.map((value) => value - share)) };
}

/** Elo ratings that average 0, with 95% intervals, by Bradley and Terry's model. Every pair has to have a pairing. */
export function ratingsOf(bots: number, pairings: readonly Pairing[]): Rating[] {
  let strengths = Array<number>(bots).fill(0);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const { slope, covariance } = fitAt(strengths, pairings);
    const moves = covariance.map((row) => row.reduce((sum, value, at) => sum + value * slope[at], 0));
    const damping = Math.max(1, ...moves.map(Math.abs));
    strengths = strengths.map((strength, at) => strength + moves[at] / damping);
  }
  const { covariance } = fitAt(strengths, pairings);
  return strengths.map((strength, at) => {
    const margin = 1.96 * Math.sqrt(covariance[at][at]);
    return { rating: ELO * strength, interval: [ELO * (strength - margin), ELO * (strength + margin)] };
  });
}
