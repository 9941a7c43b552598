/** A scene is what the board draws. A view gives one, and each event turns one scene into the next. */
import { type Card, type Event, type EventOf, type Move, type Side, type View } from './pieces';
import { BAG, copies, heap, SLOTS, without } from './pieces';

export interface Scene extends View {
  /** Seats whose card or token lies face down on the felt. */
  chosen: number[];
  rollOff: EventOf<'roll_off'> | null;
  sides: EventOf<'sides'> | null;
  reveal: EventOf<'reveal'> | null;
}

const CLEARED = { chosen: [], rollOff: null, sides: null, reveal: null };

export function sceneOf(view: View, waitingFor: number[]): Scene {
  const choosing = view.phase !== 'ante';
  const chosen = choosing ? view.contenders.filter((seat) => !waitingFor.includes(seat)) : [];
  return { ...view, ...CLEARED, chosen };
}

/** The table before anything is rolled or dealt, for a game whose first position is `first`. */
export function emptyScene(first: View): Scene {
  return {
    ...first,
    ...CLEARED,
    ...gathered(first),
    round: 0,
    dice: [0, 0],
    due: 0,
    bag_count: BAG.length,
    contenders: [...first.purses.keys()],
  };
}

/** Cards that are dealt in a step are only known from the view `after` it. */
export function next(scene: Scene, event: Event, after: View, you: number | null): Scene {
  switch (event.type) {
    case 'roll_off':
      return { ...scene, rollOff: event };
    case 'roll':
      return {
        ...scene,
        ...CLEARED,
        ...(event.gathered ? gathered(scene) : {}),
        phase: after.phase === 'over' ? scene.phase : after.phase,
        round: event.round,
        roller: event.seat,
        dice: event.dice,
        due: event.due,
        contenders: [...scene.purses.keys()],
        my_choice: null,
      };
    case 'ante':
      return paid(scene, event.seat, event.tokens);
    case 'deal':
      return event.each === null
        ? { ...scene, phase: after.phase, slots: SLOTS }
        : { ...scene, phase: 'play', hand: after.hand, hand_counts: copies(event.each, scene.purses.length) };
    case 'sides':
      return { ...scene, sides: event, chosen: [...event.sides.keys()] };
    case 'pick':
      return withAnswer(scene, event.seat, { type: 'pick', slot: event.slot }, you);
    case 'reveal':
      return revealed(scene, event, you);
    case 'tie':
      return event.payments.reduce((so, { seat, token }) => paid(so, seat, [token]), scene);
    case 'carry':
      return drawn(scene, event.drawn);
    case 'win': {
      const purses = scene.purses.map((purse, seat) =>
        seat === event.seat ? heap(purse, event.loot) : purse,
      );
      return { ...drawn(scene, event.drawn), purses, loot: [] };
    }
    case 'over':
      return { ...scene, ...CLEARED, phase: 'over', contenders: [] };
  }
}

/** The scene once a seat has put down its card or token. `move` is null while it is a secret. */
export function withAnswer(scene: Scene, seat: number, move: Move | null, you: number | null): Scene {
  if (scene.phase === 'ante' || move?.type === 'ante') return scene;
  const answered = { ...scene, chosen: [...new Set([...scene.chosen, seat])] };
  if (move?.type === 'pick') {
    const picks = scene.purses.map((_, other) =>
      other === seat ? move.slot : (scene.picks?.[other] ?? null),
    );
    return { ...answered, picks };
  }
  if (!move || seat !== you) return answered;
  return { ...answered, my_choice: move.type === 'play' ? move.card : move.side };
}

/** The scene once `coins` have come out of the bag and joined the loot. */
export function drawn(scene: Scene, coins: number[]): Scene {
  return { ...scene, due: 0, bag_count: scene.bag_count - coins.length, loot: heap(scene.loot, coins) };
}

/** What a seat has turned over, if anything. */
export function shownBy(scene: Scene, seat: number): Card | Side | null {
  return scene.reveal?.cards.find((shown) => shown.seat === seat)?.card ?? scene.sides?.sides[seat] ?? null;
}

function gathered(view: View): Pick<View, 'hand' | 'hand_counts' | 'slots' | 'picks'> {
  return {
    hand: view.hand && [],
    hand_counts: view.hand_counts && view.hand_counts.map(() => 0),
    slots: view.slots && [],
    picks: null,
  };
}

function paid(scene: Scene, payer: number, coins: number[]): Scene {
  const purses = scene.purses.map((purse, seat) => (seat === payer ? without(purse, coins) : purse));
  return { ...scene, purses, loot: heap(scene.loot, coins) };
}

function revealed(scene: Scene, reveal: EventOf<'reveal'>, you: number | null): Scene {
  const seats = reveal.cards.map((shown) => shown.seat);
  const mine = reveal.cards.filter((shown) => shown.seat === you).map((shown) => shown.card);
  return {
    ...scene,
    reveal,
    sides: null,
    chosen: seats,
    contenders: seats,
    hand: scene.hand && without(scene.hand, mine),
    hand_counts: scene.hand_counts?.map((count, seat) => count - Number(seats.includes(seat))) ?? null,
    slots: scene.slots?.filter((slot) => !reveal.cards.some((shown) => shown.slot === slot)) ?? null,
    picks: null,
    my_choice: null,
  };
}
