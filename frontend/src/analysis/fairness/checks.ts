import type { Schema } from '../../api/client';
import type { ChanceCheck, Game } from '../../games/game';
import { seedHash } from '../../games/common/chance';
import { t } from './messages.yaml';

/** `noted` is the hash that this device saw while the game ran, if it did. */
export function checkTranscript(
  transcript: Schema<'Transcript'>,
  game: Pick<Game, 'checkChance'>,
  noted?: string,
): ChanceCheck[] {
  const { seed, seed_hash, seats, options, entries } = transcript;
  const hash = /^[0-9a-f]{64}$/.test(seed) ? seedHash(seed) : null;
  return [
    { label: t.seedFitsHash, ok: hash !== null && hash === seed_hash },
    ...(noted ? [{ label: t.hashIsTheOneSaved, ok: seed_hash === noted }] : []),
    ...game.checkChance({ seed, seats: seats.length, options, entries }),
  ];
}
