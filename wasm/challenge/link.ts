// A challenge as a link: a line of JSON, and then each scene packed as in a scene's own link.
import type { Core } from '../engine/core';
import { seal, unseal } from '../link/envelope';
import { packScene, unpackScene } from '../link/payload';
import { challengeLimits, readChallenge } from './read';
import type { Challenge } from './types';

const endOfHeader = '\n'.charCodeAt(0);

/** The challenge must be valid. */
export function challengeLink(core: Core, { scenes, ...rest }: Challenge): Promise<string> {
  const packed = scenes.map((scene) => packScene(core, scene));
  const header = JSON.stringify([rest, packed.map(({ size }) => size)]);
  return seal('challenge', new Blob([`${header}\n`, ...packed]));
}

function unpack(core: Core, bytes: Uint8Array): unknown {
  let start = bytes.indexOf(endOfHeader) + 1;
  const [rest, sizes]: [object, number[]] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  // One past the limit is enough to be refused by.
  const scenes = sizes.slice(0, challengeLimits.scenes + 1).map((size) => {
    start += size;
    return unpackScene(core, bytes.subarray(start - size, start), challengeLimits.side);
  });
  return { ...rest, scenes };
}

export async function challengeFromLink(core: Core, link: string): Promise<Challenge> {
  return readChallenge(core, await unseal('challenge', link, (bytes) => unpack(core, bytes)));
}
