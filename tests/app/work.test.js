import { expect, test, vi } from "vitest";
import { parsePosition } from "../../src/mines/formats/text/position.ts";
import { FakeHost } from "../support/host.js";

const position = parsePosition("01#\n01#\n01#", 1);

test("a job that is cancelled never settles, and is not even begun if it was waiting", async () => {
  const host = new FakeHost();
  const settled = vi.fn();
  host.holdUp("quick");
  const jobs = ["analyse", "chances", "adviceFor"].map((name) => host.work.run(name, position));
  await host.settle();
  for (const job of jobs.slice(0, 2)) {
    job.result.finally(settled);
    job.cancel();
  }
  await host.letThrough("quick");
  expect(await jobs[2].result).toMatchObject({ kind: "safe" });
  expect(host.requests.map(({ name }) => name)).toEqual(["analyse", "adviceFor"]);
  expect(settled).not.toHaveBeenCalled();
});

test("bad input and a fault come back as what they are, and the lane goes on", async () => {
  const { work } = new FakeHost();
  await expect(work.run("analyse", { ...position, mines: 3 }).result).rejects.toMatchObject({ name: "InputError" });
  await expect(work.run("analyse", null).result).rejects.toMatchObject({ name: "Error" });
  expect((await work.run("analyse", position).result).safe).toHaveLength(2);
});
