import type { Fault } from "../../core/faults.ts";
import type { LongTasks, QuickTasks } from "./tasks.ts";

/** A long task gives one slice of its parts for each request. It is called off by asking for something else. */
export type Request =
  | { readonly type: "quick"; readonly name: keyof QuickTasks; readonly input: readonly unknown[] }
  | { readonly type: "long"; readonly name: keyof LongTasks; readonly input: readonly unknown[] }
  | { readonly type: "more" };

export type Answer =
  | { readonly type: "result"; readonly result: unknown }
  | { readonly type: "parts"; readonly parts: readonly unknown[]; readonly isLast: boolean }
  | { readonly type: "refused"; readonly fault: Fault; readonly places: readonly string[] }
  | { readonly type: "failed"; readonly message: string };

/** A thread. It is asked one thing at a time. */
export type Thread = (request: Request) => Promise<Answer>;
