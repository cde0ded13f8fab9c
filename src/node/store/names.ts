// Where games are, in the data folder.
import type { Entry } from "../../app/store/entry.ts";
import type { Aid } from "../../core/record/replay.ts";

export const HISTORY_FILE = "history.jsonl";
export const SAVES = "saves";

export const saveName = (id: string): string => `${SAVES}/${id}.replay`;

/** An empty file beside a save, which says that the game has had this help. */
export const markName = (id: string, aid: Aid): string => `${SAVES}/${id}.${aid}`;

export const replayName = ({ id, at }: Entry): string => `replays/${at.slice(0, 7)}/${id}.replay`;
