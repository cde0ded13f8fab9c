// Finding and starting browsers, for the tests, the benchmarks and the pictures.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import { find } from "./programs.js";
import { BIN } from "./terminal.js";

export const CHROMIUM = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
export const FIREFOX = find("FIREFOX", ["firefox-esr", "firefox"]);

/** A name that leads to this machine, where a page is not trusted as it is on loopback. */
export const PLAIN_HOST = "minofield.test";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export function launchChromium() {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    "--no-proxy-server",
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}

/** Runs `minofield web` on a free port. */
export async function serveApp() {
  const child = spawn(process.execPath, [BIN, "web", "--port", "0", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(child.stdout, "data");
  return { address: String(line).trim(), stop: () => child.kill() };
}
