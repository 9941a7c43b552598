import { expect, test } from 'vitest';
import { BAG, heap, type View } from './pieces';
import { recordedGames } from './recorded';
import { sceneOf, emptyScene, next, shownBy, withAnswer } from './scene';

const LASTING = [
  'round',
  'roller',
  'dice',
  'bag_count',
  'due',
  'loot',
  'purses',
  'hand',
  'hand_counts',
  'slots',
] as const;
const lasting = (view: View) => LASTING.map((field) => [field, view[field]]);

test.each([0, 1, 2, 3] as const)(
  'acting out game %i loses no coin, and ends on the server’s view',
  (number) => {
    let before: View | null = null;
    for (const { events, view } of recordedGames()[number].entries) {
      let scene = before ? sceneOf(before, []) : emptyScene(view);
      for (const event of events) {
        scene = next(scene, event, view, 0);
        expect(scene.bag_count + heap(scene.loot, ...scene.purses).length).toBe(BAG.length);
      }
      expect(lasting(scene)).toEqual(lasting(view));
      before = view;
    }
  },
);

test('a rival’s answer lies face down, even when the entry holds it', () => {
  const { view } = recordedGames()[1].entries[0]!;
  const scene = withAnswer(sceneOf(view, [0, 1, 2, 3]), 2, { type: 'play', card: 'leaf' }, 0);
  expect([scene.chosen, scene.my_choice, shownBy(scene, 2)]).toEqual([[2], null, null]);
});
