// sappers/sdk: a client without a screen.
export {
  ApiError,
  ClosedError,
  createRoom,
  fetchReplay,
  fetchRoom,
  joinRoom,
  mainBoardOf,
  makeSecret,
} from '@sappers/sdk';
export type { Answer, Prediction, RoomClient, Status } from '@sappers/sdk';
