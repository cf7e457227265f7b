// Forwards each command to the rest of its room. Socket.IO is the copy that Sappers runs on.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer();
new Server(server, { serveClient: false }).on('connection', (socket) => {
  const { key } = socket.handshake.query;
  socket.join(key);
  socket.on('command', (command, answer) => {
    socket.to(key).emit('command', command);
    answer?.();
  });
});

server.listen(0, '127.0.0.1', () => {
  console.log(`running at http://127.0.0.1:${server.address().port}/`);
});
