import { minesSubject } from "./mines/subject.ts";
import type { Subject } from "./subject.ts";
import { tetrisSubject } from "./tetris/subject.ts";

/** The games that have a trainer. */
export const SUBJECTS: Readonly<Record<string, Subject>> = { mines: minesSubject, tetris: tetrisSubject };
