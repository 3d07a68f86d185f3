// The parts of the pause and end screens that are downloaded when one is first shown.
import { lazy } from '../kit/lazy.tsx';

export const BiggestMoment = lazy(async () => (await import('../clips/biggest-moment.tsx')).BiggestMoment);
export const RunButtons = lazy(async () => (await import('./run-buttons.tsx')).RunButtons);
export const RunReport = lazy(async () => (await import('./run-report.tsx')).RunReport);
