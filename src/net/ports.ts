// All that this layer needs from the machine.

export interface Timers {
  now(): number;
  /** Gives a function that calls it off. */
  after(ms: number, work: () => void): () => void;
}

/** One end of an open connection. */
export interface Socket {
  send(text: string): void;
  close(): void;
}

/** Told of what happens at the other end. */
export interface Listener {
  heard(text: string): void;
  /** Also of a connection that never opened. `cause` is the system's code, where it gives one. */
  closed(cause?: string): void;
}

/** Opens a connection to a WebSocket address, and sends `hello` on it first. */
export type Dial = (url: string, hello: string, listener: Listener) => Socket;
