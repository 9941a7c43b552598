/** The line above the tray: what the player is asked, or what they are waiting for. */
import type { Setting } from '../../game';
import type { Move } from '../pieces';
import type { Scene } from '../scene';
import { nameMove } from '../sentences';
import { t } from '../words';
import type { Answer } from './answer.svelte';

export function asking(scene: Scene, answer: Answer, hint: Move | null): string {
  const { ask } = t;
  const selected = answer.choice.move;
  if (selected?.type === 'play') return ask.strength[selected.card];
  if (answer.wasTaken) return ask.tooLate;
  if (hint) return t.hint(nameMove(hint));
  if (scene.phase === 'over') return '';
  return scene.phase === 'ante' ? ask.ante(answer.cheapest?.length ?? 0) : ask[scene.phase];
}

export function waiting(scene: Scene, awaited: number[], { players, you }: Setting): string {
  const names = players.filter(({ seat }) => seat !== you && awaited.includes(seat)).map(({ name }) => name);
  const out = you !== null && scene.phase !== 'over' && !scene.contenders.includes(you);
  return [
    scene.phase === 'ante' && t.payingAnte,
    scene.my_choice && t.played(scene.my_choice),
    out && t.out,
    names.length > 0 && t.waitingFor(names),
  ]
    .filter(Boolean)
    .join(' ');
}
