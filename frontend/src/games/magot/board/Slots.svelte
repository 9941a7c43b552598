<!-- The twelve face-down cards. A card that was taken is replaced by its player's avatar. -->
<script lang="ts">
  import Avatar from '../../../ui/Avatar.svelte';
  import type { Player } from '../../game';
  import { sameMove } from '../../common/choice.svelte';
  import CardArt from '../art/CardArt.svelte';
  import { type Move, SLOTS } from '../pieces';
  import type { Scene } from '../scene';
  import type { Answer } from './answer.svelte';
  import { t } from './messages.yaml';
  import Piece from './Piece.svelte';

  interface Props {
    scene: Scene;
    players: Player[];
    /** Null for an onlooker. */
    answer: Answer | null;
    hint: Move | null;
    idle: boolean;
  }

  let { scene, players, answer, hint, idle }: Props = $props();
</script>

<div class={['slots', { idle }]}>
  {#each SLOTS as slot (slot)}
    {const move = $derived({ type: 'pick', slot } as const)}
    {const taker = $derived(players.find(({ seat }) => scene.picks?.[seat] === slot))}
    {const full = $derived(scene.slots?.includes(slot))}
    {const label = $derived(
      taker
        ? t.spoken.slotTaken({ number: slot + 1, name: taker.name })
        : full
          ? t.spoken.slot({ number: slot + 1 })
          : t.spoken.slotGone({ number: slot + 1 }),
    )}
    {#snippet art()}
      <span class="slot" data-part="slot">
        {#if taker}
          <span class="taker"><Avatar avatar={taker.avatar} bot={taker.bot} /></span>
        {:else if full}
          <span class="laid" data-part="dealt"><CardArt /><b>{slot + 1}</b></span>
        {/if}
      </span>
    {/snippet}
    {#if answer}
      <Piece
        kind="slot"
        {label}
        enabled={answer.choice.allows(move)}
        selected={answer.choice.is(move)}
        hinted={sameMove(hint, move)}
        onclick={() => answer.tap(move)}
      >
        {@render art()}
      </Piece>
    {:else}
      <div role="img" aria-label={label}>{@render art()}</div>
    {/if}
  {/each}
</div>

<style>
  .slots {
    --columns: 6;
    --rows: 2;
    --card: min((100cqh / var(--rows) - 0.45em) * 0.72, 100cqw / var(--columns) - 0.5em);

    display: grid;
    grid-template-rows: repeat(var(--rows), min(100cqh / var(--rows), max(44px, var(--card) * 1.65)));
    grid-template-columns: repeat(var(--columns), min(100cqw / var(--columns), max(52px, var(--card) * 1.5)));
    place-content: center;
    place-items: center;
    height: 100%;
  }

  @container (max-aspect-ratio: 3/2) {
    .slots {
      --columns: 4;
      --rows: 3;
    }
  }

  @container (min-aspect-ratio: 5/1) and (min-width: 560px) {
    .slots {
      --columns: 12;
      --rows: 1;
    }
  }

  .slot {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--card);
    aspect-ratio: 72 / 100;
    border-radius: 10% / 7%;
    background: var(--well);
    box-shadow: inset 0 0.08em 0.2em rgb(20 8 0 / 35%);
  }

  .laid {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }

  .idle .laid {
    filter: brightness(0.86) saturate(0.75);
  }

  b {
    position: absolute;
    width: 1.4em;
    border-radius: 50%;
    background: #e9c46e;
    color: #4a0f18;
    font-weight: 800;
    font-size: max(11px, var(--card) * 0.3);
    line-height: 1.4;
    text-align: center;
  }

  .taker {
    display: grid;
    width: 90%;
  }

  .taker :global(img) {
    width: 100%;
    height: auto;
  }
</style>
