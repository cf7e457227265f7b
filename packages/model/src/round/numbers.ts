import * as z from 'zod/mini';

export const countSchema = z.int().check(z.minimum(0));
export const cellSchema = countSchema;
/** Milliseconds since 1970, by the server's clock. */
export const timeSchema = countSchema;

/** A player's number within a room. */
export type Seat = number;
export const seatSchema = z.int().check(z.minimum(1), z.maximum(0xffff));

/** Stands where a seat would: the owner of an unowned cell, the id of a shared board. */
export const NOBODY = 0;
