/**
 * The shrimp and the cards' faces, as images. Each has about a hundred shapes: in the page, they would be
 * built, styled and laid out again for every card that shows.
 */
import type { Colour } from '../cards';
import { NIGHT, PAINTS } from './palette';

export type Mood = 'ready' | 'sly' | 'cheer' | 'oops';

const USUAL_MOODS: Record<Colour, Mood> = {
  red: 'ready',
  orange: 'cheer',
  yellow: 'sly',
  green: 'ready',
  blue: 'sly',
  purple: 'ready',
  pink: 'cheer',
};

// From the tail to the chest: x, y, tilt, height.
const PLATES = [
  [97, 89, -48, 19],
  [89, 95, -26, 23],
  [79, 98, -6, 26],
  [68, 97, 16, 29],
  [58, 92, 40, 32],
] as const;
// x, y, tilt.
const EYES = [
  [34, 22, -8],
  [63, 21, 8],
] as const;
// Per arm: its path, then the club's x, y and tilt.
const ARMS: Record<Mood, [string, number, number, number][]> = {
  ready: [
    ['M33 70 20 82 16 68', 16, 63, -12],
    ['M62 72 72 80 73 68', 73, 63, 10],
  ],
  sly: [
    ['M33 70 24 76 16 72', 13, 70, -70],
    ['M62 72 70 84 60 80', 56, 77, -55],
  ],
  cheer: [
    ['M33 68 18 68 13 56', 12, 51, -16],
    ['M63 68 80 68 85 56', 86, 51, 16],
  ],
  oops: [
    ['M33 70 22 76 22 84', 22, 88, 190],
    ['M63 70 76 70 72 60', 70, 55, -25],
  ],
};
const GAZES: Record<Mood, string> = { ready: '1.5 1', sly: '-3 2.5', cheer: '0 -1', oops: '0 1' };
const MOUTHS: Record<Mood, string> = {
  ready: '<path d="M39 50q9 3 18-1c-1 12-16 13-18 1z" fill="#fff"/>',
  sly: '<path d="M40 54q9 6 17-4" fill="none"/>',
  cheer: `<path d="M39 49h18c0 9-4 14-9 14s-9-5-9-14z" fill="${NIGHT}"/>
    <path d="M43 60q5-6 10 0-5 4-10 0z" fill="#ff8a9b" stroke="none"/>`,
  oops: `<ellipse cx="48" cy="56" rx="3.5" ry="4.5" fill="${NIGHT}"/>`,
};
const SHRIMP_BOX = '-1 -3 124 124';

/** A browser keeps an image parsed for as long as an element holds it. */
const images = new Map<string, HTMLImageElement>();

export function shrimpImage(colour: Colour, mood: Mood): string {
  return addressOf(`shrimp ${colour} ${mood}`, SHRIMP_BOX, () => shrimp(colour, mood));
}

export function faceImage(colour: Colour, mood = USUAL_MOODS[colour]): string {
  return addressOf(`face ${colour} ${mood}`, '0 0 100 140', () => face(colour, mood));
}

