// For a client with a transport of its own, which needn't load Socket.IO.
export { RoomClient } from './room-client.ts';
export { playAsBot } from './bot/bot.ts';
