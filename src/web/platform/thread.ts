import type { Thread } from "../../app/work/messages.ts";
import type { LongTasks, QuickTasks } from "../../app/work/tasks.ts";

type Role = "dealer" | "solver" | "planner" | "bot" | "reader" | "trainer" | "tutor";

declare const WORKER_FILES: Record<Role, string>;

/** Each kind of work has a worker of its own, so that a player fetches only the code that they use. */
const ROLES: Record<keyof QuickTasks | keyof LongTasks, Role> = {
  actionsFor: "dealer",
  adviceFor: "solver",
  analyse: "solver",
  chances: "solver",
  countWins: "solver",
  fittingLayout: "solver",
  judgeMoves: "solver",
  seededBoard: "dealer",
  wake: "dealer",
  efficiencyOf: "planner",
  shortestWay: "planner",
  advise: "bot",
  clearsFor: "bot",
  clearsOf: "bot",
  failuresAmong: "bot",
  judgePlacements: "bot",
  think: "bot",
  readGame: "reader",
  answersTo: "trainer",
  digestMines: "trainer",
  findingOn: "trainer",
  generateProblem: "trainer",
  markAnswer: "trainer",
  minesProblems: "trainer",
  solutionOf: "trainer",
  digestTetris: "tutor",
  generateTask: "tutor",
  tetrisProblems: "tutor",
};

/** A worker that fails, as one does that cannot be fetched, is started afresh for the next request. */
export function startThread(): Thread {
  const workers = new Map<Role, Worker>();
  let role: Role = "solver";
  return (request) =>
    new Promise((resolve) => {
      if (request.type !== "more") role = ROLES[request.name];
      const worker = workers.get(role) ?? new Worker(WORKER_FILES[role]);
      workers.set(role, worker);
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => {
        worker.terminate();
        workers.delete(role);
        resolve({ type: "failed", message: `the ${role} could not be started` });
      };
      worker.postMessage(request);
    });
}
