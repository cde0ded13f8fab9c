import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dailySeed } from "../../app/games/daily.ts";
import { minesSetup } from "../../app/games/mines-choice.ts";
import { DAILY_MINES, streakOn } from "../../app/games/streak.ts";
import { TETRIS_CHOICES } from "../../app/games/tetris-choices.ts";
import { statisticsOrNone } from "../../app/store/journal.ts";
import type { Statistics } from "../../app/store/statistics.ts";
import { isNewcomer, skipCourse } from "../../app/train/newcomer.ts";
import { wordStreak } from "../../app/words/standing.ts";
import { formatResult } from "../../core/summary.ts";
import { capitalise } from "../../core/text.ts";
import { modeOf as minesMode } from "../../mines/mode.ts";
import { LONGEST_SIDE, PRESETS, parseSize } from "../../mines/size.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import { type App, useApp } from "../app.ts";
import type { Page } from "../router.ts";
import { addressOf } from "../tetris/address.ts";
import { Button } from "../ui/button.tsx";
import { Layout } from "../ui/layout.tsx";
import { OptionField } from "../ui/option-field.tsx";
import { Art } from "./art.tsx";
import { OpenButton } from "./files.tsx";
import { FriendsCard } from "./friends.tsx";

declare const MINOFIELD_VERSION: string;

const SIDE_BY_SIDE = 850;
const NES_LEVELS = [5, 9, 12, 15, 18, 19, 29];
const PRESSURES = [0, 15, 30, 60];
const MAIN_MODES = ["sprint", "marathon", "ultra", "dig", "zen", "nes"];

const nameOf = (choice: string) =>
  capitalise(
    choice
      .replace("nes", (word) => (choice.startsWith(word) ? "NES" : word))
      .replace("tspin", "T-spin")
      .replace(/(?<!T)-/, " "),
  );

interface TileProps {
  readonly to: string;
  readonly name: string;
  readonly about: string;
  readonly best?: string;
}

function Tile({ to, name, about, best }: TileProps) {
  return (
    <a class="tile" href={`#/${to}`}>
      <b>{name}</b> <span class="dim">{about}</span> {best && <span class="proud">★ {best}</span>}
    </a>
  );
}

interface LinksProps {
  readonly heading: string;
  /** For a screen reader, where both games have the heading. */
  readonly label?: string;
  readonly links: readonly (readonly [name: string, to: string])[];
}

function Links({ heading, label = heading, links }: LinksProps) {
  return (
    <div class="links">
      <h3>{heading}</h3>
      <div class="row">
        {links.map(([name, to]) => (
          <a key={to} class="button" href={`#/${to}`} aria-label={`${label}: ${name}`}>
            {name}
          </a>
        ))}
      </div>
    </div>
  );
}

