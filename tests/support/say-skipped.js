import { CHROMIUM, FIREFOX } from "./chromium.js";
import { NGINX, OPENSSL, REDIS } from "./programs.js";

export function teardown() {
  for (const [name, path] of Object.entries({ Chromium: CHROMIUM, Firefox: FIREFOX })) {
    if (!path)
      console.log(`Skipped the browser app's tests in ${name}. Install it, or name it in ${name.toUpperCase()}.`);
  }
  for (const [name, path] of Object.entries({ Redis: REDIS, nginx: NGINX, OpenSSL: OPENSSL })) {
    if (!path)
      console.log(
        `Skipped the tests of several servers that need ${name}. Install it, or name it in ${name.toUpperCase()}.`,
      );
  }
}
