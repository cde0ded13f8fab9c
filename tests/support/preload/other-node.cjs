// Passes this Node off as another, by the one property that OTHER names.
Object.defineProperty(process, process.env.OTHER, { value: "other" });
