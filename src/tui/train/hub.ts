// The list of ways to train.
import type { Opening } from "../../app/controller.ts";
import type { Plan } from "../../app/train/plans.ts";
import { titleOf } from "../../app/train/subject.ts";
import { SUBJECTS } from "../../app/train/subjects.ts";
import { Trainer } from "../../app/train/trainer.ts";
import { THEME_PUZZLES } from "../../app/train/workout.ts";
import { wordAdvice } from "../../app/words/insights.ts";
import { offersOf, planTitle, wordAnalysing, wordForm } from "../../app/words/training.ts";
import type { App, Screen } from "../screen.ts";
import { ListScreen } from "../screens/list-screen.ts";
import { styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { InsightsScreen } from "./insights.ts";
import { EXTRAS, workoutFor } from "./routes.ts";

interface Row {
  readonly label: string;
  readonly status: string;
  readonly about: string;
  open(): Promise<Screen | Opening> | Screen;
}

function rowsScreen(app: App, trainer: Trainer, title: string, rows: () => Row[], close?: () => void): Screen {
  return new ListScreen(app, {
    title,
    prompts: ["menu.choose"],
    detailRows: 3,
    length: () => rows().length,
    row: (index) => [[rows()[index].label.padEnd(24)], [rows()[index].status, Ink.dim]],
    details(index, width) {
      const { analysing } = trainer.scene;
      return [
        ...styledLines(rows()[index].about, width, Ink.dim),
        ...styledLines(analysing ? wordAnalysing(analysing) : "", width, Ink.gold),
      ];
    },
    perform: (command, index) => command === "menu.choose" && app.open(async () => rows()[index].open()),
    refresh: () => app.open(async () => void (await trainer.refresh())),
    close,
  });
}

export async function hubScreen(app: App, game: string): Promise<Screen> {
  const subject = SUBJECTS[game];
  const trainer = await Trainer.open(app, subject);
  trainer.subscribe((news) => app.hear(news));
  const starting = (plan: Plan) => () => workoutFor(app, game, plan);
  const lessons = () =>
    subject.lessons.map(({ name, title }) => ({
      label: title,
      status: trainer.scene.lessonsDone.has(name) ? "done" : "",
      about: "",
      open: starting({ type: "course", from: name }),
    }));
  const rows = (): Row[] => {
    const { insights, forms } = trainer.scene;
    const advised = insights.findings.map(({ theme }) => titleOf(subject, theme)).join(", ");
    return [
      ...offersOf(subject, trainer.scene).map(({ plan, ...words }) => ({
        label: planTitle(subject, plan),
        ...words,
        open: starting(plan),
      })),
      ...(subject.extras ?? []).map(({ name, title, about }) => ({
        label: title,
        status: "",
        about,
        open: () => EXTRAS[name](app),
      })),
      {
        label: "Insights",
        status: advised,
        about: `${wordAdvice(subject, insights)} ${advised}`,
        open: () => new InsightsScreen(app, trainer),
      },
      {
        label: "Lessons",
        status: "",
        about: "Take any lesson of the course.",
        open: () => rowsScreen(app, trainer, "Lessons", lessons),
      },
      ...forms.map((form) => ({
        label: `Drill: ${titleOf(subject, form.theme)}`,
        status: wordForm(form),
        about: `${THEME_PUZZLES} puzzles of this one kind.`,
        open: starting({ type: "theme", theme: form.theme }),
      })),
    ];
  };
  return rowsScreen(app, trainer, `${subject.label} training`, rows, () => trainer.close());
}
