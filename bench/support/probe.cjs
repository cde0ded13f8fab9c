// Preloaded into a measured program. It costs nothing until SIGUSR2, when it writes down what the process has used.
const { renameSync, writeFileSync } = require("node:fs");

process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  const file = `${process.env.HOME}/usage.json`;
  writeFileSync(
    `${file}.tmp`,
    JSON.stringify({ cpuMs: (user + system) / 1000, mb: process.memoryUsage.rss() / 2 ** 20 }),
  );
  renameSync(`${file}.tmp`, file);
});
