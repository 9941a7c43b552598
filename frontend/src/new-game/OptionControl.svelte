<script lang="ts">
  import type { GameOption } from '../api/games.svelte';
  import Chips from '../ui/Chips.svelte';

  import Switch from '../ui/Switch.svelte';
  import type { TableDraft } from './draft.svelte';

  let { option, draft }: { option: GameOption; draft: TableDraft } = $props();
  const shared = $derived({ label: option.label, help: option.help });
  const choices = $derived(option.choices.filter(({ max_seats }) => draft.seats <= (max_seats ?? Infinity)));
</script>

{#if choices.length}
  <Chips
    {...shared}
    {choices}
    bind:value={() => draft.value(option), (value) => draft.choose(option, value)}
  />
{:else}
  <Switch {...shared} bind:checked={() => draft.value(option) === true, (on) => draft.choose(option, on)} />
{/if}
