// The way from the playground to the page on which a challenge is solved.
import type { Core } from '../../wasm/engine/core';

export const challengePage = (fragment: string): string =>
  new URL(`learn/challenge.html${fragment}`, location.href).href;

/** The link's fragment for the text of a challenge file or link. Undefined for any other text. */
export async function challengeFragmentOf(core: Core, text: string): Promise<string | undefined> {
  const [, fragment] = /^\s*(?:https?:[^\s#]*)?(#c\d+=\S*)\s*$/.exec(text) ?? [];
  if (fragment || !/^\s*\{/.test(text) || !/"challenge"\s*:\s*\d/.test(text) || !text.includes('"starter"'))
    return fragment;
  const [{ challengeLink }, { readChallenge }] = await Promise.all([
    import('../../wasm/challenge/link'),
    import('../../wasm/challenge/read'),
  ]);
  return challengeLink(core, readChallenge(core, text));
}
