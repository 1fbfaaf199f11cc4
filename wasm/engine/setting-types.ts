// Generated from the core's declarations by `node scripts/generate-types.js`.
import type { Goal, Json, Point, RouteStop } from './scene-types';

/** A task, with exactly the settings that its type and method take. */
export type TaskDefinition =
  | {
      /** The kind of task. */
      type: 'idle' | 'player';
    }
  | {
      /** Walks through points on a timetable that others know, and never yields. */
      type: 'route';
      /** The points to pass through: [x, y], or {at, pause, speed}. */
      through: RouteStop[];
      /** What it does at the end. */
      then?: 'park' | 'vanish' | 'loop';
    }
  | ({
      /** Finds a path to a cell and walks it. */
      type: 'go';
      /** The cell to walk to, or the id of a node of the scene's graph. */
      to: Goal;
      /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
      weight?: number;
      /** Without a path to the goal, go as near to it as possible. */
      partial?: boolean;
      /** Replace runs of steps with straight lines where the way is clear. */
      smooth?: boolean;
      /** The side of the square that the agent covers. */
      size?: number;
      /** What a cell of full danger adds to the search's cost. */
      caution?: number;
      /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
      prepared?: boolean;
      /** Makes A* go wrong in a classic way, for teaching. */
      mistake?: 'none' | 'cheap-diagonals' | 'overwrite' | 'heuristic-only' | 'summed-chebyshev';
      /** It keeps out of the cells that these agents can see, where it can. */
      hideFrom?: string[];
      /** How far those agents see. */
      sightRange?: number;
      /** Write its speed and costs on the map. */
      figures?: boolean;
    } & (
      | {
          /** How the path is searched for. */
          algorithm?:
            | 'auto'
            | 'bfs'
            | 'dijkstra'
            | 'greedy'
            | 'astar'
            | 'jps'
            | 'theta'
            | 'bidirectional'
            | 'ida';
        }
      | {
          /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
          algorithm: 'hpa';
          /** The side of each cluster. */
          clusterSize?: number;
        }
      | {
          /** How the path is searched for. */
          algorithm: 'polyanya' | 'funnel';
          /** How far it keeps from every wall. */
          clearance?: number;
        }
      | {
          /** A whole search that you write. */
          algorithm: 'script';
          /** The name of one of the scene's scripts, unless it has only one. */
          script?: string;
        }
    ) &
      (
        | {
            /** The guess at the cost that remains. */
            heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          }
        | {
            /** One that you write, checked against the true costs. */
            heuristic: 'script';
            /** The name of one of the scene's scripts, unless it has only one. */
            script?: string;
          }
      ) &
      (
        | {
            /** How it copes with others in its way. */
            traffic?: 'ignore' | 'wait' | 'replan' | 'sipp' | 'joint';
          }
        | {
            /** When blocked, searches only for a way back onto its path. May be run over. */
            traffic: 'clip';
            /** How far ahead it rejoins its path. */
            rejoin?: number;
          }
        | {
            /** A* that rejects steps on which it would meet a mover. Never waits. */
            traffic: 'known-route';
            /** Demonstrate the paper's rule, which rejects only exact meetings and so collides. */
            literal?: boolean;
          }
        | {
            /** Values following, going round and overtaking, and takes the cheapest. */
            traffic: 'valuation';
            /** How many places to try overtaking from, at each blockage. */
            evaluations?: number;
            /** Abandon a search once it cannot beat the best option so far. */
            thresholds?: boolean;
            /** How far an overtaking path may stray from the path it leaves. */
            window?: number;
          }
        | {
            /** D* Lite: repairs its search when it sees a change, or somebody in its way. */
            traffic: 'dstar';
            /** How far it sees through the fog. Without it, it knows the whole map. */
            sight?: number;
          }
      ) &
      (
        | ({
            /** Slows down as it nears the goal, and stops on it. */
            steering: 'arrive';
            /** The size of the body. Above 0.45, it needs a gap of several cells. */
            radius?: number;
            /** A heavier body turns and stops more slowly. */
            mass?: number;
            /** The most that it can push: acceleration × mass. */
            force?: number;
            /** Marches with all who have this formation and its goal. */
            formation?: 'line' | 'column' | 'wedge';
          } & (
            | {
                /** Picks the nearest safe velocity; others do their half. */
                avoidance?: 'orca';
                /** Takes turns at gaps, makes room for others, and goes round those who stay put. */
                takesTurns?: boolean;
              }
            | {
                /** How it keeps clear of other bodies. */
                avoidance: 'rvo' | 'repulsion' | 'none';
              }
          ))
        | ({
            /** Makes it a free body with mass, instead of a grid walker. */
            steering: 'seek' | 'arrive-each';
            /** The size of the body. Above 0.45, it needs a gap of several cells. */
            radius?: number;
            /** A heavier body turns and stops more slowly. */
            mass?: number;
            /** The most that it can push: acceleration × mass. */
            force?: number;
          } & (
            | {
                /** Picks the nearest safe velocity; others do their half. */
                avoidance?: 'orca';
                /** Takes turns at gaps, makes room for others, and goes round those who stay put. */
                takesTurns?: boolean;
              }
            | {
                /** How it keeps clear of other bodies. */
                avoidance: 'rvo' | 'repulsion' | 'none';
              }
          ))
        | { steering?: undefined }
      ))
  | ({
      /** Walks to a cell by a field over the whole map, shared by all who are going there. */
      type: 'field';
      /** The cell to walk to. */
      to?: Point;
      /** An agent to catch, instead of a cell to walk to. */
      target?: string;
      /** What it does at the goal. */
      then?: 'park' | 'vanish';
    } & (
      | {
          /** One search outwards from the goal gives every cell its best step. Exact. */
          method?: 'flow';
        }
      | {
          /** A scent spreads from the goal, and the agent climbs it. No search, and not exact. */
          method: 'diffusion';
          /** How many cells the scent spreads in each tick. */
          sweeps?: number;
        }
    ))
  | ({
      /** Tries to catch another agent. */
      type: 'chase';
      /** The agent to catch. */
      target: string;
      /** How near to the target counts as a catch. */
      reach?: number;
      /** The search nodes that it may spend in a tick; 0 for no limit. */
      budget?: number;
      /** The share of time that turning back must save; 0 lets it dither. */
      commitment?: number;
    } & (
      | {
          /** Finds the earliest catch that any walk can make, in one search. */
          method?: 'earliest';
        }
      | ({
          /** How it decides where to go. */
          method: 'sight' | 'closing-time' | 'closing-time-paper' | 'team';
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
      | ({
          /** Goes to where the target is heading, and waits there. */
          method: 'destination';
          /** Head for the target's next junction instead. */
          junction?: boolean;
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
      | ({
          /** Aims a fixed distance or time ahead of the target. */
          method: 'position';
          /** How far ahead of the target to aim. */
          lead?: number;
          /** Looks this long ahead of the target, in place of a fixed distance. */
          leadSeconds?: number;
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
      | ({
          /** Starts at the end of the target's route, and moves its aim back while it is early. */
          method: 'known-route';
          /** The most searches that the iteration may use. */
          rounds?: number;
          /** Without the map, it treats a known route as unknown. */
          knowsMap?: boolean;
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
      | ({
          /** The paper's whole scheme: iterates on a known route, and otherwise picks a rule by the walls. */
          method: 'scheme';
          /** The most searches that the iteration may use. */
          rounds?: number;
          /** Without the map, it treats a known route as unknown. */
          knowsMap?: boolean;
          /** Closing time is used only this near to the target. */
          closeRange?: number;
          /** The greatest share of walls at which closing time is used. */
          density?: number;
          /** Looks this long ahead of the target, in place of a fixed distance. */
          leadSeconds?: number;
          /** When far away and unseen, reappear near the target. */
          respawn?: boolean;
          /** How far away it must be to respawn. */
          farRange?: number;
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
      | ({
          /** Aims where a script of yours says. */
          method: 'script';
          /** The name of one of the scene's scripts, unless it has only one. */
          script?: string;
          /** The guess at the cost that remains. */
          heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
          /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
          weight?: number;
          /** Replace runs of steps with straight lines where the way is clear. */
          smooth?: boolean;
          /** What a cell of full danger adds to the search's cost. */
          caution?: number;
          /** Guide the search with exact costs from landmarks, on maps up to 128 by 128. */
          prepared?: boolean;
        } & (
          | {
              /** How the path is searched for. */
              algorithm?:
                | 'auto'
                | 'bfs'
                | 'dijkstra'
                | 'greedy'
                | 'astar'
                | 'jps'
                | 'theta'
                | 'bidirectional'
                | 'ida';
            }
          | {
              /** HPA*: plans over the entrances of clusters, then fills in the cells. Nearly exact. */
              algorithm: 'hpa';
              /** The side of each cluster. */
              clusterSize?: number;
            }
        ))
    ) &
      (
        | {
            /** How it copes with others in its way. */
            traffic?: 'ignore' | 'wait' | 'replan' | 'sipp';
          }
        | {
            /** When blocked, searches only for a way back onto its path. May be run over. */
            traffic: 'clip';
            /** How far ahead it rejoins its path. */
            rejoin?: number;
          }
        | {
            /** A* that rejects steps on which it would meet a mover. Never waits. */
            traffic: 'known-route';
            /** Demonstrate the paper's rule, which rejects only exact meetings and so collides. */
            literal?: boolean;
          }
        | {
            /** Values following, going round and overtaking, and takes the cheapest. */
            traffic: 'valuation';
            /** How many places to try overtaking from, at each blockage. */
            evaluations?: number;
            /** Abandon a search once it cannot beat the best option so far. */
            thresholds?: boolean;
            /** How far an overtaking path may stray from the path it leaves. */
            window?: number;
          }
      ) &
      (
        | ({
            /** Makes it a free body with mass, instead of a grid walker. */
            steering: 'seek' | 'arrive';
            /** The size of the body. Above 0.45, it needs a gap of several cells. */
            radius?: number;
            /** A heavier body turns and stops more slowly. */
            mass?: number;
            /** The most that it can push: acceleration × mass. */
            force?: number;
          } & (
            | {
                /** Picks the nearest safe velocity; others do their half. */
                avoidance?: 'orca';
                /** Takes turns at gaps, makes room for others, and goes round those who stay put. */
                takesTurns?: boolean;
              }
            | {
                /** How it keeps clear of other bodies. */
                avoidance: 'rvo' | 'repulsion' | 'none';
              }
          ))
        | { steering?: undefined }
      ))
  | {
      /** Runs to the place that its pursuers need longest to reach. */
      type: 'flee';
      /** The agent to run from. Without one, all who chase it. */
      from?: string;
      /** How many steps it keeps to a plan that stays safe. */
      steps?: number;
    }
  | {
      /** Strolls from one random place to the next. */
      type: 'wander';
      /** The longest walk to the next place. */
      range?: number;
      /** How long it rests at each place. */
      pause?: number;
    }
  | ({
      /** Feels its way as a free body, jumping and crawling where it can. */
      type: 'probe';
      /** The cell to reach. */
      to?: Point;
      /** An agent to catch, instead of a cell to reach. */
      target?: string;
      /** It is stuck after this many obstructions without getting nearer. */
      patience?: number;
      /** How many body widths it probes to each side. */
      widenings?: number;
      /** It crouches behind low cover while this agent is within 8 cells and in view. */
      threat?: string;
      /** How long it keeps still in new cover before it creeps on. */
      hide?: number;
    } & (
      | {
          /** Walks straight, and probes its way past whatever stops it. Cups can trap it. */
          method?: 'blood2';
          /** Once stuck, it carries on as the hybrid does. */
          planWhenStuck?: boolean;
        }
      | {
          /** How it gets round what it cannot jump or crawl past. */
          method: 'bug2' | 'hybrid';
        }
    ))
  | ({
      /** A free body, steered by a script of yours. */
      type: 'script';
      /** The name of one of the scene's scripts, unless it has only one. */
      script?: string;
      /** The goal that the script is given. */
      to?: Point;
      /** The size of the body. Above 0.45, it needs a gap of several cells. */
      radius?: number;
      /** A heavier body turns and stops more slowly. */
      mass?: number;
      /** The most that it can push: acceleration × mass. */
      force?: number;
    } & (
      | {
          /** Picks the nearest safe velocity; others do their half. */
          avoidance: 'orca';
          /** Takes turns at gaps, makes room for others, and goes round those who stay put. */
          takesTurns?: boolean;
        }
      | {
          /** How it keeps clear of other bodies. */
          avoidance?: 'rvo' | 'repulsion' | 'none';
        }
    ))
  | {
      /** Senses and decides for itself, with a state machine, a decision tree or a behaviour tree. */
      type: 'mind';
      /** The name of one of the scene's minds. */
      mind?: string;
      /** Whom it watches for; without it, anyone who has no mind. */
      target?: string;
      /** The points that its patrol action walks round. */
      patrol?: Point[];
      /** Which way it looks at first, clockwise from the right. */
      facing?: number;
    };

export type AgentDefinition = {
  /** Its name, unique in the scene. */
  id: string;
  /** Where it starts. */
  at: Point;
  /** How fast it moves on plain floor. */
  speed?: number;
  /** What the agent does. */
  task?: TaskDefinition;
  /** Which passable obstacles it can cross, and how well. */
  abilities?: {
    /** Over low walls, and up onto ledges. */
    jump?: number;
    /** Under beams. */
    crawl?: number;
    /** Across pits. */
    fly?: number;
    /** Through narrow gaps. */
    squeeze?: number;
  };
  /** A name such as red, or #rrggbb. */
  colour?: string;
  /** Lets grid walkers with one of these abilities pass over or under it. */
  difficulty?: {
    /** Over low walls, and up onto ledges. */
    jump?: number;
    /** Under beams. */
    crawl?: number;
    /** Across pits. */
    fly?: number;
    /** Through narrow gaps. */
    squeeze?: number;
  };
  /** The box that it takes up while it probes. Others' probes meet its height. */
  body?: {
    /** Its width; half of that when it squeezes. */
    width?: number;
    /** Its height, standing. */
    height?: number;
    /** Its height, crouching or crawling. */
    crouched?: number;
    /** How high it jumps, given the ability. */
    jump?: number;
  };
  /** How much damage from shots stops it. */
  health?: number;
  /** Beside a low wall it crouches, which hides it and silences its steps. */
  sneaks?: boolean;
};

export type SceneSettings = {
  /** The scene's name. */
  title?: string;
  /** What to try. */
  description?: string;
  /** The gallery's heading for it. */
  topic?: string;
  /** Starts every random choice. */
  seed?: number;
  /** Runs the scene once for each value of one setting. */
  compare?: {
    /** Whose setting varies, and who is scored. */
    agents: string[];
    /** A path in each agent, such as task.method; or map.moves or map.corners. */
    setting: string;
    /** One for each run. */
    values: Json[];
    /** How the runs are shown. */
    layout?: 'overlaid' | 'side-by-side';
  };
  /** How the scene is first shown. */
  view?: {
    /** The overlays to show. */
    overlays?: (
      | 'path'
      | 'predicted'
      | 'rejected'
      | 'visited'
      | 'frontier'
      | 'goal'
      | 'aim'
      | 'region'
      | 'field'
      | 'detail'
      | 'sense'
      | 'good'
      | 'bad'
      | 'obstacle'
      | 'crowd'
      | 'mesh'
      | 'fog'
    )[];
    /** The agent that is selected. */
    selected?: string;
    /** The panels that are open. */
    panels?: string[];
    /** Playback speed. */
    speed?: number;
  };
  /** Words and arrows on the map. */
  notes?: {
    /** What it says. Empty for a bare arrow. */
    text: string;
    /** The middle of the text. */
    at: Point;
    /** What its arrow points at. */
    arrowTo?: Point;
    /** When it appears. */
    from?: number;
    /** When it goes. */
    until?: number;
  }[];
  /** Doors that open on a timetable or on a click. */
  doors?: {
    /** Its cell. */
    at: Point;
    /** A door without a timetable starts open. */
    open?: boolean;
    /** Closed, then open, and so on for ever. Without one, the door opens on a click. */
    timetable?: {
      /** How long it stays closed. */
      closed?: number;
      /** How long it stays open. */
      open?: number;
      /** How much of the timetable has gone by at the start. */
      offset?: number;
    };
  }[];
  /** Report and mark collisions between agents that walk the grid. */
  collisions?: boolean;
  /** Obstacles that block every cell they overlap. */
  shapes?: ({
    /** Its centre, about which it turns. */
    at: Point;
    /** It moves through these points and back to `at`, for ever. */
    through?: Point[];
    /** How fast it moves through them. */
    speed?: number;
  } & (
    | {
        /** A disc. */
        type: 'circle';
        /** From its centre to its edge. */
        radius: number;
      }
    | {
        /** A box, or a thin wall. */
        type: 'rectangle';
        /** Across, before turning. */
        width: number;
        /** Down, before turning. */
        height: number;
        /** How far it is turned, clockwise. */
        angle?: number;
        /** How fast it turns, clockwise. */
        spin?: number;
      }
    | {
        /** Any outline. */
        type: 'polygon';
        /** Its corners, measured from `at`. */
        points: Point[];
        /** How far it is turned, clockwise. */
        angle?: number;
        /** How fast it turns, clockwise. */
        spin?: number;
      }
  ))[];
  /** Nodes and weighted edges, and a search between two of them. */
  graph?: {
    /** Each has an `id` and a position, `at`. */
    nodes?: unknown[];
    /** Each has `from` and `to`, and may have `cost` and `twoWay`. */
    edges?: unknown[];
    /** The id of the node where the search starts. */
    from?: unknown;
    /** The id of its goal. */
    to?: unknown;
    /** How the path is searched for. */
    algorithm?: 'auto' | 'bfs' | 'dijkstra' | 'greedy' | 'astar';
    /** The guess at the cost that remains. */
    heuristic?: 'auto' | 'octile' | 'euclidean' | 'manhattan' | 'chebyshev' | 'zero';
    /** Multiplies the heuristic. Above 1 is quicker, but not exact. */
    weight?: number;
    /** Without a path to the goal, go as near to it as possible. */
    partial?: boolean;
  };
  /** Obstacles with a bottom and a top, standing or sliding. */
  boxes?: {
    /** Its top-left cell. */
    at: Point;
    /** Its width and height on the map. */
    size?: number[];
    /** The height of its underside. A beam's is 0.95. */
    bottom?: number;
    /** The height of its top. A low wall's is 0.95. */
    top?: number;
    /** The width of a slit through its middle. */
    gap?: number;
    /** It is a hole in the ground instead. */
    pit?: boolean;
    /** It slides through these points and back to its start, over and over. */
    through?: Point[];
    /** How fast it slides. */
    speed?: number;
  }[];
  /** Crowds that follow a flow field. */
  crowds?: ({
    /** Two corners of where it starts. */
    area: Point[];
    /** Where it is going. */
    to: Point;
    /** How many set out, if the area has room. */
    count?: number;
    /** How fast it moves on plain floor. */
    speed?: number;
    /** Members leave when this near the goal. */
    reach?: number;
    /** The size of the body. Above 0.45, it needs a gap of several cells. */
    radius?: number;
    /** A heavier body turns and stops more slowly. */
    mass?: number;
    /** The most that it can push: acceleration × mass. */
    force?: number;
  } & (
    | {
        /** Picks the nearest safe velocity; others do their half. */
        avoidance?: 'orca';
        /** Takes turns at gaps, makes room for others, and goes round those who stay put. */
        takesTurns?: boolean;
      }
    | {
        /** How it keeps clear of other bodies. */
        avoidance: 'rvo' | 'repulsion' | 'none';
      }
  ))[];
  /** JavaScript modules that tasks can name. */
  scripts?: Record<string, string>;
  /** The minds that agents can have, by name. */
  minds?: unknown;
  /** A goal for the first agent without a mind. */
  heist?: {
    /** The cells to visit, in any order. */
    loot: Point[];
    /** Where to go with it all. */
    exit?: Point;
  };
  /** For the agents that plan jointly. */
  fleet?: {
    /** Rounds of improvement in each second, while the fleet walks. */
    refine?: number;
  };
};

/** A recipe for a map. The same one always gives the same rows, with all the floor connected. */
export type MapGenerator = {
  /** Cells across. */
  width: number;
  /** Cells down. */
  height: number;
  /** The same seed always gives the same map. */
  seed?: number;
} & (
  | {
      /** Winding corridors. */
      kind: 'maze';
      /** The least width of a corridor. */
      corridor?: number;
      /** How many of the spare links are opened, giving a choice of ways. */
      loops?: number;
    }
  | {
      /** Rooms joined by passages. */
      kind: 'rooms';
      /** The usual size of a room. */
      room?: number;
      /** How many of the spare links are opened, giving a choice of ways. */
      loops?: number;
    }
  | {
      /** Rounded caverns and tunnels. */
      kind: 'caves';
      /** How much is rock before it is smoothed. */
      fill?: number;
    }
  | {
      /** Blocks dropped on open ground. */
      kind: 'scatter';
      /** About how much of the ground is blocked. */
      fill?: number;
      /** The longest side of a block. */
      block?: number;
    }
  | {
      /** Buildings, squares and streets. */
      kind: 'city';
      /** The usual side of a city block. */
      block?: number;
    }
);
