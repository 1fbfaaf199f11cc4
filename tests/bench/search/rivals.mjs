// Each sets a package up for a map, outside the timing, and returns (from, to) => cost.
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';

const matrixOf = ({ width, height, walls }) =>
  Array.from({ length: height }, (_, y) => Array.from(walls.subarray(y * width, (y + 1) * width)));

function octile(a, b) {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

const lengthOf = (points) =>
  points?.length
    ? points.slice(1).reduce((sum, point, before) => sum + octile(point, points[before]), 0)
    : Infinity;

function pathfindingWith(Finder) {
  return (map) => {
    const grid = new PF.Grid(matrixOf(map));
    const finder = new Finder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    // A search spoils its grid. Its manual clones the grid each time; wiping the touched nodes is far quicker.
    const nodes = grid.nodes.flat();
    return (from, to) => {
      const path = finder.findPath(...from, ...to, grid);
      for (const node of nodes) {
        if (node.opened)
          Object.assign(node, { opened: false, closed: false, parent: null, g: 0, h: 0, f: 0 });
      }
      return lengthOf(path.map(([x, y]) => ({ x, y })));
    };
  };
}

function easystar(map) {
  const finder = new EasyStar.js();
  finder.setGrid(matrixOf(map));
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return (from, to) => {
    let cost = Infinity;
    finder.findPath(...from, ...to, (path) => {
      cost = lengthOf(path);
    });
    finder.calculate();
    return cost;
  };
}

function ngraph({ width, height, walls }) {
  const graph = createGraph();
  const isFree = (x, y) => x >= 0 && x < width && y < height && walls[y * width + x] === 0;
  for (let cell = 0; cell < walls.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (!isFree(x, y)) continue;
    graph.addNode(cell, { x, y });
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      if (isFree(x + dx, y + dy) && isFree(x + dx, y) && isFree(x, y + dy))
        graph.addLink(cell, cell + dy * width + dx);
    }
  }
  const between = (a, b) => octile(a.data, b.data);
  const finder = ngraphPath.aStar(graph, { distance: between, heuristic: between });
  return (from, to) =>
    lengthOf(finder.find(from[1] * width + from[0], to[1] * width + to[0]).map((node) => node.data));
}

export const eightWayRivals = {
  'pathfinding A*': pathfindingWith(PF.AStarFinder),
  'pathfinding JPS': pathfindingWith(PF.JumpPointFinder),
  easystarjs: easystar,
  'ngraph.path': ngraph,
};

export function l1PathFinder({ width, height, walls }) {
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
  return (from, to) => planner.search(...from, ...to, []);
}
