// One seeded match over bad links, and all that has to be true of it afterwards.
import { pick, randomStream } from "../../../src/core/random.ts";
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { formatReplay } from "../../../src/core/record/replay.ts";
import { cellAt } from "../../../src/mines/grid.ts";
import { Mark } from "../../../src/mines/position.ts";
import { match } from "../../../src/net/match/game.ts";
import { rankingOf } from "../../../src/net/match/ranking.ts";
import { chosenIn, parseMatchReplay } from "../../../src/net/match/replay.ts";
import { think } from "../../../src/tetris/bot/bot.ts";
import { keysTo } from "../../../src/tetris/bot/hands.ts";
import { situationOf } from "../../../src/tetris/bot/situation.ts";
import { RACE, VERSUS, World } from "./world.js";

const STRENGTH = { width: 4, depth: 3, attacks: true };
const TERMS = [
  VERSUS,
  VERSUS,
  VERSUS,
  VERSUS,
  { ...VERSUS, rounds: 2 },
  { ...VERSUS, mode: "dig" },
  RACE,
  { ...RACE, together: true },
];

/** Plays well for a number of pieces, and then piles them up, leaning on a key as it does. */
function* tetrisMoves(game, random) {
  for (let left = 20 + random.below(40); ; left--) {
    while (!game.state.piece) yield undefined;
    const choice = left > 0 && think(situationOf(game.state), STRENGTH).choice;
    if (!choice)
      yield* [{ type: "press", button: "left" }, undefined, undefined, undefined, { type: "release", button: "left" }];
    for (const button of (choice && keysTo(game.state, choice)) || ["hardDrop"]) yield { type: "tap", button };
  }
}

/** Knows where the mines are, flags some, and now and then opens one. */
function* minesMoves(game, random) {
  for (;;) {
    const { cells, ground, setup } = game.state;
    const index = pick(
      [...cells.keys()].filter((at) => cells[at] === Mark.hidden),
      random,
    );
    yield { type: ground.layout[index] && random.below(25) > 0 ? "flag" : "open", cell: cellAt(setup, index) };
    for (let pause = random.below(12); pause > 0; pause--) yield undefined;
  }
}

/** Keeps, by round, every move that the player saw take effect. */
function sitAt(world, seat, random) {
  let turn;
  const step = () => {
    const game = seat.client.own;
    game?.sync();
    if (game?.isLive) {
      const { state } = game.match;
      if (turn?.game !== game)
        turn = { game, moves: (state.setup.terms.game === "mines" ? minesMoves : tetrisMoves)(game, random) };
      const action = turn.moves.next().value;
      if (action) game.act(action);
    }
    world.after(20 + random.below(50), step);
  };
  step();
}

function listenTo(seat) {
  const { client } = seat;
  client.onPlayed = ({ action }) => {
    const game = client.own;
    if (!action || action.seat !== game?.seat) return;
    const { contest, round } = game.match.state;
    seat.played.push({ round, time: contest.timeOf(game.state), move: action.move });
  };
}

/** Every second or two, something goes wrong somewhere. */
function harass(world, seats, random, counts) {
  const strike = () => {
    const seat = pick(seats, random);
    const { link } = seat.client;
    const harms = {
      stalls: () => Object.assign(link, { stalledUntil: world.time + 200 + random.below(3000) }),
      drops: () => link.cut(),
      silentDrops: () => link.cut({ silent: true }),
      outages() {
        link.isDown = true;
        link.cut();
        world.after(random.below(6000), () => Object.assign(link, { isDown: false }));
      },
      reloads() {
        const ticket = structuredClone(seat.client.ticket);
        seat.client.close();
        seat.client = world.client(seat.name, { link, ticket, watches: seat.watches });
        listenTo(seat);
      },
      serverKills() {
        world.killServer();
        world.startServer();
      },
      secondServers: () => world.startServer(),
    };
    const name = pick(Object.keys(harms).slice(0, world.logs ? undefined : -2), random);
    // One harm at a time to each, so that nobody is away for as long as a seat is held.
    if (seat.client.isCurrent && seats.every(({ client }) => client.isCurrent || !/erver/.test(name))) {
      harms[name]();
      counts[name] = (counts[name] ?? 0) + 1;
    }
    stop = world.after(500 + random.below(2500), strike);
  };
  let stop = world.after(0, strike);
  return () => stop();
}

/** A seat's game in a round, run again by itself: its moves, and the lines that it sent and took in. */
function gameOf(replay, round, player) {
  const { game, replay: own } = chosenIn(replay, { round, player });
  let [state, sent] = [game.start(own.setup), 0];
  for (const { time, action } of [...own.actions, { time: own.timeMs }]) {
    const step = game.step(state, time, action);
    state = step.state;
    for (const event of step.events) sent += event.type === "sent" ? event.lines : 0;
  }
  const arrived = own.actions.reduce((sum, { action }) => sum + (action.type === "garbage" ? action.lines : 0), 0);
  return { state, sent, arrived };
}

