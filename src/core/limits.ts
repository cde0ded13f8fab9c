/** Bounds on everything that is read. A game stops recording before it passes one, so every replay can be opened. */
export const LIMITS = {
  fileBytes: 32 * 2 ** 20,
  actions: 1_000_000,
  timeMs: 1000 * 3_600_000,
  seedLength: 200,
} as const;

export const TOO_LARGE = `the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`;
