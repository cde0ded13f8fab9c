// The ways to train.
import type { Plan } from "../../app/train/plans.ts";
import { titleOf } from "../../app/train/subject.ts";
import { Trainer } from "../../app/train/trainer.ts";
import { offersOf, planTitle, wordForm } from "../../app/words/training.ts";
import type { App } from "../app.ts";
import { useController } from "../game/driver.ts";
import type { Page, Visit } from "../router.ts";
import { useNews } from "../ui/hooks.ts";
import { Layout } from "../ui/layout.tsx";
import { addressOf, planNamed, subjectNamed } from "./address.ts";
import { Analysing, Findings } from "./findings.tsx";

const WORKOUTS: Record<string, () => Promise<{ workoutPage(app: App, plan: Plan): Promise<Page> }>> = {
  mines: () => import("../mines/workout.tsx"),
  tetris: () => import("../tetris/workout.tsx"),
};

const EXTRAS = { openers: "#/openers", finesse: "#/tetris/finesse", editor: "#/editor" };

function Hub({ app, trainer, title }: { app: App; trainer: Trainer; title: string }) {
  useController(trainer);
  useNews(trainer, (news) => app.hear(news));
  const { subject, scene } = trainer;
  const linkTo = (plan: Plan) => `#/${addressOf(subject, plan)}`;
  return (
    <Layout title={title}>
      <Analysing scene={scene} />
      <section class="card" aria-label="Ways to train">
        <div class="tiles ways">
          {offersOf(subject, scene).map(({ plan, status, about }) => (
            <a key={plan.type} class="tile" href={linkTo(plan)}>
              <b>{planTitle(subject, plan)}</b> <span class="proud">{status}</span> <span class="dim">{about}</span>
            </a>
          ))}
          {subject.extras?.map(({ name, title, about }) => (
            <a key={name} class="tile" href={EXTRAS[name]}>
              <b>{title}</b> <span class="dim">{about}</span>
            </a>
          ))}
        </div>
      </section>
      <Findings subject={subject} insights={scene.insights}>
        <a class="button" href={`#/insights/${subject.game}`}>
          All insights
        </a>
      </Findings>
      <div class="columns">
        <section class="card">
          <h2>Drills</h2>
          <div class="tiles drills">
            {scene.forms.map((form) => (
              <a key={form.theme} class="tile" href={linkTo({ type: "theme", theme: form.theme })}>
                <b>{titleOf(subject, form.theme)}</b> <span class="dim">{wordForm(form)}</span>
              </a>
            ))}
          </div>
        </section>
        <section class="card">
          <h2>Lessons</h2>
          <div class="tiles drills">
            {subject.lessons.map(({ name, title }, at) => (
              <a key={name} class="tile" href={linkTo({ type: "course", from: name })}>
                <b>{title}</b>{" "}
                {scene.lessonsDone.has(name) ? (
                  <span class="good">done</span>
                ) : (
                  <span class="dim">lesson {at + 1}</span>
                )}
              </a>
            ))}
          </div>
        </section>
      </div>
    </Layout>
  );
}

export async function trainPage(app: App, { rest }: Visit): Promise<Page> {
  const [game, plan, lesson] = rest.split("/");
  const subject = subjectNamed(game);
  if (plan) return (await WORKOUTS[subject.game]()).workoutPage(app, planNamed(subject, plan, lesson));
  const trainer = await Trainer.open(app, subject);
  const title = `${subject.label} training`;
  return { title, view: () => <Hub {...{ app, trainer, title }} />, close: () => trainer.close() };
}
