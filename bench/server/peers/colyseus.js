// Forwards each command to the rest of its room, with no state to synchronise.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Relay extends Room {
  onCreate() {
    this.onMessage('command', (client, command) => {
      this.broadcast('command', command, { except: client });
    });
  }
}

const server = createServer();
const colyseus = new Server({ transport: new WebSocketTransport({ server }), greet: false });
colyseus.define('relay', Relay).filterBy(['key']);
await colyseus.listen(0, '127.0.0.1');
console.log(`running at http://127.0.0.1:${server.address().port}/`);