/** Folded away where the cards stand one above the other, so that both games are in sight. */
function More({ label, children }: { label: string; children: ComponentChildren }) {
  const [isOpenAtFirst] = useState(innerWidth >= SIDE_BY_SIDE);
  return (
    <details class="more" open={isOpenAtFirst}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}

function bestOf(statistics: Statistics, game: string, mode: string): string | undefined {
  const figures = statistics.of({ game, mode });
  return figures?.best ? formatResult(figures.unit, figures.best.result) : undefined;
}

function CustomBoard() {
  const app = useApp();
  const [size, setSize] = useState<Record<string, number>>({ ...parseSize(app.settings.get("web.custom_board")) });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    app.attempt(() => {
      app.settings.change("web.custom_board", `${size.width}x${size.height}/${size.mines}`);
      app.router.go(`mines/${app.settings.get("web.custom_board")}`);
    });
  };
  const field = (name: string, label: string, min: number, max: number) => (
    <label>
      {label}
      <input
        type="number"
        required
        {...{ min, max }}
        defaultValue={size[name]}
        onInput={({ currentTarget }) => setSize({ ...size, [name]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  return (
    <form class="links" onSubmit={submit}>
      <h3>Custom</h3>
      <div class="row sizes">
        {field("width", "Columns", 1, LONGEST_SIDE)}
        {field("height", "Rows", 1, LONGEST_SIDE)}
        {field("mines", "Mines", 0, (size.width * size.height || 1) - 1)}
        <button type="submit">Play</button>
      </div>
    </form>
  );
}

function MinesCard({ statistics }: { statistics: Statistics }) {
  const { settings, host } = useApp();
  const presets = Object.entries(PRESETS);
  const streak = streakOn(statistics, DAILY_MINES, dailySeed(host));
  return (
    <section class="card game-card" aria-labelledby="mines">
      <Art game="mines" />
      <h2 id="mines">Minesweeper</h2>
      <div class="tiles">
        {presets.map(([name, size]) => (
          <Tile
            key={name}
            to={`mines/${name}`}
            name={nameOf(name)}
            about={`${size.width} × ${size.height}, ${size.mines} mines`}
            best={bestOf(statistics, "mines", minesMode(minesSetup(settings, { size })))}
          />
        ))}
      </div>

      <Links
        heading="Daily"
        links={[
          ...presets.map(([name]) => [nameOf(name), `mines/${name}?daily&no-guess`] as const),
          [streak > 0 ? `★ ${wordStreak(streak)}` : "Calendar", "daily"],
        ]}
      />
      <Links
        heading="Train"
        label="Train Minesweeper"
        links={[
          ["Today", "train/mines/today"],
          ["Rush", "train/mines/rush"],
          ["Insights", "insights"],
          ["Lessons and drills", "train"],
        ]}
      />
      <More label="No guessing, custom boards and more">
        <CustomBoard />
        <OptionField name="mines.no_guess" />
        <OptionField name="mines.fair" />
        <OptionField name="mines.first_click" />
        <Links heading="Watch" links={[["The solver", "solver/expert"]]} />
      </More>
    </section>
  );
}

const WATCHED = [
  ["marathon", ""],
  ["dig", "?lines=100"],
  ["nes", ""],
];

function TetrisCard({ statistics }: { statistics: Statistics }) {
  const choices = Object.entries(TETRIS_CHOICES).filter(([name]) => !MAIN_MODES.includes(name));
  const isTraining = ({ mode }: { mode: string }) => ["opener", "drill", "finesse"].includes(mode);
  const linksTo = (chosen: typeof choices) =>
    chosen.map(([name, setup]) => [nameOf(name), name === "custom" ? name : addressOf(setup)] as const);
  return (
    <section class="card game-card" aria-labelledby="tetris">
      <Art game="tetris" />
      <h2 id="tetris">Tetris</h2>
      <div class="tiles">
        {MAIN_MODES.map((mode) => (
          <Tile
            key={mode}
            to={`tetris/${mode}`}
            name={nameOf(mode)}
            about={modeNamed(mode).about}
            best={bestOf(statistics, "tetris", mode)}
          />
        ))}
      </div>
      <Links
        heading="Versus bot"
        links={BOT_LEVELS.map((_, at) => [`${at + 1}`, `tetris/versus?level=${at + 1}&rules=guideline`])}
      />
      <Links
        heading="League bot"
        links={BOT_LEVELS.map((_, at) => [`${at + 1}`, `tetris/versus?level=${at + 1}&rules=league`])}
      />
      <Links
        heading="Survival"
        links={PRESSURES.map((lines) => [lines ? `${lines}/min` : "Rising", `tetris/survival?pressure=${lines}`])}
      />
      <Links heading="Daily" links={MAIN_MODES.map((mode) => [nameOf(mode), `tetris/${mode}?daily`])} />
      <Links
        heading="Train"
        label="Train Tetris"
        links={[
          ["Puzzles", "train/tetris"],
          ["Openers", "openers"],
          ["Insights", "insights/tetris"],
          ["Editor", "editor"],
        ]}
      />
      <More label="Drills, two players and more">
        <Links heading="Drills" links={linksTo(choices.filter(([, setup]) => isTraining(setup)))} />
        <Links heading="NES level" links={NES_LEVELS.map((level) => [`${level}`, `tetris/nes?level=${level}`])} />
        <Links
          heading="More"
          links={[
            ...linksTo(choices.filter(([, setup]) => !isTraining(setup))),
            ["Two players", "tetris/versus?two-players"],
          ]}
        />
        <OptionField name="tetris.bot_pace" />
        <Links
          heading="Watch"
          label="Watch the bot"
          links={WATCHED.map(([mode, options]) => [nameOf(mode), `bot/${mode}${options}`])}
        />
      </More>
    </section>
  );
}

function CourseOffer() {
  const app = useApp();
  const skip = () => app.attempt(() => skipCourse(app).then(() => app.router.reload()));
  return (
    <section class="card unfinished" aria-label="The course">
      <div class="row">
        <p>
          <b>New to Minesweeper?</b>{" "}
          <span class="dim">A short course on real boards, from the rules to the patterns.</span>
        </p>
        <a class="button primary" href="#/train/mines/course">
          Learn
        </a>
        <Button label="Skip" onClick={skip} />
      </div>
    </section>
  );
}

export async function homePage(app: App): Promise<Page> {
  const statistics = await app.archive.use(statisticsOrNone);
  const saves = (await app.archive.saves().catch(() => [])).length;
  const isNew = await isNewcomer(app, statistics, saves);
  const unfinished = saves > 0 ? await (await import("./unfinished.tsx")).unfinishedGames(app) : undefined;
  // On a phone the games come first.
  const isWide = innerWidth >= SIDE_BY_SIDE;
  return {
    title: "Minofield",
    view: () => (
      <Layout title="Minofield" tools={<OpenButton kind="tool" label="Open" />}>
        {unfinished?.()}
        {isNew && <CourseOffer />}
        {isWide && <FriendsCard />}
        <div class="columns">
          <MinesCard statistics={statistics} />
          <TetrisCard statistics={statistics} />
        </div>
        {!isWide && <FriendsCard />}
        <p class="dim small-print">
          Drop or paste a replay, a board, a fumen, a link or a backup anywhere to open it. Nothing leaves this browser
          unless you enter a room.
          <br />
          Minofield {MINOFIELD_VERSION} is not affiliated with the owners of the Tetris trademark.
        </p>
      </Layout>
    ),
  };
}
