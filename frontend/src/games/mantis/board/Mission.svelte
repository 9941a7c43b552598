<!-- A secret card: how its mission stands if the reader knows its face, else the three colours of its back. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import ColourSymbol from '../art/ColourSymbol.svelte';
  import { MISSION_CARDS, missionProgress, type View } from '../cards';

  const { view, seat, label }: { view: View; seat: number; label?: string } = $props();
  const secret = $derived(view.secrets?.[seat]);
  const back = $derived(view.secret_backs?.[seat]);
  const progress = $derived(missionProgress(view, seat) ?? 0);
</script>

{#if back}
  <span
    class={['mission', { known: secret, met: progress >= MISSION_CARDS }]}
    aria-hidden="true"
    data-mission
  >
    {#if secret}
      {#if label}<small>{label}</small>{/if}
      <ColourSymbol colour={secret} />
      {#if progress >= MISSION_CARDS}<Icon name="check" />{:else}{progress}/{MISSION_CARDS}{/if}
    {:else}
      {#each back as colour (colour)}<ColourSymbol {colour} />{/each}
    {/if}
  </span>
{/if}

<style>
  .mission {
    --sign: 1em;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 1px;
    padding: 0.14em;
    border-radius: 0.4em;
    background: light-dark(#12284c, #06132b);
    color: #fff;
    font-size: 0.8125em;
    font-weight: 600;
    line-height: 1;
  }
  .known {
    gap: 0.25em;
    padding-right: 0.35em;
  }
  .met {
    background: #0a7560;
  }
  small {
    padding-left: 0.3em;
    font-size: 0.85em;
    font-weight: 500;
  }
  .met > :global(svg:last-child) {
    width: 1em;
    height: 1em;
    stroke-width: 3.5;
  }
</style>
