import type { Focus, TetrisSetup } from "../../../tetris/state.ts";
import type { Services } from "../../services.ts";
import { Analyses } from "../analyses.ts";
import { insightsOf } from "../insights.ts";
import { tetrisSubject } from "./subject.ts";

/** The pieces and columns that cost the player most, in the games that have been analysed. It waits for no others. */
export async function finesseFocus(services: Services): Promise<Pick<TetrisSetup, "focus">> {
  const { facets = {} } = insightsOf(tetrisSubject, (await Analyses.load(services, tetrisSubject)).games);
  const weak = (facet: string) => facets[facet].filter(({ isWeak }) => isWeak).map(({ name }) => name);
  const focus: Focus = { pieces: weak("pieces").join(""), columns: weak("columns").map((name) => Number(name) - 1) };
  return focus.pieces || focus.columns.length > 0 ? { focus } : {};
}