/** A key may be missing only if it came after the round was decided, from a player who was still in. */
function lostKeys(replay, rounds, { name, played }, seat) {
  return rounds.flatMap(({ state, from, to }) => {
    const { contest, round, roundStart } = state;
    const logged = replay.actions
      .slice(from, to)
      .filter(({ action }) => action.type === "move" && action.seat === seat);
    const own = played.filter((move) => move.round === round);
    const spell = (time, move) => (contest.isShared ? move : `${time} ${move}`);
    const wrong = logged.findIndex(
      ({ time, action }, at) => spell(time - roundStart, action.move) !== spell(own[at]?.time, own[at]?.move),
    );
    if (wrong >= 0) return `round ${round}: move ${wrong} of ${name} is not the one that was played`;
    const isOver = (board) => contest.game.outcome(board) !== "unfinished";
    const decided = Math.max(0, ...state.boards.filter(isOver).map(contest.timeOf));
    const missing = own[logged.length];
    const isExcused = contest.isShared || (!isOver(state.boards[seat]) && missing?.time >= decided);
    return missing && !isExcused ? `round ${round}: ${name} lost the moves from ${missing.time} on` : [];
  });
}

/**
 * From the whole log, as a spectator who comes at the end is sent it. Each line that is sent cancels one, or is owed,
 * and stays so until it arrives.
 */
function auditGarbage(room, audit) {
  const apply = room.apply.bind(room);
  room.apply = (entry) => {
    const before = [...room.match.garbage.owed];
    const played = apply(entry);
    if (entry.type !== "move" || !played) return played;
    const { state, garbage } = room.match;
    const seat = room.match.seatOf(entry.who);
    const sent = played.events.reduce((sum, { event }) => sum + (event.type === "sent" ? event.lines : 0), 0);
    const arrived = Number(/^garbage (\d+)/.exec(played.action?.move)?.[1] ?? 0);
    const crossed = Math.min(sent, before[seat]);
    const hasRival = state.boards.some((board, other) => other !== seat && board.outcome === "unfinished");
    const gained = garbage.owed.reduce((sum, lines, other) => sum + (other === seat ? 0 : lines - before[other]), 0);
    if (gained !== (hasRival ? sent - crossed : 0) || garbage.owed[seat] !== before[seat] - crossed - arrived)
      audit.faults.push(`the garbage does not add up at ${JSON.stringify(entry)}`);
    Object.assign(audit, {
      sent: audit.sent + sent,
      arrived: audit.arrived + arrived,
      crossed: audit.crossed + crossed,
    });
    return played;
  };
}

export async function runTrial(seed) {
  const random = randomStream(seed, "trial");
  const world = new World({ seed, isShared: random.below(3) === 0 });
  const terms = pick(TERMS, random);
  const players = pick([2, 2, 2, 2, 3, 3, 4, 8], random);
  const seats = [];
  for (const name of [..."abcdefgh".slice(0, players), "watcher"]) {
    const link = world.link({ delayMs: 5 + random.below(200), jitterMs: random.below(150) });
    const handling = { das: 40 + random.below(120), arr: random.below(40), softDrop: 20 };
    const watches = name === "watcher";
    const seat = {
      name,
      watches,
      played: [],
      client: world.client(name, { terms, startsAt: players, link, handling, watches }),
    };
    await world.until(() => seat.client.isCurrent);
    seats.push(seat);
    listenTo(seat);
    sitAt(world, seat, random);
  }
  const counts = {};
  const calm = harass(world, seats, random, counts);
  await world.until(() => seats.some(({ client }) => client.room?.match?.state.isClosed));
  calm();
  const late = world.client("late", { watches: true });
  const audit = { sent: 0, arrived: 0, crossed: 0, faults: [] };
  let room;
  Object.defineProperty(late, "room", {
    get: () => room,
    set(next) {
      room = next;
      if (room.match) auditGarbage(room, audit);
    },
  });
  const clients = () => [late, ...seats.map(({ client }) => client)];
  await world.until(() =>
    clients().every((client) => client.parting || (client.isCurrent && client.room.match.state.isClosed)),
  );

  const faults = [
    ...audit.faults,
    ...world.reports.map(String),
    ...clients().flatMap(({ parting }) => parting?.type ?? []),
  ];
  if (faults.length > 0) return { faults, counts };
  const texts = new Set(clients().map((client) => formatReplay(match, client.room.match.toReplay())));
  if (texts.size > 1) faults.push("the replays differ");
  const replay = parseMatchReplay([...texts][0]);
  const again = Playthrough.from(match, replay);
  const course = ({ boards, seats, places }) => JSON.stringify([boards, seats, places]);
  const told = world.room.match.state;
  if (course(again.state) !== course(told)) faults.push("the replay does not end as the server's match did");
  if (clients().some(({ room }) => course(room.match.state) !== course(told)))
    faults.push("a client disagrees with the server");
  if (rankingOf(told).some(({ left }) => left)) faults.push("somebody was put out");

  const marks = (type) => replay.actions.flatMap(({ action }, at) => (action.type === type ? at : []));
  const rounds = marks("end").map((to, round) => ({
    from: marks("round")[round],
    to,
    state: again.after(to + 1).state,
  }));
  const playing = seats.slice(0, -1);
  faults.push(...playing.flatMap((seat, at) => lostKeys(replay, rounds, seat, at)));
  const games = rounds.flatMap(({ state }) => playing.map(({ name }) => gameOf(replay, state.round, name)));
  const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
  if (total("arrived") !== audit.arrived || total("sent") < audit.sent)
    faults.push("the games took other garbage than the log gave");
  const keys = replay.actions.length;
  return { faults, counts: { ...counts, keys, sent: audit.sent, arrived: audit.arrived, crossed: audit.crossed } };
}
