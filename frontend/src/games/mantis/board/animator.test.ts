import { expect, test } from 'vitest';
import { Motion } from '../../common/motion';
import type { View } from '../cards';
import { recordedGames } from '../recorded';
import { Animator } from './animator.svelte';

/** Takes no time, and notes the position at each pause. */
class Watching extends Motion {
  seen: (View | null)[] = [];

  constructor(private animator: Animator) {
    super();
  }

  override async wait(): Promise<void> {
    await Promise.resolve();
    this.seen.push(this.animator.view);
  }
}

const newScene = () =>
  new Animator(
    () => undefined,
    () => 0,
  );

test('the cards that a step moves one by one end where the server has them', async () => {
  for (const { entries } of recordedGames())
    for (const [index, entry] of entries.entries()) {
      const animator = newScene();
      const motion = new Watching(animator);
      await animator.play({ entry, before: entries[index - 1]?.view ?? null, after: entry.view }, motion);
      // The next back, and the missions at the end, only show once the step is over.
      const { top_back, secrets } = entry.view;
      expect({ ...motion.seen.at(-1), top_back, secrets }).toEqual(entry.view);
    }
});

test('a step that is cut short leaves the new position and nothing in the air', async () => {
  const [before, entry] = recordedGames()[0]!.entries;
  const [animator, motion] = [newScene(), new Motion()];
  const played = animator.play({ entry: entry!, before: before!.view, after: entry!.view }, motion);
  expect(animator.drawn).not.toBeNull();
  motion.skip();
  await played;
  expect([animator.view, animator.drawn, animator.flyers, animator.burst]).toEqual([
    entry!.view,
    null,
    [],
    null,
  ]);
});
