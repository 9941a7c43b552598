type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'name' | 'voiceURI'>;

/** Apple lists joke and robot voices among the others, and some of them first. */
const NOVELTY =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

/** Android writes "fr_FR". */
export function tagOf(voice: Voice): string {
  return voice.lang.replaceAll('_', '-');
}

/** The voices of a language, best first: on the device, natural, of the reader's region, the default. */
export function voicesFor<One extends Voice>(
  all: One[],
  language: string,
  regions: readonly string[],
): One[] {
  const base = (tag: string) => tag.toLowerCase().split('-')[0];
  const merit = (voice: One) =>
    8 * Number(voice.localService) +
    4 * Number(!NOVELTY.test(voice.name) && !NOVELTY.test(voice.voiceURI)) +
    2 * Number([language, ...regions].some((tag) => tag.toLowerCase() === tagOf(voice).toLowerCase())) +
    Number(voice.default);
  return all.filter((voice) => base(tagOf(voice)) === base(language)).sort((a, b) => merit(b) - merit(a));
}
