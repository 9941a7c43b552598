/** Magot's own sounds. */
import type { Note } from '../../../device/sound';

export const CLATTER: Note[] = [1760, 2349, 1976, 2637, 2093, 2794, 2217].map((pitch, index) => ({
  pitch,
  at: index * 0.065,
  length: 0.16,
  volume: 0.09,
}));

export const RIFFLE: Note[] = [0, 1, 2, 3, 4, 5].map((index) => ({
  pitch: 2600,
  slideTo: 1200,
  at: index * 0.07,
  length: 0.05,
  wave: 'noise',
}));

export const DRUM_ROLL: Note[] = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => ({
  pitch: 150 + index * 8,
  at: index * 0.075,
  length: 0.07,
  volume: 0.1 + index * 0.02,
}));
