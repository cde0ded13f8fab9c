// dist/web as plain files on somebody else's host.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { expect, onTestFinished } from "vitest";
import { expectBoard, inChromium, newTab, playBoard, shown, useBrowser } from "../support/browser.js";
import { eventually } from "../support/command.js";
import { button, cell, visit } from "../support/web-screens.js";

const open = useBrowser();
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Its `edit` may be set, to make another version of the app. */
async function plainHost() {
  const server = createServer(({ url }, response) => {
    const name = url === FOLDER ? "index.html" : basename(url);
    const file = new URL(`../../dist/web/${name}`, import.meta.url);
    if (!url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    return response.end(host.edit(name, readFileSync(file)));
  });
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop, edit: (_name, bytes) => bytes };
  return host;
}

async function installed(host) {
  const page = await open("", { at: () => host.address, serviceWorkers: "allow" });
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  return page;
}

inChromium("under any path it can be installed, and after one visit it all works with no server", async () => {
  const host = await plainHost();
  const page = await installed(host);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  for (const { src } of JSON.parse(data).icons) expect((await fetch(host.address + src)).status).toBe(200);
  host.stop();
  await page.reload();
  await page.waitForSelector("h1");
  await playBoard(page);
  await cell(page, 1, 1).click();
  await button(page, "Heat map").click();
  await shown(page, "The dots");
  await visit(page, "tetris/zen");
  await button(page, "Coach").click();
  await shown(page, /^plan$/);
});

inChromium("a page waits for its style sheet, and asks again for one that could not be fetched", async () => {
  const page = await open();
  await page.route("**/tetris-*.css", (route) => route.abort(), { times: 1 });
  await visit(page, "tetris/zen");
  await shown(page, "A part of Minofield could not be loaded");
  await page.route("**/tetris-*.css", (route) => setTimeout(() => route.continue(), 500));
  await visit(page, "tetris/zen");
  expect(await page.evaluate(() => getComputedStyle(document.querySelector(".fields")).display)).toBe("flex");
});

inChromium("an update waits to be asked, and then every tab has the new version and its game", async () => {
  const host = await plainHost();
  const page = await installed(host);
  const other = await newTab(page.context(), host.address);
  await playBoard(page);
  await cell(page, 1, 1).click();
  host.edit = (name, bytes) => {
    if (name === "index.html") return String(bytes).replace('lang="en"', 'lang="en-GB"');
    return name === "service-worker.js" ? String(bytes).replace(/(index\.html`,revision:`)/, "$1new") : bytes;
  };
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Update").waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
  await cell(page, 0, 0).click({ button: "right" });
  await button(page, "Update").click();
  for (const tab of [page, other]) await tab.waitForSelector("html[lang=en-GB]");
  await button(page, "Continue").last().click();
  await expectBoard(page, "F####/#1###/#####/#####/#####");
});
