// Changes to lists and to both kinds of tree. Each gives a valid mind, and leaves its argument alone.
import {
  indexOf,
  listAt,
  type Mind,
  type MindNode,
  nodeAt,
  nodesOf,
  type Path,
  parentOf,
  replaced,
} from './model';

export interface Change {
  mind: Mind;
  /** The node to show in the editor afterwards. */
  selected?: Path;
}

const idle: MindNode = { do: 'idle' };

export function put(mind: Mind, path: Path, node: MindNode | undefined): Change {
  return { mind: replaced(mind, path, node), selected: path };
}

export function appended(mind: Mind, list: Path, node: MindNode): Change {
  const nodes = listAt(mind, list);
  return { mind: replaced(mind, list, [...nodes, node]), selected: [...list, nodes.length] };
}

/** The path must end in a list. */
export function without(mind: Mind, path: Path): Mind {
  const list = path.slice(0, -1);
  return replaced(mind, list, listAt(mind, list).toSpliced(Number(path.at(-1)), 1));
}

/** Undefined at the end of the list, and for a node that is in none. */
export function shifted(mind: Mind, path: Path, by: -1 | 1): Change | undefined {
  const [from, list] = [indexOf(path), path.slice(0, -1)];
  const nodes = listAt(mind, list);
  if (from === undefined || !nodes[from + by]) return undefined;
  const swapped = nodes.with(from, nodes[from + by]).with(from + by, nodes[from]);
  return { mind: replaced(mind, list, swapped), selected: [...list, from + by] };
}

export function askFirst(mind: Mind, path: Path): Change {
  return put(mind, path, { if: 'sees', yes: idle, no: nodeAt(mind, path) });
}

export function wrapInBranch(mind: Mind, path: Path): Change {
  return put(mind, path, { type: 'sequence', children: [nodeAt(mind, path) ?? idle] });
}

/** An answer takes its question with it, and so does the one child of a decorator. */
export function removeFromTree(mind: Mind, path: Path): Change {
  const parent = parentOf(path);
  switch (path.at(-1)) {
    case 'root':
      return put(mind, path, idle);
    case 'yes':
      return put(mind, parent, nodeAt(mind, parent)?.no);
    case 'no':
      return put(mind, parent, nodeAt(mind, parent)?.yes);
    case 'child':
      return removeFromTree(mind, parent);
    default:
      return { mind: without(mind, path), selected: parent };
  }
}

/** Moves a node from its list to the end of another branch's, which must not be below it. */
export function moveToBranch(mind: Mind, path: Path, branch: Path): Change {
  const moved = { ...nodeAt(mind, path) };
  const result = without(appended(mind, [...branch, 'children'], moved).mind, path);
  return { mind: result, selected: nodesOf(result).find(({ node }) => node === moved)?.path };
}

/** Gives a branch of a new type all that was below the old one. */
export function rebranched(before: MindNode, settings: MindNode, takesMany: boolean): MindNode {
  const below = before.child ? [before.child] : (before.children ?? []);
  if (takesMany) return { ...settings, children: below };
  return {
    ...settings,
    child: below.length > 1 ? { type: before.type, children: below } : (below[0] ?? idle),
  };
}
