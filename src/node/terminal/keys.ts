import type { SocketConstructorOpts } from "node:net";
import { ReadStream } from "node:tty";

const BUFFER_BYTES = 4096;

/**
 * The terminal's input, which flows once it is resumed. The bytes last only as long as the call. `process.stdin` would
 * allocate a buffer for each key and pass it through a stream, which is a tenth of all that a game costs.
 */
export function openKeys(receive: (bytes: Uint8Array) => void): ReadStream {
  const buffer = new Uint8Array(BUFFER_BYTES);
  const callback = (count: number) => {
    receive(buffer.subarray(0, count));
    return true;
  };
  return new ReadStream(0, { onread: { buffer, callback } } as SocketConstructorOpts);
}
