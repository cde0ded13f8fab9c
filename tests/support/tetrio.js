// Files laid out as TETR.IO's, of games that our own bot plays. Real ones are not ours to keep; tests/oracle has those.
import { think } from "../../src/tetris/bot/bot.ts";
import { targetOf } from "../../src/tetris/bot/hands.ts";
import { situationOf } from "../../src/tetris/bot/situation.ts";
import { tetris } from "../../src/tetris/game.ts";
import { Routes } from "../../src/tetris/moves/routes.ts";
import { setupIn } from "../../src/tetris/tetrio/options.ts";
import { timeOfFrame } from "../../src/tetris/timing/subframes.ts";

export const PLAYED = "2026-03-01T12:00:00.000Z";
export const HANDLING = { das: 10, arr: 2, dcd: 0, sdf: 41, safelock: true, cancel: false, may20g: false };

export const ROOM = { version: 19, hasgarbage: true, allow180: true, nolockout: true, b2bchaining: true };
export const LEAGUE = {
  ...ROOM,
  b2bchaining: false,
  spinbonuses: "all-mini+",
  b2bcharging: true,
  b2bcharge_base: 3,
  allclear_garbage: 5,
  allclear_b2b: 1,
  garbagespecialbonus: true,
  openerphase: 14,
  gmargin: 7200,
  gincrease: 0.0035,
  garbagemargin: 10_800,
  garbageincrease: 0.008,
};
export const SPRINT = { version: 19, allow180: true, no_szo: true, objective_type: "lines", objective_count: 40 };

const KEYS = {
  left: "moveLeft",
  right: "moveRight",
  cw: "rotateCW",
  ccw: "rotateCCW",
  flip: "rotate180",
  floor: "softDrop",
};

export const setupWith = (options, playedAt = Date.parse(PLAYED)) =>
  setupIn({ playedAt }, { options: { seed: 1, handling: HANDLING, ...options } });

class Side {
  events = [{ frame: 0, type: "start", data: {} }];
  attacks = 0;
  seen = 0;

  constructor(username, gameid, options, level) {
    Object.assign(this, { username, gameid, level, options: { handling: HANDLING, gameid, username, ...options } });
    this.state = tetris.start(setupWith(this.options));
  }

  get isOn() {
    return this.state.outcome === "unfinished";
  }

  /** Gives the lines of each attack that it sent. */
  step(frame, subframe, action) {
    const { state, events } = tetris.step(this.state, timeOfFrame(frame, subframe), action);
    this.state = state;
    return events.flatMap(({ type, lines }) => (type === "sent" ? lines : []));
  }

  #nextButton() {
    const { state } = this;
    if (this.planned !== state.field) this.choice = think(situationOf(state), this.level).choice;
    this.planned = state.field;
    if (!this.choice) return "hardDrop";
    if (this.choice.piece !== state.piece.shape.name && !state.holdUsed) return "hold";
    if (state.spin !== "none" && ["x", "y", "facing"].every((key) => state.piece[key] === this.choice[key]))
      return "hardDrop";
    const routes = new Routes(state.field, state.piece, Object.keys(KEYS));
    return routes.to(targetOf(state, this.choice), this.choice.spin)?.[0] ?? "hardDrop";
  }

  press(frame) {
    const sent = this.step(frame, 0.2);
    if (!this.isOn) return sent;
    const name = this.#nextButton();
    const [key, button] = [KEYS[name] ?? name, name === "floor" ? "softDrop" : name];
    this.events.push({ frame, type: "keydown", data: { key, subframe: 0.2 } });
    this.events.push({ frame, type: "keyup", data: { key, subframe: 0.7 } });
    return [
      ...sent,
      ...this.step(frame, 0.2, { type: "press", button }),
      ...this.step(frame, 0.7, { type: "release", button }),
    ];
  }

  receive(frame, rival, amt) {
    this.seen = ++rival.attacks;
    const data = {
      type: "garbage",
      amt,
      gameid: rival.gameid,
      iid: this.seen,
      cid: this.seen,
      ackiid: this.attacks,
      size: 1,
    };
    for (const type of ["interaction", "interaction_confirm"])
      this.events.push({ frame, type: "ige", data: { type, data } });
    this.step(frame, 0, { type: "garbage", lines: amt, waitMs: timeOfFrame(frame + 20) - timeOfFrame(frame) });
  }

  replay(frames, gameoverreason) {
    this.step(frames, 0);
    const { tally, sent } = this.state;
    const garbage = { attack: tally.attack, sent, cleared: tally.dug };
    const stats = { piecesplaced: tally.pieces, lines: tally.lines, score: tally.score, garbage };
    const events = [...this.events, { frame: frames - 1, type: "end", data: {} }];
    return { frames, events, options: this.options, results: { stats, gameoverreason } };
  }
}

const STRONG = { width: 6, depth: 4, attacks: true };
const WEAK = { width: 1, depth: 1, attacks: false, slips: 10 };

function round(options, levels, mostFrames, turnFrames) {
  const sides = ["ada", "bob"].map((name, seat) => new Side(name, seat + 1, options, levels[seat]));
  for (const side of sides)
    side.events.push({ frame: 0, type: "ige", data: { type: "target", data: { targets: [3 - side.gameid] } } });
  let frame = 0;
  for (let turn = 0; frame < mostFrames && sides.every(({ isOn }) => isOn); turn++) {
    const [side, rival] = [sides[turn % 2], sides[1 - (turn % 2)]];
    for (const lines of side.press(frame)) rival.receive(frame + 1, side, lines);
    frame += turnFrames;
  }
  const winner = sides.find(({ isOn }) => isOn);
  return sides.map((side) => ({
    username: side.username,
    alive: side === winner,
    replay: side.replay(frame, side === winner ? "winner" : "topout"),
  }));
}

/** `winners` has a seat for each round, which plays the better. */
export function ttrm({
  options = LEAGUE,
  winners = [0, 1, 0],
  seed = 1000,
  levels,
  mostFrames = 3000,
  turnFrames = 3,
} = {}) {
  const rounds = winners.map((winner, at) =>
    round(
      { ...options, seed: seed + 77_777 * at },
      levels ?? (winner === 0 ? [STRONG, WEAK] : [WEAK, STRONG]),
      mostFrames,
      turnFrames,
    ),
  );
  return {
    id: null,
    gamemode: options === LEAGUE ? "league" : null,
    ts: PLAYED,
    users: [],
    replay: { rounds },
    version: 1,
  };
}

export function ttr({ options = SPRINT, gamemode = "40l" } = {}) {
  const side = new Side("ada", 1, { ...options, seed: 4242 }, { ...STRONG, attacks: false });
  let frame = 0;
  for (; side.isOn; frame += 4) side.press(frame);
  return { gamemode, ts: PLAYED, users: [{ username: "ada" }], replay: side.replay(frame, "clear"), version: 1 };
}

/** A solo game as it was laid out until 2024. */
export function inOldLayout({ gamemode, ts, replay: { frames, events, options, results } }) {
  const start = { frame: 0, type: "full", data: { options: { ...options, version: 15 } } };
  const end = {
    frame: frames - 1,
    type: "end",
    data: { reason: results.gameoverreason, export: { stats: results.stats } },
  };
  return {
    user: { username: "ADA" },
    ts,
    gametype: gamemode,
    data: { frames, events: [start, ...events.slice(0, -1), end] },
  };
}
