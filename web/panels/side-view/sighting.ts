// A probing agent's answer on the topic "side-view"; see core/motion/probe_view.cpp.
// Distances are in cells along its heading, from its centre. Heights are in cells above level 0.

export interface SlicedSolid {
  kind: 'ground' | 'obstacle' | 'agent' | 'hole';
  from: number;
  to: number;
  bottom: number;
  top: number;
  /** An index into the frame's agents, or -1. */
  agent: number;
}

export interface ProbeRow {
  /** Above the feet. */
  height: number;
  /** Left, centre and right. */
  probes: { hit: boolean; length: number }[];
}

export interface ProbeFrame {
  rows: ProbeRow[];
  feet: number;
  verdict: 'jump' | 'crawl' | 'squeeze' | 'fly' | 'go-around' | 'crouch';
  words: string;
  time: number;
  /** Where it was cast from, while that is in the side view. */
  offset?: number;
}

export interface Sighting {
  width: number;
  height: number;
  standing: number;
  feet: number;
  footing: number;
  activity?: string;
  solids: SlicedSolid[];
  groundProbe: { ahead: number; surface: number; findsLedge: boolean };
  /** The latest one. */
  frame?: ProbeFrame;
}
