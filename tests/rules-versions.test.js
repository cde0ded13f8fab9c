// A replay holds only actions, so any change of rules changes the games that players have kept. These tests notice.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesOf } from "../src/core/versions.ts";
import { mines } from "../src/mines/game.ts";
import { parseMinesReplay } from "../src/mines/replay.ts";
import { match } from "../src/net/match/game.ts";
import { parseMatchReplay } from "../src/net/match/replay.ts";
import { tetris } from "../src/tetris/game.ts";
import { parseTetrisReplay } from "../src/tetris/replay.ts";
import { versus } from "../src/tetris/versus/game.ts";
import { parseVersusReplay } from "../src/tetris/versus/replay.ts";

/** Add a line for each new sample. Never change one. */
const FROZEN = {
  "match-dig.v1.replay": "won, 30219 ms, places 0,1, wins 1,0; a7a19b12a922aa7c",
  "match-race.v1.replay": "won, 16129 ms, places 0,1, wins 1,0; 014e840f6021db1a",
  "match-tetrio.v1.replay": "won, 51700 ms, places 0,1, wins 2,0; f0439e870bbe8d6e",
  "match-together.v1.replay": "won, 6546 ms, places 0,1, wins 1,1; f5626a3d9f46c7c1",
  "match-versus.v1.replay": "won, 67472 ms, places 0,2,1, wins 2,0,0; 2c06ebe86b967c3a",
  "mines-fair.v1.replay": "won, 12600 ms, 16 flags; fe639f7cfbc3644a",
  "mines.v1.replay": "won, 80000 ms, 4 flags; e69f502ac3141995",
  "save.v1.replay": "unfinished, 65000 ms, 1 flags; 025ae1acd16e45a0",
  "tetris-battle.v2.replay": "lost, 42855 ms, 35 pieces, 20 lines, 4117 points; d547569589e190d4",
  "tetris-custom.v1.replay": "won, 6720 ms, 21 pieces, 12 lines, 5782 points; 60ccdb125132d5d1",
  "tetris-dig.v1.replay": "won, 70384 ms, 301 pieces, 128 lines, 24184 points; 16e80fb4e48b1818",
  "tetris-drill.v1.replay": "won, 2324 ms, 10 pieces, 3 lines, 1928 points; 4e794503a8d06673",
  "tetris-finesse.v1.replay": "won, 13140 ms, 50 pieces, 0 lines, 48 points; 9f1240e14f318e82",
  "tetris-finesse.v2.replay": "won, 12500 ms, 50 pieces, 0 lines, 50 points; c390ac7cec732b1d",
  "tetris-held.v1.replay": "lost, 35751 ms, 29 pieces, 0 lines, 260 points; 8c546d704d83ae6c",
  "tetris-mini.v1.replay": "lost, 10272 ms, 12 pieces, 2 lines, 0 points; dd6c8fd180c7cd00",
  "tetris-modern.v1.replay": "won, 11602 ms, 14 pieces, 4 lines, 882 points; d1a1861a6cc1617d",
  "tetris-nes-b.v1.replay": "won, 64411 ms, 63 pieces, 25 lines, 9779 points; ffdaaade866959dd",
  "tetris-nes-b.v2.replay": "won, 66108 ms, 69 pieces, 25 lines, 19545 points; 9b708a4b41f4aa50",
  "tetris-nes.v1.replay": "lost, 32347 ms, 28 pieces, 5 lines, 1579 points; 2bc3175d7de525c0",
  "tetris-opener.v2.replay": "won, 15000 ms, 7 pieces, 2 lines, 1511 points; 1838c35da5cbad09",
  "tetris-sprint.v1.replay": "won, 9578 ms, 29 pieces, 8 lines, 1998 points; d9ae8f74e8ccd3b0",
  "tetris-survival.v2.replay": "lost, 113340 ms, 74 pieces, 39 lines, 15239 points; d0be1160c005b026",
  "tetris-tetrio.v2.replay": "lost, 41700 ms, 90 pieces, 58 lines, 19865 points; 1ed966c510aa9916",
  "tetris-ultra.v1.replay": "won, 20000 ms, 88 pieces, 31 lines, 24351 points; 0d772368ea123e94",
  "tetris-zen.v1.replay": "won, 34807 ms, 109 pieces, 2 lines, 2151 points; 5ed637f66f3a4ee8",
  "versus-garbage.v1.replay": "won, 1 to 0, attack 19 and 0; c5c4cea72f281111",
  "versus-league.v2.replay": "won, 1 to 0, attack 280 and 220; 814a35fd6ad22d20",
  "versus.v1.replay": "won, 2 to 0, attack 19 and 6; 3704f6e4c03aa9ef",
};

const ADVICE =
  "This game no longer goes as it did. If the change of rules is meant, leave the sample and its frozen value alone: " +
  "raise the game's `rules`, keep the old edition in `earlier` (src/core/game.ts), and add a sample of the new one";

// Each form lists the fields that it takes, so that one added later leaves the digests as they are.
const fields = (object, names) => names.split(" ").map((name) => object[name]);
const pieceForm = (piece) => piece && [piece.shape.name, ...fields(piece, "facing x y")];

const TETRIS_EVENTS = {
  spawned: ({ piece }) => pieceForm(piece),
  locked: (lock) => [
    pieceForm(lock.piece),
    fields(lock, "timeMs field rows points fault"),
    fields(lock.clear, "lines spin backToBack combo perfect"),
  ],
  sent: ({ lines }) => lines,
};

