import { expect, test } from "vitest";
import { minesSubject } from "../../../src/app/train/mines/subject.ts";
import { isNewcomer, skipCourse } from "../../../src/app/train/newcomer.ts";
import { Trainer } from "../../../src/app/train/trainer.ts";
import { simulatedHistory } from "../../support/simulated-player.js";
import { servicesWith } from "../../support/training.js";

const HISTORY = simulatedHistory("trainer", 12, { size: "beginner", errs: { basic: 0.2 } });
const digests = ({ host }) => host.requests.splice(0).filter(({ name }) => name === "digestMines").length;

async function opened(services, subject = minesSubject) {
  const trainer = await Trainer.open(services, subject);
  await services.host.settle();
  return trainer;
}

test("it opens at once, fills in as the games are analysed, and analyses none twice", async () => {
  const services = await servicesWith(HISTORY);
  services.host.holdUp("quick");
  const trainer = await opened(services);
  expect(trainer.scene).toMatchObject({ analysing: { done: 0, total: 12 }, insights: { analysed: 0 } });
  await services.host.letThrough("quick");
  expect(trainer.scene).toMatchObject({ analysing: undefined, insights: { analysed: 12, needed: 0 } });
  expect([digests(services), trainer.scene.waiting > 5]).toEqual([12, true]);
  expect([(await opened(services)).scene, digests(services)]).toEqual([trainer.scene, 0]);
});

test("closing it calls the analysis off, and keeps what was done", async () => {
  const services = await servicesWith(HISTORY);
  services.host.holdUp("quick");
  const trainer = await opened(services);
  await services.host.letThrough("quick", { once: true });
  trainer.close();
  await services.host.letThrough("quick");
  expect(digests(services)).toBe(4);
  await opened(services);
  expect(digests(services)).toBe(8);
});

test("a digest that is damaged, or of another edition, is made again without a word", async () => {
  const services = await servicesWith(HISTORY);
  const { scene } = await opened(services);
  const { logs } = services.host.store;
  logs.analyses = logs.analyses
    .replace('"occasions":[', '"occasions":[7,0')
    .replace('"occasions":[]', '"occasions":null');
  digests(services);
  expect([(await opened(services)).scene, digests(services), services.reports]).toEqual([scene, 2, []]);
  await opened(services, { ...minesSubject, edition: -1 });
  expect(digests(services)).toBe(12);
});

test("a game whose replay is gone or damaged is left out", async () => {
  const services = await servicesWith(HISTORY);
  services.host.store.replays.delete("trainer-0");
  services.host.store.replays.set("trainer-1", "{");
  expect((await opened(services)).scene).toMatchObject({ analysing: undefined, insights: { analysed: 10 } });
});

test("the course is offered until something is played or it is skipped", async () => {
  const isNew = async (services, saves = 0) => isNewcomer(services, await services.host.store.statistics(), saves);
  const fresh = await servicesWith();
  expect([await isNew(fresh), await isNew(fresh, 1), await isNew(await servicesWith(HISTORY))]).toEqual([
    true,
    false,
    false,
  ]);
  await skipCourse(fresh);
  expect(await isNew(fresh)).toBe(false);
});

test("once the player has given their names, imported games under others are left out", async () => {
  const players = ["Ada Lovelace", "ADA", "Grace", "Alan", undefined];
  const services = await servicesWith(
    players.map((player, at) => ({ ...HISTORY[at], entry: { ...HISTORY[at].entry, unranked: "imported", player } })),
  );
  expect((await opened(services)).scene.insights).toMatchObject({ analysed: 5, players: 4 });
  services.settings.change("own_names", "ada , grace,");
  expect((await opened(services)).scene.insights).toMatchObject({ analysed: 4, players: 3 });
});
