// The daily run's date, for screens that may stay up past midnight.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { dailyPlan } from '../app/planner.ts';

/** It looks often, because one long timer would run late on a device that has slept. */
const CHECK_MS = 1000;

const today = (): string => dailyPlan(Date.now()).daily;

export function useToday(): string {
  const date = useSignal(today());
  useEffect(() => {
    const timer = setInterval(() => {
      date.value = today();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date.value;
}
