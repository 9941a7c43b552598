/** The audio device. WebKit starts it only during a tap, and stops it again at a call or a screen lock. */
import { preferences } from './preferences.svelte';

let context: AudioContext | undefined;
let tapped = false;
let speechUnlocked = false;

/** Undefined until the first tap. */
export function audioContext(): AudioContext | undefined {
  return tapped ? context : undefined;
}

/** Opening the device blocks the page, so a table does it while its game loads. It stays silent until a tap. */
export function openAudio(): void {
  if (preferences.sound) context ??= new AudioContext();
}

export function unlockAudioOnTaps(): void {
  const unlock = () => {
    tapped = true;
    unlockSpeech();
    if (!preferences.sound || context?.state === 'running') return;
    (context ??= new AudioContext()).resume().catch(() => undefined);
  };
  // iOS sends no click for a tap beside the controls.
  // Passive, or the browser would hold back every click until the page had handled its `touchend`.
  for (const type of ['click', 'touchend', 'keydown'])
    addEventListener(type, unlock, { capture: true, passive: true });
  // For the tap that turns sound or speech on.
  for (const type of ['change', 'click']) addEventListener(type, unlock);
}

/** iOS lets a page speak once it has spoken during a tap. The voice's own code loads too late for that. */
function unlockSpeech(): void {
  if (speechUnlocked || !preferences.readAloud || !('speechSynthesis' in window)) return;
  // The end of a scroll is no tap.
  speechUnlocked = navigator.userActivation?.isActive ?? true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}
