<!-- A practice of four cards: two to guess, then two to send to a row. Each face is drawn at random. -->
<script lang="ts">
  import { sound } from '../../../device/sound';
  import Avatar from '../../../ui/Avatar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import WarmUp from '../../common/WarmUp.svelte';
  import type { PracticeProps } from '../../game';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import Reef from '../art/Reef.svelte';

  import { anyColour, describeRow } from '../board/colours';
  import { t as board } from '../board/messages.yaml';
  import Row from '../board/Row.svelte';
  import { bubbles, PLOP, PUNCH } from '../board/sounds';
  import { add, countOf, stacks, type Colour, type Heap } from '../cards';
  import Coach from './Coach.svelte';
  import { t } from './practice.messages.yaml';

  const props: PracticeProps = $props();

  const [MINE, THEIRS] = [0, 1];
  const LESSONS: {
    ask: 'guessFirst' | 'guessAgain' | 'chooseKeep' | 'chooseSteal';
    back: Colour[];
    rows?: Heap[];
  }[] = [
    { ask: 'guessFirst', back: ['red', 'yellow', 'blue'] },
    { ask: 'guessAgain', back: ['orange', 'green', 'purple'] },
    {
      ask: 'chooseKeep',
      back: ['yellow', 'green', 'pink'],
      rows: [
        { yellow: 1, green: 2, pink: 1 },
        { red: 2, green: 1, blue: 1 },
      ],
    },
    {
      ask: 'chooseSteal',
      back: ['red', 'blue', 'purple'],
      rows: [
        { orange: 1, yellow: 1, blue: 1 },
        { red: 2, blue: 3, purple: 2 },
      ],
    },
  ];

  let index = $state(0);
  let turned = $state.raw<{
    face: Colour;
    won: boolean;
    text: string;
    pick: Colour | number;
    rows?: Heap[];
  } | null>(null);
  const lesson = $derived(LESSONS[index] as (typeof LESSONS)[number]);
  const rows = $derived(turned?.rows ?? lesson.rows);

  function draw(): Colour {
    return lesson.back[Math.floor(Math.random() * lesson.back.length)] as Colour;
  }

  function guess(pick: Colour) {
    if (turned) return;
    const face = draw();
    const won = face === pick;
    turned = { face, won, pick, text: won ? t.right({ colour: face }) : t.wrong({ colour: face }) };
    sound(won ? bubbles(3) : PLOP);
  }

  function send(pick: number) {
    if (turned || !rows) return;
    const face = draw();
    const matched = countOf(rows[pick], face);
    const sure = lesson.back.every((colour) => countOf(rows[pick], colour));
    const swept = add(rows, pick, face, -matched);
    const [text, after, notes] = !matched
      ? [t.missed({ colour: face }), add(rows, pick, face, 1), PLOP]
      : pick === MINE
        ? [t.scored({ count: matched + 1, colour: face }), swept, bubbles(matched + 1)]
        : [t.stole({ count: matched + 1, colour: face }), add(swept, MINE, face, matched + 1), PUNCH];
    turned = { face, won: matched > 0, pick, rows: after, text: sure ? text : `${text} ${t.better}` };
    sound(notes);
  }

  function next() {
    turned = null;
    index += 1;
  }
</script>

<WarmUp
  {...props}
  {index}
  count={LESSONS.length}
  label={t.progress({ card: index + 1, cards: LESSONS.length })}
  spoken={turned?.text ?? `${t[lesson.ask]} ${rows ? t.howToChoose : t.howToGuess}`}
  answered={turned !== null}
  words={{ next: t.next, done: t.done }}
  onnext={next}
