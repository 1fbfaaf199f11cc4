export interface Lesson {
  page: string;
  title: string;
  summary: string;
}

export const lessons: Lesson[] = [
  {
    page: 'searching',
    title: 'Graphs, tiles, Dijkstra and A*',
    summary: 'How a search spreads, and how a guess steers it.',
  },
  {
    page: 'heuristics',
    title: 'Heuristics and classic mistakes',
    summary: 'Good guesses, bad guesses, and bugs that look fine.',
  },
  { page: 'big-maps', title: 'Big maps', summary: 'Jump points, preparation, flow fields and diffusion.' },
  { page: 'chasing', title: 'Chasing and intercepting', summary: 'Run at him, lead him, or be there first.' },
  { page: 'traffic', title: 'Wait, detour or overtake', summary: 'Planning round things that move.' },
  {
    page: 'bodies',
    title: 'Getting round things without a map',
    summary: 'Probing as in Blood 2, and steering a body with mass.',
  },
  {
    page: 'deciding',
    title: 'Deciding what to do',
    summary: 'One guard as a decision tree, a state machine and a behaviour tree.',
  },
  {
    page: 'meshes',
    title: 'Off the grid: navigation meshes',
    summary: 'Polygons, the funnel, and the true shortest way.',
  },
  {
    page: 'fleets',
    title: 'Fleets and replanning',
    summary: 'Planning for many at once, and planning again under fog.',
  },
  {
    page: 'scripts',
    title: 'Write your own',
    summary: 'A heuristic, a search and a pursuer, in a few lines each.',
  },
];
