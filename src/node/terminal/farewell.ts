import { type Services, tidySaves } from "../../app/services.ts";
import { wordNotice } from "../../app/words/notices.ts";

/** For a program that leaves a saved game: tidies the earlier ones, and gives the lines to leave on the terminal. */
export async function savedLines(services: Services): Promise<string> {
  const count = await tidySaves(services);
  const tidied = count > 0 ? `${wordNotice({ type: "tidied", count })}\n` : "";
  return `${wordNotice({ type: "saved" })}\n${tidied}`;
}
