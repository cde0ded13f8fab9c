import { InputError, messageOf } from "../../core/errors.ts";
import { capitalise } from "../../core/text.ts";
import type { Page } from "../router.ts";
import { Layout } from "../ui/layout.tsx";

/** How browsers say that a part of the app could not be fetched. */
const NOT_FETCHED = /dynamically imported module|module script|style sheet/;

/** How an option is given here, where that is not by its name in an address. */
const SPELLINGS: Record<string, string> = { mines: 'a line such as "10 mines" above it', start: "fumen" };

export function wordError(error: unknown): string {
  if (!(error instanceof InputError)) {
    return NOT_FETCHED.test(messageOf(error))
      ? "A part of Minofield could not be loaded. Check your connection, and reload the page."
      : `A fault in the program stopped that: ${messageOf(error)}`;
  }
  const message = error.describe(
    (option, value) => SPELLINGS[option] ?? (value ? `${option}=${value}` : `"${option}"`),
  );
  return (error.places.length > 0 ? message : capitalise(message)).replace(/(?<![.?])$/, ".");
}

export function problemPage(error: unknown): Page {
  const title = "Cannot open that";
  return {
    title,
    view: () => (
      <Layout title={title}>
        <section class="card notice">
          <p role="alert">{wordError(error)}</p>
          <a class="button primary" href="#/">
            All games
          </a>
        </section>
      </Layout>
    ),
  };
}
