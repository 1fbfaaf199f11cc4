import { handleSources } from './picking';
import type { HandleSource } from './tool';

const found = import.meta.glob<HandleSource>('./handles/*.handles.ts', { eager: true, import: 'default' });
for (const source of Object.values(found)) handleSources.add(source);
