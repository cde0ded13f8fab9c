// The Tetris review, both ways: how often it marks the bot's own moves, and whether it finds a planted misdrop.
import { fromSource } from "../support/source.js";

const SEEDS = Array.from({ length: 10 }, (_, seed) => `advice ${seed}`);
const PIECES = 80;
const PLANTED = { from: 12, of: 36 };

export async function* measure() {
  const { bot, coached, dropper, fought, played, reviewTetris, withMisdrop } = await fromSource(
    "bench/support/tetris-advice.js",
  );
  const alone = (options) => (seed, player, pieces) => played({ ...options, seed }, player, pieces);
  const modes = {
    marathon: [alone({ mode: "marathon" }), bot(300)],
    sprint: [alone({ mode: "sprint" }), coached()],
    dig: [alone({ mode: "dig", lines: 100 }), bot(300)],
    versus: [(seed, player, pieces) => fought(seed, [player, bot(6)], pieces), bot(300)],
    nes: [alone({ mode: "nes", level: 18 }), dropper],
  };
  for (const [mode, [game, player]] of Object.entries(modes)) {
    const own = SEEDS.flatMap((seed) => reviewTetris(game(seed, player, PIECES).toReplay()).placements);
    const marks = own.filter(({ harm }) => harm).length;
    yield { name: `${mode}: marks`, unit: "", figure: marks, baseline: own.length, against: "pieces", limit: 0.02 };
    const games = SEEDS.map((seed) => {
      const careless = withMisdrop(player, PLANTED.from);
      const { placements } = reviewTetris(game(seed, careless, PLANTED.of).toReplay());
      return { planted: placements[careless.planted], worst: Math.max(...placements.map(({ cost }) => cost)) };
    });
    // The bot may make a T-spin of an overhang, and a move that came to no harm must not be marked.
    const harmful = games.filter(({ planted }) => planted.cost > 0);
    yield {
      name: `${mode}: misdrop is the worst`,
      unit: "",
      figure: harmful.filter(({ planted, worst }) => planted.harm && planted.cost === worst).length,
      baseline: harmful.length,
      against: "misdrops",
      least: 0.8,
      note: `${games.length - harmful.length} more did as well as the bot's own line`,
    };
  }
}
