// Imported before all else, since the rest may throw in such a browser as soon as it loads.
import { browserFault, refuseFigures } from './browser-support';

const fault = typeof document === 'object' && browserFault();
if (fault) refuseFigures(fault);
