import { setTimeout as sleep } from "node:timers/promises";

/** Counts frames, and notes for each input how many had begun when a canvas was next drawn. */
function watchInput(type) {
  let [frame, since] = [0, undefined];
  const waits = [];
  const count = () => {
    frame++;
    requestAnimationFrame(count);
  };
  for (const [{ prototype }, name] of [
    [CanvasRenderingContext2D, "drawImage"],
    [ImageBitmapRenderingContext, "transferFromImageBitmap"],
  ]) {
    const draw = prototype[name];
    prototype[name] = function (...picture) {
      if (since !== undefined) waits.push(frame - since);
      since = undefined;
      draw.apply(this, picture);
    };
  }
  const note = () => {
    since = frame;
  };
  addEventListener(type, note, true);
  count();
  window.waits = waits;
}

export async function inputRow(name, page, type, give) {
  await page.evaluate(watchInput, type);
  for (let turn = 0; turn < 100; turn++) {
    await give(turn);
    await sleep(40 + 20 * Math.random());
  }
  const waits = await page.evaluate(() => window.waits);
  const figure = waits.length === 100 ? Math.max(...waits) : Infinity;
  return { name, unit: "frames", figure, baseline: 1, against: "the next frame", limit: 1, note: "the worst of 100" };
}
