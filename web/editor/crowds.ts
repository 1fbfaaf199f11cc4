// The scene's `crowds`, for the crowd tool and for the handles on them.
import type { Outcome, Point } from '../../wasm/engine/scene-types';
import type { Session } from './session';

export interface Crowd {
  area: [Point, Point];
  to: Point;
  [setting: string]: unknown;
}

export interface CrowdProgress {
  walking: number;
  arrived: number;
  /** These three come with its end. */
  outcome?: Outcome;
  time?: number;
  why?: string;
}

export function progressOfCrowds({ run }: Session): CrowdProgress[] {
  return (run.askKey('crowds', 'progress') as CrowdProgress[] | undefined) ?? [];
}

export function crowdsOf(session: Session): Crowd[] {
  return (session.run.data('crowds') as Crowd[] | undefined) ?? [];
}

export function putCrowds(session: Session, crowds: Crowd[]): boolean {
  return session.edit({ type: 'put', key: 'crowds', value: crowds.length > 0 ? crowds : undefined });
}