const tetrisView = (view) => [
  [view.piece, view.ghost, view.target].map(pieceForm),
  [view.held, ...view.next].map((shape) => shape?.name),
  fields(view, "field visibleRows canHold streak chain outcome timeMs"),
  fields(view.tally, "score lines level pieces keys attack tetrises spins dug faults drought"),
  fields(view.goal, "lines dug pieces timeMs"),
];

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

const CLEARS = Object.entries({ none: 4, mini: 2, full: 3 }).flatMap(([spin, most]) =>
  upTo(most + 1).flatMap((lines) =>
    upTo(4).map((way) => ({ lines, spin, backToBack: way % 2 === 1, combo: way, perfect: way >= 2 })),
  ),
);

/** No sample takes every kick, reaches every level or makes every clear, so these count as they are written. */
const tetrisTables = ({ rules }) => [
  rules.shapes.map(({ name, cells, rotations, spawns }) => [
    [name, cells, spawns.map((place) => fields(place, "facing x y"))],
    rotations.map((turns) => Object.entries(turns).map(([turn, { to, kicks }]) => [turn, to, kicks])),
  ]),
  upTo(30).map((index) => rules.gravity(index + 1)),
  CLEARS.map((clear) => rules.points?.(clear, 2, 3)),
];

/** `moment` is what an action moves without an event, so that a kick counts even if later keys undo it. */
const FORMS = {
  mines: {
    game: mines,
    parse: parseMinesReplay,
    events: {
      opened: ({ opened, hit }) => [[...opened], [...hit]],
      marked: ({ mark }) => mark,
      refused: ({ reason }) => reason,
    },
    moment: ({ flags }) => flags,
    view: (view) => [[...view.cells], fields(view, "width height mines flags outcome timeMs start")],
    totals: ({ timeMs, flags }) => `${timeMs} ms, ${flags} flags`,
  },
  tetris: {
    game: tetris,
    parse: parseTetrisReplay,
    tables: tetrisTables,
    events: TETRIS_EVENTS,
    moment: ({ piece }) => pieceForm(piece),
    view: tetrisView,
    totals: ({ timeMs, tally }) => `${timeMs} ms, ${tally.pieces} pieces, ${tally.lines} lines, ${tally.score} points`,
  },
  versus: {
    game: versus,
    parse: parseVersusReplay,
    events: TETRIS_EVENTS,
    moment: ({ sides }) => sides.map(({ piece }) => pieceForm(piece)),
    view: ({ sides, wins }) => [sides.map(tetrisView), wins],
    totals: ({ sides, wins }) => `${wins.join(" to ")}, attack ${sides.map(({ tally }) => tally.attack).join(" and ")}`,
  },
};

FORMS.match = {
  game: match,
  parse: parseMatchReplay,
  events: {},
  moment: ({ boards, contest, setup }) =>
    boards.map((board) => FORMS[setup.terms.game].moment(contest.game.view(board))),
  view: ({ boards, contest, setup, seats, places }) => [
    boards.map((board) => FORMS[setup.terms.game].view(contest.game.view(board))),
    seats.map((seat) => fields(seat, "wins hasLeft credit")),
    places,
  ],
  totals: ({ time, places, seats }) => `${time} ms, places ${places}, wins ${seats.map(({ wins }) => wins)}`,
};

const FOLDER = new URL("samples/", import.meta.url);

const SAMPLES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".replay"))
  .flatMap((name) => {
    const text = readFileSync(new URL(name, FOLDER), "utf8");
    const [header] = text.split("\n");
    return header.includes('"minofield-replay"') ? [{ name, text, header: JSON.parse(header) }] : [];
  });

/** The totals of a game, and a digest of its whole course. */
function resultOf({ text, header }) {
  const form = FORMS[header.game];
  const { setup, actions, timeMs } = form.parse(text);
  const game = rulesOf(form.game, header);
  const hash = createHash("sha256");
  let state = game.start(setup);
  hash.update(JSON.stringify([form.tables?.(state)]));
  for (const { time, action } of [...actions, { time: timeMs }]) {
    const step = game.step(state, time, action);
    state = step.state;
    const known = step.events.filter(({ type }) => type in form.events);
    const events = known.map((event) => [event.type, event.side, form.events[event.type](event)]);
    hash.update(JSON.stringify([events, form.moment(game.view(state))]));
  }
  const view = game.view(state);
  hash.update(JSON.stringify(form.view(view)));
  return `${game.outcome(state)}, ${form.totals(view)}; ${hash.digest("hex").slice(0, 16)}`;
}

test.each(SAMPLES.map((sample) => [sample.name, sample]))("%s goes as it always has", (name, sample) => {
  const result = resultOf(sample);
  expect(FROZEN[name], `Freeze this sample: add "${name}": "${result}" to FROZEN`).toBeDefined();
  expect(result, ADVICE).toBe(FROZEN[name]);
});

test("no frozen sample has gone", () => {
  expect(SAMPLES.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(FROZEN)));
});

test.each(Object.keys(FORMS))("every version of the %s rules has a sample", (name) => {
  const versions = upTo(FORMS[name].game.rules).map((index) => index + 1);
  const sampled = SAMPLES.filter(({ header }) => header.game === name).map(({ header }) => header.rules);
  const missing = versions.filter((version) => !sampled.includes(version));
  expect(missing, "Record a game under each of these versions, put it in tests/samples, and freeze it").toEqual([]);
});
