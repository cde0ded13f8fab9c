// Stops the calendar at FIXED_DATE. The clock that times a game runs on.
globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [process.env.FIXED_DATE]));
  }
};
