// Controls in the prose that change a figure:
//   <input data-agent="guard" data-set="task.method">   sets that path in the agent, to the control's value
//   <input data-agent="Ada Bo" data-set="speed">        does so in each of several
//   <button data-reset>                                 brings the first scene back
import type { Scene, Section } from './figure';

type Knob = HTMLInputElement | HTMLSelectElement;
type Values = Record<string, unknown>;

function valueOfKnob(knob: Knob): unknown {
  if (knob.type === 'range') return Number(knob.value);
  if (knob.type === 'checkbox')
    return (knob as HTMLInputElement).checked ? JSON.parse(knob.value) : undefined;
  return knob.value;
}

function withSetting(scene: Scene, knob: Knob): Scene {
  const keys = (knob.dataset.set ?? '').split('.');
  const last = keys.pop() as string;
  for (const name of (knob.dataset.agent ?? '').split(' ')) {
    const agent = scene.agents?.find(({ id }) => id === name);
    const owner = keys.reduce(
      (values, key) => values?.[key] as Values | undefined,
      agent as Values | undefined,
    );
    if (owner) owner[last] = valueOfKnob(knob);
  }
  return scene;
}

export function connectKnobs({ element, figure }: Section): void {
  const first = figure.scene as Scene;
  const form = element.querySelector('form');
  const showValues = () => {
    for (const slider of element.querySelectorAll<HTMLInputElement>('input[type="range"]')) {
      slider.parentElement?.querySelector('output')?.replaceChildren(slider.value);
    }
  };
  const apply = (knob: Knob) => {
    figure.revise(withSetting(figure.scene as Scene, knob));
    showValues();
  };
  for (const knob of element.querySelectorAll<Knob>('[data-set]')) {
    knob.addEventListener('input', () => apply(knob));
    // The reader, or a browser that restores forms, may have moved it before the figure loaded.
    if (knob.type !== 'radio' || (knob as HTMLInputElement).checked) apply(knob);
  }
  element.querySelector('[data-reset]')?.addEventListener('click', () => {
    form?.reset();
    showValues();
    figure.scene = first;
  });
}
