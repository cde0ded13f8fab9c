import { useApp } from "../app.ts";

export function FriendsCard() {
  const app = useApp();
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    app.attempt(async () => (await import("../room/way-in.ts")).follow(app, `${form.get("link")}`, form.has("watch")));
  };
  return (
    <section class="card friends" aria-labelledby="friends">
      <h2 id="friends">Play with friends</h2>
      <div class="row">
        <a class="button primary" href="#/host/mines">
          Host Minesweeper
        </a>
        <a class="button primary" href="#/host/tetris">
          Host Tetris
        </a>
      </div>
      <form class="row" onSubmit={join}>
        <input
          type="text"
          name="link"
          aria-label="A room's link"
          placeholder="A room's link"
          required
          autocomplete="off"
        />
        <button type="submit">Join</button>
        <button type="submit" name="watch">
          Watch
        </button>
      </form>
    </section>
  );
}
