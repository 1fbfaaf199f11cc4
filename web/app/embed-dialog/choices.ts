// What an author can choose for an embed, and the attributes that it comes to.
import type { Editor } from '../../editor/editor';
import { panelsOf } from '../../element/figure';
import type { Stage } from '../../element/stage';
import { panels } from '../../panels/host';
import { roles } from '../../render/roles';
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
  frameless: 'No frame',
};

export const themeTitles = { auto: 'The reader’s', light: 'Light', dark: 'Dark' };

/** By the greatest width in pixels. */
export const sizeTitles = {
  420: 'Small, 420 px',
  640: 'Medium, 640 px',
  900: 'Large, 900 px',
  page: 'As wide as the page',
};

/** These would do nothing in a figure that cannot be edited. */
export const editingControls = ['draw', 'tools'];

export interface Choices {
  controls: string[];
  overlays: string[];
  panels: string[];
  flags: string[];
  theme: string;
  size: string;
}

/** The roles that the scene draws now, each named by its first legend entry. */
export function overlayTitles({ frame }: Editor): Record<string, string> {
  const optional = frame.shapes.filter(
    ({ role, legend }) => legend && role !== 'obstacle' && role !== 'crowd',
  );
  return Object.fromEntries(optional.reverse().map(({ role, legend }) => [role, legend]));
}

export function panelTitles(editor: Editor): Record<string, string> {
  return Object.fromEntries(
    panels.filter((panel) => panel.applies(editor)).map(({ name, title }) => [name, title]),
  );
}

/** The scene's overlays, as the legend's switches have changed them. */
function overlaysOnScreen({ editor, view }: Stage): string[] {
  const isShown = (role: string) => {
    const entries = view.legend.filter((entry) => 'shape' in entry && entry.shape.role === role);
    if (entries.length > 0) return entries.some(({ shown }) => shown);
    return editor.scene.view?.overlays?.includes(role) ?? true;
  };
  return roles.filter(isShown);
}

export function firstChoices(stage: Stage): Choices {
  return {
    controls: ['play', 'draw', 'caption', 'legend'],
    overlays: overlaysOnScreen(stage),
    panels: panelsOf(stage.editor.scene),
    flags: ['autoplay', 'loop'],
    theme: 'auto',
    size: '640',
  };
}

const sameNames = (a: string[], b: string[]) => String(a.toSorted()) === String(b.toSorted());

/** What the scene would show anyway is left unsaid. */
export function attributesOf(
  { controls, overlays, panels, flags, theme, size }: Choices,
  { scene }: Editor,
): Attributes {
  const works = (control: string) => !(flags.includes('readonly') && editingControls.includes(control));
  return {
    controls: controls.filter(works).join(' '),
    ...(!sameNames(overlays, scene.view?.overlays ?? roles) && { overlays: overlays.join(' ') }),
    ...(!sameNames(panels, panelsOf(scene)) && { panels: panels.join(' ') }),
    ...(theme !== 'auto' && { theme }),
    ...(size !== 'page' && { 'max-width': size }),
    ...Object.fromEntries(flags.map((flag) => [flag, ''])),
  };
}
