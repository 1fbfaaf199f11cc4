// What an author can choose for an embed, and the attributes that it comes to.
import type { Editor } from '../../editor/editor';
import type { Attributes } from './snippets';

export const controlTitles: Record<string, string> = {
  play: 'Play and timeline',
  speed: 'Speed',
  draw: 'Drawing walls',
  tools: 'All tools',
  zoom: 'Zoom',
  caption: 'Caption',
  legend: 'Legend',
};

export const flagTitles: Record<string, string> = {
  autoplay: 'Play at once',
  loop: 'Loop',
  readonly: 'Nothing can be dragged',
};

export interface Choices {
  controls: string[];
  overlays: string[];
  flags: string[];
  theme: string;
}

/** The roles that the scene draws now, each named by its first legend entry. */
export function overlayTitles({ frame }: Editor): Record<string, string> {
  const optional = frame.shapes.filter(
    ({ role, legend }) => legend && role !== 'obstacle' && role !== 'crowd',
  );
  return Object.fromEntries(optional.reverse().map(({ role, legend }) => [role, legend]));
}

export function firstChoices(allRoles: string[], { scene }: Editor): Choices {
  return {
    controls: ['play', 'draw', 'caption', 'legend'],
    overlays: scene.view?.overlays ?? allRoles,
    flags: ['autoplay', 'loop'],
    theme: 'auto',
  };
}

export function attributesOf(choices: Choices, first: Choices): Attributes {
  return {
    controls: choices.controls.join(' '),
    ...(choices.overlays !== first.overlays && { overlays: choices.overlays.join(' ') }),
    ...(choices.theme !== 'auto' && { theme: choices.theme }),
    ...Object.fromEntries(choices.flags.map((flag) => [flag, ''])),
  };
}
