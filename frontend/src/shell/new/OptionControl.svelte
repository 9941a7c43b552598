<script lang="ts">
  import type { GameOption } from '../../api/games.svelte';
  import Chips from '../../ui/Chips.svelte';

  import Switch from '../../ui/Switch.svelte';
  import type { Plan } from './plan.svelte';

  let { option, plan }: { option: GameOption; plan: Plan } = $props();
  const shared = $derived({ label: option.label, help: option.help });
  const choices = $derived(option.choices.filter(({ max_seats }) => plan.seats <= (max_seats ?? Infinity)));
</script>

{#if choices.length}
  <Chips {...shared} {choices} bind:value={() => plan.value(option), (value) => plan.choose(option, value)} />
{:else}
  <Switch {...shared} bind:checked={() => plan.value(option) === true, (on) => plan.choose(option, on)} />
{/if}
