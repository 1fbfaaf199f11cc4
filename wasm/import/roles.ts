import type { ImportOptions, ImportRole } from './types';
import { notInFile, quoteAll } from './words';

/** The option `roles`. It remembers which names were asked for, so that a misspelt one is noticed. */
export class Roles {
  private readonly given: Map<string, ImportRole>;
  private readonly unmatched: Map<string, string>;

  constructor(
    { roles = {} }: ImportOptions,
    private readonly spell = (name: string) => name.toLowerCase(),
  ) {
    this.given = new Map(Object.entries(roles).map(([name, role]) => [spell(name), role]));
    this.unmatched = new Map(Object.keys(roles).map((name) => [spell(name), name]));
  }

  get isEmpty(): boolean {
    return this.given.size === 0;
  }

  /** The role of the first of these names that has one. */
  of(...names: string[]): ImportRole | undefined {
    if (this.isEmpty) return undefined;
    const keys = names.map(this.spell);
    for (const key of keys) this.unmatched.delete(key);
    return keys.map((key) => this.given.get(key)).find((role) => role !== undefined);
  }

  checkAllMatched(noun: string, present: string[]): void {
    const [name] = this.unmatched.values();
    if (name !== undefined) throw notInFile('roles', noun, name, present);
  }
}

export const withRole = (role: ImportRole, names: string[]): ImportOptions => ({
  roles: Object.fromEntries(names.map((name) => [name, role])),
});

function meaningOf(role: ImportRole): string {
  if (typeof role === 'number') return `floor of cost ${role}`;
  return role === 'door' ? 'doors, which start open' : role;
}

/** Such as `Read "0" as floor, and "1" as wall.` */
export function describeRoles(parts: { name: string; role: ImportRole }[]): string[] {
  const roles = new Set<ImportRole>(['floor', 'wall', ...parts.map(({ role }) => role)]);
  const readings = [...roles].flatMap((role) => {
    const names = parts.filter((part) => part.role === role).map(({ name }) => name || ' ');
    const says = names.length > 0 && role !== 'ignored' && role !== 'marked';
    return says ? [`${quoteAll(names)} as ${meaningOf(role)}`] : [];
  });
  return readings.length > 0 ? [`Read ${readings.join(', and ')}.`] : [];
}