function addressOf(name: string, viewBox: string, draw: () => string): string {
  let image = images.get(name);
  if (!image) {
    const shapes = draw().replace(/\n */g, '');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`;
    images.set(name, (image = new Image()));
    image.src = `data:image/svg+xml;base64,${btoa(svg)}`;
  }
  return image.src;
}

function face(colour: Colour, mood: Mood): string {
  const { main, light, deep, ink, symbol } = PAINTS[colour];
  return `
    <rect width="100" height="140" rx="11" fill="#fff"/>
    <rect x="4" y="4" width="92" height="132" rx="8" fill="${main}"/>
    <path d="M4 118q12-8 23 0t23 0 23 0 23 0v10a8 8 0 0 1-8 8H12a8 8 0 0 1-8-8z" fill="${deep}" opacity="0.35"/>
    <circle cx="50" cy="84" r="41" fill="${light}"/>
    <g fill="none" stroke="${light}" stroke-width="1.5" opacity="0.8">
      <circle cx="82" cy="32" r="5"/>
      <circle cx="72" cy="19" r="3"/>
      <circle cx="85" cy="14" r="2"/>
    </g>
    <svg x="8" y="40" width="86" height="86" viewBox="${SHRIMP_BOX}">${shrimp(colour, mood)}</svg>
    <path d="${symbol}" transform="translate(9 9) scale(1.3)" fill="${ink}" fill-rule="evenodd"/>`;
}

function shrimp(colour: Colour, mood: Mood): string {
  const { main, light, deep, accent } = PAINTS[colour];
  const tail = [-22, 46, 12].map(
    (tilt) => `
      <g transform="translate(98 87) rotate(${tilt})">
        <path d="M0 0C-10-10-9-26 0-28 9-26 10-10 0 0z" fill="${accent}"/>
        <circle cy="-19" r="3.4" fill="#fff" stroke="none"/>
        <circle cy="-19" r="1.7" fill="${deep}" stroke="none"/>
      </g>`,
  );
  const plates = PLATES.map(
    ([x, y, tilt, height]) => `
      <g transform="translate(${x} ${y}) rotate(${tilt})">
        <rect x="-9" y="${-height / 2}" width="18" height="${height}" rx="8"/>
        <path d="M4 ${5 - height / 2}v5" stroke="${light}"/>
      </g>`,
  );
  const fins = ['translate(33 45) rotate(-62)', 'translate(63 45) rotate(62)'].map(
    (transform) => `
      <g transform="${transform}">
        <path d="M0 2C-8-6-7-21 0-24 7-21 8-6 0 2z" fill="${accent}"/>
        <path d="M0-4v-13" stroke="#fff" stroke-width="1.6"/>
      </g>`,
  );
  const eyes = EYES.map(
    ([x, y, tilt]) => `
      <g transform="translate(${x} ${y}) rotate(${tilt})">
        <ellipse rx="11.5" ry="13" fill="#fff"/>
        <g transform="translate(${GAZES[mood]})" stroke="none">
          <circle r="${mood === 'oops' ? 4.5 : 7}" fill="#17b3c1"/>
          <circle r="${mood === 'oops' ? 2.5 : 4.4}" fill="${NIGHT}"/>
          <circle cx="-2" cy="-2.5" r="2" fill="#fff"/>
        </g>
        ${mood === 'sly' ? '<path d="M-11.5-1a11.5 12 0 0 1 23 0z"/>' : ''}
        ${mood === 'ready' ? `<path d="M-10.2-6a11.5 13 0 0 1 20.4 0z" transform="rotate(${-tilt * 2})"/>` : ''}
      </g>`,
  );
  const arms = ARMS[mood].map(
    ([d, x, y, tilt]) => `
      <path d="${d}" fill="none" stroke-width="9"/>
      <path d="${d}" fill="none" stroke="${main}" stroke-width="4.4"/>
      <g transform="translate(${x} ${y}) rotate(${tilt})">
        <path d="M-6 9C-13 2-11-11 0-11S13 2 6 9q-6 3-12 0z" fill="${accent}"/>
        <path d="M-5.5-2q0-4 4-5" fill="none" stroke="#fff" stroke-width="2"/>
        <path d="M-6 6q6 2 12 0" fill="none" stroke-width="1.5"/>
      </g>`,
  );
  return `
    <g stroke="${NIGHT}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" fill="${main}">
      <path d="M46 36C45 22 47 11 41 4M51 36c2-13 0-24 6-32" fill="none" stroke-width="1.6"/>
      <path d="m50 100-6 10h-4m20-4-3 9h-4m18-6-1 7h-4m17-7 2 6h-4" fill="none"/>
      ${[...tail, ...plates, ...fins].join('')}
      <path d="m41 42-5-16M55 42l6-17" stroke-width="9.5"/>
      <path d="m41 42-5-16M55 42l6-17" stroke="${main}" stroke-width="4.8"/>
      <path d="M28 55c0-13 8-19 20-19s20 6 20 19c0 9-2 14-2 24 0 12-6 20-15 20-13 0-20-11-21-24z"/>
      <path d="M38 70q10-5 20 0c2 12 1 24-7 24s-13-11-13-24z" fill="${light}" stroke="none"/>
      <path d="M40 77q9 3 17 0M43 85q7 3 13 0" fill="none" stroke="${deep}" stroke-width="1.5"/>
      <path d="M35 55h.1M61 55h.1" stroke="${light}" stroke-width="6" opacity="0.7"/>
      ${[MOUTHS[mood], ...eyes, ...arms].join('')}
    </g>`;
}
