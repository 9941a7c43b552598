<script lang="ts">
  import { sameMove } from '../../common/choice.svelte';
  import SideToken from '../art/SideToken.svelte';
  import { type Move, SIDES } from '../pieces';
  import type { Scene } from '../scene';
  import type { Answer } from './answer.svelte';
  import { t } from './messages.yaml';
  import Piece from './Piece.svelte';

  let { scene, answer, hint }: { scene: Scene; answer: Answer; hint: Move | null } = $props();
</script>

<div class="sides">
  {#each SIDES as side (side)}
    {const move = $derived({ type: 'side', side } as const)}
    <Piece
      kind="side"
      label={t.side[side]}
      enabled={answer.choice.allows(move)}
      selected={answer.choice.is(move) || scene.my_choice === side}
      hinted={sameMove(hint, move)}
      onclick={() => answer.tap(move)}
    >
      <span class="side"><span class="token"><SideToken {side} /></span><b>{t.side[side]}</b></span>
    </Piece>
  {/each}
</div>

<style>
  .sides {
    --token: min(100cqh - 2.2em, 36cqw);

    display: grid;
    grid-template: calc(var(--token) + 2.2em) / repeat(2, min(48cqw, var(--token) * 1.9));
    place-content: center;
    height: 100%;
  }

  .side {
    display: grid;
    gap: 0.15em;
    justify-items: center;
    line-height: 1.2;
  }

  .token {
    width: var(--token);
  }
</style>
