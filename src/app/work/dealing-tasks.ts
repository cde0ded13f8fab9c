import { actionsFor, seededBoard } from "../../mines/solver/dealing/dealer.ts";

/** Does nothing, so that a thread can be started before it is needed. */
function wake(): void {}

/** All that a browser must fetch before a no-guess game can begin. */
export const DEALING_TASKS = { quick: { actionsFor, seededBoard, wake }, long: {} };
