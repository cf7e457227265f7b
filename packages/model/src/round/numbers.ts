import * as z from 'zod/mini';

export const countSchema = z.int().check(z.minimum(0));
export const cellSchema = countSchema;
/** Milliseconds since 1970: a date, or a time by the server's steady clock. */
export const timeSchema = countSchema;

/** A player's number within a room. */
export type Seat = number;
export const seatSchema = z.int().check(z.minimum(1), z.maximum(0xffff));

/** Stands where a seat would, as the owner of a cell that no player has changed. */
export const NOBODY = 0;

export const MOST_TEAMS = 8;
export type Team = number;
export const teamSchema = z.int().check(z.minimum(1), z.maximum(MOST_TEAMS));
