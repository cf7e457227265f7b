// Released migrations use this, so what it makes must not change.
import type { Connection } from './connection.ts';

/** `when` is the SQL between the name and the body, such as `AFTER DELETE ON players FOR EACH ROW`. */
export function addTrigger(
  { kind, run }: Connection,
  name: string,
  when: string,
  statements: string,
): Promise<unknown> {
  const trigger = `CREATE TRIGGER ${name} ${when}`;
  if (kind === 'sqlite') return run(`${trigger} BEGIN ${statements}; END`);
  return run(`
      CREATE FUNCTION sappers_${name}() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN ${statements}; RETURN NULL; END $$;
      ${trigger} EXECUTE FUNCTION sappers_${name}()`);
}
