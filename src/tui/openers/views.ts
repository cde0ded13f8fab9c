import type { PlayOpening } from "../../app/controller.ts";
import { type Lesson, OpenerPlay } from "../../app/openers/play.ts";
import { wordLesson } from "../../app/words/openers.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { PlayScreen } from "../screens/play.ts";
import type { GameViews } from "../stage.ts";
import { BOLD } from "../terminal/style.ts";
import { keyLines } from "../tetris/keys.ts";
import { TetrisStage } from "../tetris/stage.ts";
import { controlsOf, views as tetrisViews } from "../tetris/views.ts";
import { type Line, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const STYLES = { good: Ink.good | BOLD, bad: Ink.bad | BOLD, advice: Ink.gold, plain: 0 };

function lessonLines(app: App, lesson: Lesson, width: number): Line[] {
  const { next } = lesson;
  return [
    ...wordLesson(lesson).flatMap(({ text, tone }) => styledLines(text, width, STYLES[tone])),
    ...(next && "keys" in next ? keyLines(app, next.keys) : []),
  ];
}

async function openerScreen(app: App, opening: PlayOpening<TetrisTypes>): Promise<Screen> {
  const play = await OpenerPlay.open(app, opening);
  const stage = new TetrisStage(app, (width) => lessonLines(app, play.scene.lesson, width));
  return new PlayScreen(app, controlsOf(app, play, stage), opening.isPaused);
}

export const views: GameViews<TetrisTypes> = { ...tetrisViews, play: openerScreen };