>
  {#snippet children(dots)}
    <div class="mantis stage">
      <Reef />
      <div class="progress">{@render dots()}</div>
      <Coach
        tip={{ text: turned?.text ?? t[lesson.ask], mood: !turned ? 'ready' : turned.won ? 'cheer' : 'oops' }}
      />
      {#key index}
        <div
          class={['flipper', { turned, small: rows }]}
          role="img"
          aria-label={t.backShows({ colours: anyColour(lesson.back) })}
        >
          <div><CardBack back={lesson.back} /></div>
          <div class="front">
            {#if turned}<CardFace colour={turned.face} />{/if}
          </div>
        </div>
      {/key}
      {#if rows}
        {#each [THEIRS, MINE] as seat (seat)}
          <button
            type="button"
            class={['choice', 'line', { picked: turned?.pick === seat }]}
            aria-disabled={!!turned}
            onclick={() => send(seat)}
          >
            <b class="owner">
              {#if seat === MINE}<Icon name="person" size={20} />{:else}<Avatar
                  avatar="crab"
                  size={20}
                />{/if}
              {seat === MINE ? t.keep : t.steal}
            </b>
            <span class="sr-only">{describeRow(stacks(rows[seat]))}</span>
            <span class="cards"><Row row={rows[seat]} lit={turned ? [turned.face] : lesson.back} /></span>
          </button>
        {/each}
      {:else}
        <div class="guesses">
          {#each lesson.back as colour (colour)}
            <button
              type="button"
              class={['choice', 'guess', { picked: turned?.pick === colour }]}
              aria-disabled={!!turned}
              onclick={() => guess(colour)}
            >
              <span class="face"><CardFace {colour} /></span>
              <b>{board.colour[colour]}</b>
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/snippet}
</WarmUp>

<style>
  .stage {
    --floor: 8em;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.45em;
    min-height: clamp(24em, 100dvh - 11em, 36em);
    padding: 0.6em;
    border-radius: var(--radius-l);
  }
  .progress {
    --dot: light-dark(#fff, #42689c);
    margin-bottom: -0.6em;
    color: var(--reef-ink);
  }
  .flipper {
    --height: clamp(8em, 100dvh - 28em, 17em);
    position: relative;
    width: calc(var(--height) / 1.4);
    height: var(--height);
    margin: auto;
    /* Each side turns by itself: WebKitGTK misplaced them when this box turned. */
    perspective: 40em;
    --turn: 0deg;
  }
  .small {
    --height: clamp(6em, 100dvh - 30em, 15em);
  }
  .turned {
    --turn: 180deg;
  }
  .flipper div {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--height) * 0.08);
    box-shadow: 0 0.3em 0.8em #06132b66;
    backface-visibility: hidden;
    transform: rotateY(var(--turn));
    transition: transform 500ms var(--ease);
  }
  .flipper .front {
    transform: rotateY(calc(var(--turn) - 180deg));
  }
  .guesses {
    display: flex;
    gap: 0.5em;
  }
  /* A long name, such as "Arancione", takes room from the two others. */
  .guess {
    flex: 1;
    min-width: max-content;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    padding: 0.4em;
    border-radius: 0.9em;
    background: var(--reef-panel);
    box-shadow: 0 0.18em 0 var(--reef-edge);
  }
  .choice[aria-disabled='true'] {
    box-shadow: none;
    cursor: default;
  }
  .choice.picked {
    box-shadow: 0 0 0 0.18em var(--reef-lit);
  }
  b {
    font-weight: 600;
  }
  .owner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
  }
  .guess b::first-letter {
    text-transform: uppercase;
  }
  .face {
    justify-self: center;
    width: 60px;
    height: 84px;
  }
  .line {
    padding: 0.3em 0.1em;
  }
  .cards {
    height: 3.3em;
  }
  /* A phone on its side: the card goes beside the choices. */
  @media (min-width: 35em) and (max-height: 30em) {
    .stage {
      --floor: 2em;
      display: grid;
      grid-template-columns: 9em minmax(0, 1fr);
      min-height: 0;
    }
    .progress {
      grid-column: 2;
    }
    .flipper {
      --height: 10em;
      grid-area: 1 / 1 / span 4;
    }
    .face {
      width: 45px;
      height: 63px;
    }
    .cards {
      height: 2.2em;
    }
  }
</style>
