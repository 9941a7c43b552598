import type { Note } from '../../../device/sound';

const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** Bubbles that climb a scale, one for each card. */
export function bubbles(count: number): Note[] {
  return SCALE.slice(0, count).map((pitch, card) => ({
    pitch,
    slideTo: pitch * 1.5,
    at: card * 0.07,
    length: 0.12,
    wave: 'sine',
  }));
}

/** A mantis shrimp's punch: a crack, then a thud. */
export const PUNCH: Note[] = [
  { pitch: 3000, slideTo: 600, length: 0.07, wave: 'noise', volume: 0.25 },
  { pitch: 220, slideTo: 55, length: 0.2, volume: 0.35 },
];

export const PLOP: Note[] = [{ pitch: 420, slideTo: 170, length: 0.16, wave: 'sine', volume: 0.22 }];

export const DRAIN: Note[] = [0, 1, 2].map((gulp) => ({
  pitch: 360 - gulp * 70,
  slideTo: 140,
  at: gulp * 0.09,
  length: 0.1,
  wave: 'sine',
}));
