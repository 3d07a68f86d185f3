// Checks that apply to every screen: its controls fit the window, and assistive technology can work it.
import axe from 'axe-core';
import type { GamePage } from './game-page.ts';

/** Entrances slide and fade, and would be measured half-way. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

/** The names of the controls that are not wholly in the window, even when their own region is scrolled to them. */
export async function controlsOffScreen(game: GamePage): Promise<string[]> {
  await game.run(finishAnimations);
  return game.run(() => {
    const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
    const isOff = (control) => {
      let region = control.parentElement;
      while (region && !scrolls(region)) region = region.parentElement;
      if (region) region.scrollTop += control.getBoundingClientRect().top - region.getBoundingClientRect().top;
      const { left, top, right, bottom } = control.getBoundingClientRect();
      return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    return [...document.querySelectorAll('button, input, select, textarea, a[href]')]
      .filter((control) => control.offsetWidth > 0 && isOff(control))
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}

/** What is too small on a phone: text under 12 px and controls under 44 px. */
export async function tooSmall(game: GamePage): Promise<string[]> {
  await game.run(finishAnimations);
  return game.run(() =>
    [...document.querySelectorAll('main *')]
      .filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        const hasText = [...element.childNodes].some((node) => node.nodeValue?.trim());
        if (width === 0) return false;
        if (element.matches('button, input') && Math.min(width, height) < 43.9) return true;
        return hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 12;
      })
      .map((element) => element.outerHTML.slice(0, 100)),
  );
}

/** The elements that match and whose contents do not fit in them. */
export function overflowing(game: GamePage, selector: string): Promise<string[]> {
  return game.run(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
        .map((box) => box.textContent),
    selector,
  );
}

export async function accessibilityFaults(game: GamePage): Promise<string[]> {
  await game.run(finishAnimations);
  if (!(await game.run(() => 'axe' in window))) await game.run(`${axe.source}; undefined`);
  return game.run(async () => {
    const { violations } = await window.axe.run(document, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  });
}
