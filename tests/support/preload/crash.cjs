// SIGUSR2 stands in for a bug in the program.
process.on("SIGUSR2", () => {
  throw new Error("injected crash");
});
