import type { Knowledge } from "../logic/knowledge.ts";
import { isEven } from "./coin-toss.ts";

function entropy(risk: number): number {
  return risk > 0 && risk < 1 ? -risk * Math.log(risk) - (1 - risk) * Math.log(1 - risk) : 0;
}

/** Sums over a position that has been counted and weighed. */
export class Totals {
  logCount = 0;
  interior = 0;
  interiorRisk = 0;
  /** The rest are of the frontier's cells that are in doubt. */
  cells = 0;
  boxes = 0;
  mines = 0;
  doubt = 0;
  even = 0;
  /** Soft counts of the cells that are nearly safe, fairly safe, and nearly mines. */
  nearlySafe = 0;
  fairlySafe = 0;
  nearlyMines = 0;
  least = 1;
  /** How far the cells are from independent, in nats. The more, the more a number tells. */
  linkage = 0;

  of({ workspace: { counter } }: Knowledge): this {
    const { boxes, risks } = counter;
    this.logCount = counter.logCount;
    this.interior = counter.interior;
    this.interiorRisk = counter.interior > 0 ? counter.interiorRisk : 0.5;
    this.linkage = counter.interior * entropy(this.interiorRisk) - counter.logCount;
    this.cells = this.boxes = this.mines = this.doubt = this.even = 0;
    this.nearlySafe = this.fairlySafe = this.nearlyMines = 0;
    this.least = 0.5;
    for (let box = 0; box < boxes.count; box++) {
      const risk = risks[box];
      if (risk === 0 || risk === 1) continue;
      const size = boxes.sizeOf(box);
      this.cells += size;
      this.boxes++;
      this.mines += size * risk;
      this.doubt += size * risk * (1 - risk);
      this.linkage += size * entropy(risk);
      if (isEven(risk)) this.even += size;
      this.nearlySafe += size * Math.max(0, 1 - risk / 0.1);
      this.fairlySafe += size * Math.max(0, 1 - risk / 0.2);
      this.nearlyMines += size * Math.max(0, 1 - (1 - risk) / 0.25);
      this.least = Math.min(this.least, risk);
    }
    return this;
  }
}
