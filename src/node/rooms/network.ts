import WebSocket from "ws";
import type { Network } from "../../app/host.ts";
import { CLOSE_MS, FRAME_LIMITS } from "../../net/limits.ts";
import type { Dial } from "../../net/ports.ts";
import { codeOf } from "../files.ts";

const dial: Dial = (url, hello, listener) => {
  const options = { maxPayload: FRAME_LIMITS.downBytes, perMessageDeflate: false, closeTimeout: CLOSE_MS };
  const socket = new WebSocket(url, options);
  let cause: string | undefined;
  socket.on("open", () => socket.send(hello));
  socket.on("message", (data) => listener.heard(String(data)));
  socket.on("error", (error) => {
    cause ??= codeOf(error);
  });
  socket.on("unexpected-response", (_, { statusCode }) => {
    cause = String(statusCode);
    socket.terminate();
  });
  socket.on("close", () => listener.closed(cause));
  return { send: (text) => socket.send(text), close: () => socket.close() };
};

export const network = {
  dial,
  serve: async () => (await import("./server.ts")).RoomServer.start({}),
} satisfies Network;
