// The least that a server of rooms can do: each message goes at once to the others in its room, and nothing is checked.
const { WebSocketServer } = require("ws");

const rooms = new Map();
const server = new WebSocketServer({ port: 0, host: "127.0.0.1" }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  const who = room.push(socket) - 1;
  rooms.set(url, room);
  socket.on("error", () => {});
  socket.on("message", (data) => {
    const { messages } = JSON.parse(data);
    if (!messages) return socket.send(JSON.stringify({ you: who }));
    const text = JSON.stringify({ entries: messages.map((message) => ({ ...message, who })) });
    for (const other of room) if (other !== socket) other.send(text);
  });
});
