// Tiled has no notion of a wall. These are the conventions that game frameworks have given it.
import { type Fields, fields, records, text } from '../json';
import { isWallName } from '../names';

const solidProperty =
  /^(is_?|ge_)?(solid|collides?|collision|collidable|collider|wall|obstacle|block(ed|ing|s)|impassable)$/i;
const openProperty = /^(is_?)?(walkable|passable)$/i;
const sensorProperty = /^(is_?)?(sensor|trigger)$/i;

/** With the members of those that are of a custom class. */
function propertiesOf({ properties }: Fields): [string, unknown][] {
  // Before Tiled 1.2, JSON held them as one object.
  if (!Array.isArray(properties)) return Object.entries(fields(properties));
  return records(properties).flatMap(({ name, value }) => [
    [text(name), value],
    ...Object.entries(fields(value)),
  ]);
}

/** Tiled 1.9 wrote `class`, where other versions write `type`. */
export const classOf = (owner: Fields) => text(owner.class) || text(owner.type);

/** What a layer's, tile's or object's properties or class say of its being solid, if anything. */
export function markOf(owner: Fields): boolean | undefined {
  for (const [name, value] of propertiesOf(owner)) {
    const written = text(value).trim();
    if (!/^(true|false|yes|no|1|0)$/i.test(written)) continue;
    const isSet = /^[ty1]/i.test(written);
    if (solidProperty.test(name)) return isSet;
    if (openProperty.test(name)) return !isSet;
    if (sensorProperty.test(name) && isSet) return false;
  }
  return isWallName(text(owner.class)) || isWallName(text(owner.type)) ? true : undefined;
}
