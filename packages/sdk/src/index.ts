export { joinRoom } from './join.ts';
export { makeSecret } from './secret.ts';
export { ClosedError, RoomClient } from './room-client.ts';
export { mainBoardOf, type Prediction } from './prediction.ts';
export type { Answer } from './outbox.ts';
export type { Status } from './connection.ts';
export type { TransportFactory, Transport, TransportListener } from './transport.ts';
export * from './api.ts';
export { playAsBot, type BotOptions } from './bot/bot.ts';
