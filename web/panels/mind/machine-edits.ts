// Changes to a state machine. Each gives a valid machine, and leaves its argument alone.
import { listAt, type Mind, type MindNode, type Path, replaced, unusedName } from './model';
import { appended, type Change, without } from './tree-edits';

const namesOf = (mind: Mind) => listAt(mind, ['states']).map(({ name }) => name);

function withTransitions(mind: Mind, change: (transitions: MindNode[]) => MindNode[]): Mind {
  const inOwner = <Owner extends MindNode>(owner: Owner): Owner =>
    owner.transitions ? { ...owner, transitions: change(owner.transitions) } : owner;
  return { ...inOwner(mind), states: mind.states?.map(inOwner) };
}

export function addState(mind: Mind): Change {
  return appended(mind, ['states'], { name: unusedName('idle', namesOf(mind)), do: 'idle' });
}

/** It leads to the next state, on a condition that is likely to be wanted. */
export function addTransition(mind: Mind, state: number): Change {
  const names = namesOf(mind);
  const next = (state + 1) % names.length;
  const transition = { if: next > state ? 'sees' : 'lost', to: names[next] };
  return appended(mind, ['states', state, 'transitions'], transition);
}

/** Transitions follow a new name. A state that is called after its action stays so. */
export function changeState(mind: Mind, index: number, state: MindNode): Change {
  const before = listAt(mind, ['states'])[index];
  const followsAction = state.do !== before.do && before.name?.replace(/ \d+$/, '') === before.do;
  const name = followsAction ? unusedName(state.do ?? '', namesOf(mind).toSpliced(index, 1)) : state.name;
  const changed = replaced(mind, ['states', index], { ...state, name });
  const redirect = (transition: MindNode) =>
    transition.to === before.name ? { ...transition, to: name } : transition;
  return { mind: withTransitions(changed, (all) => all.map(redirect)), selected: ['states', index] };
}

export function removeState(mind: Mind, index: number): Change {
  const name = namesOf(mind)[index];
  return {
    mind: withTransitions(without(mind, ['states', index]), (all) => all.filter(({ to }) => to !== name)),
  };
}

/** Makes the transition leave another state, or with undefined any state. */
export function moveTransition(
  mind: Mind,
  path: Path,
  transition: MindNode,
  state: number | undefined,
): Change {
  const list = state === undefined ? ['transitions'] : ['states', state, 'transitions'];
  return appended(without(mind, path), list, transition);
}
