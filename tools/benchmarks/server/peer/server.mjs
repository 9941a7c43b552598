// Two-player Mantis on boardgame.io, tuned as its docs advise: no undo, and a view for each player.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { FlatFile, Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'pink'];
const BACKS = COLOURS.flatMap((a, i) =>
  COLOURS.slice(i + 1).flatMap((b, j) => COLOURS.slice(i + j + 2).map((c) => [a, b, c])),
);
const CARDS = BACKS.flatMap((back) => back.map((face) => ({ back, face })));
const size = (heap) => Object.values(heap).reduce((sum, count) => sum + count, 0);
const add = (heap, colour, count) => (heap[colour] = (heap[colour] ?? 0) + count);

function turnOver({ G, playerID }, target) {
  const seat = Number(playerID);
  const { face } = CARDS[G.deck.shift()];
  const matched = G.rows[target][face];
  if (!matched) return void add(G.rows[target], face, 1);
  delete G.rows[target][face];
  add(target === seat ? G.piles[seat] : G.rows[seat], face, matched + 1);
}

const mantis = {
  name: 'mantis',
  disableUndo: true,
  setup({ random }) {
    const deck = random.Shuffle(CARDS.map((_, index) => index));
    const rows = [{}, {}];
    for (const row of rows) for (const card of deck.splice(0, 4)) add(row, CARDS[card].face, 1);
    return { deck, rows, piles: [{}, {}] };
  },
  moves: { turnOver: { move: turnOver, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (!G.deck.length || G.piles.some((pile) => size(pile) >= 15) ? G.piles.map(size) : undefined),
  playerView: ({ G: { deck, rows, piles } }) => ({ rows, piles, left: deck.length, back: CARDS[deck[0]]?.back }),
};

const [port, store] = process.argv.slice(2);
const db = store.startsWith('postgres')
  ? new PostgresStore(store, { logging: false, pool: { max: 24 } })
  : store === 'memory'
    ? undefined
    : new FlatFile({ dir: store });
await Server({ games: [mantis], db, origins: [] }).run({ port: { port: Number(port), host: '127.0.0.1' } });
console.log('is ready');
