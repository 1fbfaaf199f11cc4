import { boxHandles } from '../boxes';
import type { HandleSource } from '../tool';

export default boxHandles satisfies HandleSource;
