import type { Dial } from "../../net/ports.ts";

export const dial: Dial = (url, hello, listener) => {
  const socket = new WebSocket(url);
  socket.onopen = () => socket.send(hello);
  socket.onmessage = ({ data }) => listener.heard(String(data));
  socket.onclose = () => listener.closed();
  return { send: (text) => socket.send(text), close: () => socket.close() };
};
