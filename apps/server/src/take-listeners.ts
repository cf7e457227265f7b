import type { Server } from 'node:http';

/** Takes an event's listeners off the server, and gives them back as one function. */
export function takeListeners(server: Server, event: string): (...args: unknown[]) => void {
  const listeners = server.listeners(event);
  server.removeAllListeners(event);
  return (...args) => {
    for (const listener of listeners) Reflect.apply(listener, server, args);
  };
}
