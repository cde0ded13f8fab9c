import { CHROMIUM, DESKTOP, launchChromium, serveApp } from "../../tests/support/chromium.js";

/** Runs a group's `measure`, which is given the way to open a page of the app with nothing cached or stored. */
export async function* inBrowser(measure) {
  if (!CHROMIUM) {
    yield { name: "the browser app", unit: "", figure: Number.NaN, against: "Chromium", variable: "CHROMIUM" };
    return;
  }
  const [browser, server] = await Promise.all([launchChromium(), serveApp()]);
  async function open(path, device = DESKTOP, prepare = () => {}, address = server.address) {
    for (const context of browser.contexts()) await context.close();
    const page = await (await browser.newContext({ serviceWorkers: "block", ...device })).newPage();
    await prepare(page);
    await page.goto(`${address}#/${path}`);
    await page.waitForSelector("h1");
    return page;
  }
  try {
    yield* measure(open);
  } finally {
    server.stop();
    await browser.close();
  }
}
