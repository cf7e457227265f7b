// Apart from the other routes, so that a room's page can ask this without loading their schemas.
import { serverInfoSchema, type ServerInfo } from '@sappers/protocol';
import { request } from './request.ts';

export function fetchServerInfo(base: string): Promise<ServerInfo> {
  return request(base, 'GET', 'server', serverInfoSchema);
}
