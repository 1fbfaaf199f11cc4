import './refuse-old-browsers';
import { define } from '../panels/widgets';
import { SceneElement } from './scene-element';

define('headoff-scene', SceneElement);

export type { HeadoffSceneElement, HeadoffSceneEventMap, ScoreRow } from './types';
