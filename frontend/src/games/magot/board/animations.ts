/** Animations of pieces. Each piece is already rendered at its final place, and is animated towards it. */
import type { Motion } from '../../common/motion';

/** The parts of a board carry `data-part`, and `data-seat` when there is one for each seat. */
export function parts(board: Element | undefined, part: string, seat?: number): HTMLElement[] {
  const ofSeat = seat === undefined ? '' : `[data-seat="${seat}"]`;
  return [...(board?.querySelectorAll<HTMLElement>(`[data-part="${part}"]${ofSeat}`) ?? [])];
}

/**
 * The translations that would centre each piece on `place`. All are measured before any moves: a measure
 * after each start would restyle the page each time.
 */
function towards(pieces: Element[], place: Element): string[] {
  return pieces.map((piece) => {
    const [own, there] = [piece.getBoundingClientRect(), place.getBoundingClientRect()];
    const x = there.left + there.width / 2 - own.left - own.width / 2;
    const y = there.top + there.height / 2 - own.top - own.height / 2;
    return `translate(${x}px, ${y}px)`;
  });
}

/** However many pieces there are, the last leaves within half a second of the first. */
function stagger(index: number, count: number): number {
  return index * Math.min(60, 480 / count);
}

export async function comeFrom(motion: Motion, pieces: Element[], place: Element | undefined): Promise<void> {
  if (!place || motion.skipped) return;
  const flights = towards(pieces, place).map((there, index) => {
    const start = { transform: `${there} rotate(-40deg) scale(0.5)`, opacity: 0 };
    const path = [start, { opacity: 1, offset: 0.15 }, { transform: 'none', opacity: 1 }];
    return motion.animate(pieces[index], path, 460, { delay: stagger(index, pieces.length) });
  });
  await Promise.all(flights);
}

/** The pieces stay out of sight afterwards: the next scene removes them. */
export async function slideTo(motion: Motion, pieces: Element[], place: Element | undefined): Promise<void> {
  if (!place || motion.skipped) return;
  const flights = towards(pieces, place).map((there, index) => {
    const end = { transform: `${there} scale(0.6)`, opacity: 0 };
    const path = [{ transform: 'none', opacity: 1 }, { opacity: 1, offset: 0.85 }, end];
    const timing = { delay: stagger(index, pieces.length), easing: 'ease-in', fill: 'forwards' } as const;
    return motion.animate(pieces[index], path, 480, timing);
  });
  await Promise.all(flights);
}

export async function tumble(motion: Motion, dice: Element[], hand: Element | undefined): Promise<void> {
  if (motion.skipped) return;
  const inHand = hand ? towards(dice, hand) : [];
  const throws = dice.map((die, index) => {
    const turn = index % 2 ? 1 : -1;
    const path = [
      { transform: `${inHand[index] ?? ''} rotate(${turn * 620}deg) scale(1.4)` },
      { transform: `translate(${turn * 16}%, 18%) rotate(${turn * 170}deg) scale(0.95)`, offset: 0.5 },
      { transform: `translate(${turn * 8}%, -22%) rotate(${turn * 60}deg) scale(1.15)`, offset: 0.7 },
      { transform: `rotate(${turn * -10}deg)`, offset: 0.88 },
      { transform: 'none' },
    ];
    return motion.animate(die, path, 720 + (index % 2) * 90, { easing: 'ease-out' });
  });
  await Promise.all(throws);
}

export function pulse(motion: Motion, element: Element | undefined): Promise<void> {
  const path = [0, 1, 0].map((up) => ({ transform: up ? 'scale(1.1) rotate(-2deg)' : 'none' }));
  return motion.animate(element, path, 360);
}
