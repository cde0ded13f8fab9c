// Bounds that several parts share. docs/rooms.md and docs/serving.md state them, and say what happens at each.

export const ROOM_LIMITS = {
  seats: 8,
  /** Players and spectators together. */
  members: 40,
  nameLength: 16,
  chatLength: 120,
  /** The rounds that it takes to win. */
  rounds: 9,
  roundMs: 30 * 60_000,
  /** The entries of one match's log: an hour of eight fast players. */
  entries: 300_000,
  /** Of a Minesweeper board, which the server has to deal without a guess. */
  sides: [8, 50],
  density: 0.25,
  /** How long a seat is kept for a player whose link is down. */
  holdMs: 30_000,
  /** A room ends when nobody has done anything in it, or been in it, for this long. */
  idleMs: 30 * 60_000,
  emptyMs: 10 * 60_000,
} as const;

export const SERVER_LIMITS = {
  rooms: 1000,
  connections: 4000,
  bots: 100,
  /** From one address that is not this machine's. */
  roomsEach: 10,
  connectionsEach: 200,
} as const;

export const FRAME_LIMITS = {
  /** The bytes of a frame to the server, and the messages in it. */
  upBytes: 32_768,
  messages: 50,
  /** The bytes of a frame to a client, and the entries in it. */
  downBytes: 262_144,
  entries: 250,
} as const;

/** The server speaks at least this often, and a client answers. */
export const BEAT_MS = 500;
/** A link that has been silent for this long is taken for dead. */
export const SILENCE_MS = 4000;
/** How long the other end is given to agree that a connection is closed. */
export const CLOSE_MS = 1000;
