/** Short synthesized sounds, and vibration. Each can be turned off in the preferences. */
import { afterPaint } from './after-paint';
import { audioContext } from './audio';
import { preferences } from './preferences.svelte';

/** A pitch in hertz, or a hiss filtered around it. Times are in seconds. */
export interface Note {
  pitch: number;
  at?: number;
  length?: number;
  slideTo?: number;
  wave?: OscillatorType | 'noise';
  volume?: number;
}

const tune = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, index) => ({ pitch, at: index * step, length }));

const SOUNDS = {
  tap: [{ pitch: 520, slideTo: 380, length: 0.05 }],
  card: [{ pitch: 2400, slideTo: 900, length: 0.12, wave: 'noise' }],
  flip: [{ pitch: 900, slideTo: 3200, length: 0.09, wave: 'noise' }],
  dice: [0, 0.07, 0.16, 0.22, 0.33].map((at) => ({
    pitch: 1500 - at * 1800,
    at,
    length: 0.04,
    wave: 'noise',
  })),
  coin: tune([1568, 2093], 0.06, 0.22),
  good: tune([523, 659, 784], 0.07, 0.2),
  bad: tune([311, 247], 0.11, 0.2),
  turn: tune([659, 880], 0.12, 0.35),
  message: [{ pitch: 700, slideTo: 1050, length: 0.1 }],
  win: tune([523, 659, 784, 1047, 784, 1047], 0.12, 0.4),
  end: tune([523, 440, 392], 0.16, 0.4),
} satisfies Record<string, Note[]>;

/** A sound that can't start within this time is dropped: later, it would mean nothing. */
const LATEST_MS = 300;

export function sound(what: keyof typeof SOUNDS | Note[]): void {
  const context = audioContext();
  if (!preferences.sound || document.hidden || !context) return;
  const asked = performance.now();
  const start = () => {
    if (performance.now() - asked > LATEST_MS) return;
    for (const note of typeof what === 'string' ? SOUNDS[what] : what) play(context, note);
  };
  afterPaint(() => context.resume().then(start, () => undefined));
}

export function vibrate(pattern: number | number[] = 15): void {
  // Browsers refuse it until the page has been touched.
  if (preferences.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

function play(context: AudioContext, note: Note): void {
  const { pitch, at = 0, length = 0.15, slideTo = pitch, wave = 'triangle', volume = 0.16 } = note;
  const start = context.currentTime + at;
  const source = wave === 'noise' ? noise(context, length) : new OscillatorNode(context, { type: wave });
  const voice =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
  if (voice !== source) source.connect(voice);
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function noise(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 4 - 2;
  return new AudioBufferSourceNode(context, { buffer });
}
