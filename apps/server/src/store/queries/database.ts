import type { AliasableExpression, Expression, QueryCreator, SqlBool } from 'kysely';
import type { PackedUpload } from '../packing.ts';
import type { Tables } from '../schema.ts';

/** Either database, as the queries see it. */
export interface Database {
  /** It has no transactions: a node that was paused inside one would keep its locks. */
  readonly db: QueryCreator<Tables>;
  /** Whether a running server holds the room. The query must join `rooms` and `room_states`. */
  readonly isHeld: Expression<SqlBool>;
  /** The address of the node that holds the room, in the same kind of query. */
  readonly ownerAddress: AliasableExpression<string | null>;
  /** A list for `in`. With an array, each length would be another statement for SQLite to keep. */
  readonly listOf: (values: readonly string[]) => Expression<string>;
  /** Gives the number of rows. Foreign keys and triggers delete what belongs to them. */
  readonly deleteRows: (
    table: keyof Tables,
    ids: Expression<string | { id: string }>,
    inCluster: ClusterOptions,
  ) => Promise<number>;
  /** Stores all of an uploaded round, or none. False if its id is taken, or its player is gone. */
  readonly keepUpload: (upload: PackedUpload) => Promise<boolean>;
}

export interface ClusterOptions {
  /** Passes over the rows that another node has locked. `ids` must select from the table. */
  readonly skipLocked?: boolean;
  /** Tells the nodes that may have the player or the room in memory. */
  readonly notice?: 'player-deleted' | 'room-deleted';
}
