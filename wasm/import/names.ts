// No editor has a notion of a wall. These are the names by which level designers tell one.

const lettersOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

/** "GoldCoins_2" has the words "gold" and "coins". */
const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);

const hasWord = (pattern: RegExp) => (name: string) => wordsOf(name).some((word) => pattern.test(word));

/** Whole names only, since "no collision" is no collision layer. */
export const isCollisionName = (name: string) =>
  /^(collision|collider|collidable|solid|blocked|blocking)s?(layer|tiles|objects)?$/.test(lettersOf(name));

/** These also name layers that only picture walls. */
export const isWallName = (name: string) =>
  isCollisionName(name) || /^(wall|obstacle)s?(layer|tiles|objects)?$/.test(lettersOf(name));

/** What has a hit box in order to be touched, and not to stop anybody. */
export const isTouchedName = hasWord(
  /^(coin|gem|pickup|collect[ai]ble|item|key|powerup|ladder|enemy|enemie|trigger|sensor|spike|hazard|checkpoint)s?$/,
);

export const isPlatformName = hasWord(/^platforms?$/);

/** Solid when seen from the side, and walked on when seen from above. */
export const isGroundName = hasWord(/^(ground|terrain)s?$/);

const isPassageName = hasWord(
  /^(floor|walkable|path|road|grass|bridge|stair|rope|vine|door|water|lava|spawn|start|exit|empty|air|background|bg|decor|decoration)s?$/,
);

export const mayBeOpen = (name: string) => isPassageName(name) || isTouchedName(name);
