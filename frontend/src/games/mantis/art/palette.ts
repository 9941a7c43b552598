import type { Colour } from '../cards';

export interface Paint {
  main: string;
  light: string;
  deep: string;
  /** A text colour that is readable on `main`. */
  ink: string;
  /** The shrimp's fins and clubs. */
  accent: string;
  /** A shape in a 24 × 24 box, so that no colour has to be told by its hue. */
  symbol: string;
}

export const NIGHT = '#12284c';

export const PAINTS: Record<Colour, Paint> = {
  red: {
    main: '#dc2f3c',
    light: '#ffd3cf',
    deep: '#86121f',
    ink: '#fff',
    accent: '#ffd23f',
    symbol: 'M10.7 2.8a1.5 1.5 0 0 1 2.6 0l9.3 16.4a1.5 1.5 0 0 1-1.3 2.3H2.7a1.5 1.5 0 0 1-1.3-2.3z',
  },
  orange: {
    main: '#ff8c26',
    light: '#ffe3c0',
    deep: '#a34700',
    ink: '#3d1a00',
    accent: '#35c9d6',
    symbol: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 6a4 4 0 1 1 0 8 4 4 0 0 1 0-8z',
  },
  yellow: {
    main: '#ffd836',
    light: '#fff7cf',
    deep: '#a07800',
    ink: '#3b2c00',
    accent: '#ff6b57',
    symbol: 'm12 .8 3.5 7.1 7.9 1.2-5.7 5.5 1.3 7.8-7-3.7-7 3.7 1.3-7.8L.6 9.1l7.9-1.2z',
  },
  green: {
    main: '#3cbf62',
    light: '#d3f6d5',
    deep: '#136b32',
    ink: '#05290f',
    accent: '#ff7a4d',
    symbol: 'M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z',
  },
  blue: {
    main: '#1f6fe5',
    light: '#cfe5ff',
    deep: '#0e3a8a',
    ink: '#fff',
    accent: '#ffb02e',
    symbol: 'M12 0q3.6 7 9.5 12Q15.6 17 12 24 8.4 17 2.5 12 8.4 7 12 0z',
  },
  purple: {
    main: '#8140cf',
    light: '#e8d7ff',
    deep: '#471a82',
    ink: '#fff',
    accent: '#5fe3b1',
    symbol: 'M11.5 1.5a10.5 10.5 0 1 0 10.8 13A8.3 8.3 0 0 1 11.5 1.5z',
  },
  pink: {
    main: '#ff92c8',
    light: '#ffe6f3',
    deep: '#b02e72',
    ink: '#4d0a2d',
    accent: '#7d8cff',
    symbol: 'M12 22C5 17 1.3 13 1.3 8.4A5.7 5.7 0 0 1 12 5.7a5.7 5.7 0 0 1 10.7 2.7C22.7 13 19 17 12 22z',
  },
};
