// SIGUSR2 stands in for an hour's sleep, which on Linux moves the calendar and no other clock.
const { now } = Date;
process.on("SIGUSR2", () => {
  Date.now = () => now() + 3_600_000;
});
