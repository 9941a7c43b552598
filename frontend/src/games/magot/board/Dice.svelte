<!-- Two dice. While they roll, they cycle through other faces. -->
<script lang="ts">
  import Die from '../art/Die.svelte';

  let { dice, rolling, part }: { dice: number[]; rolling: boolean; part: string } = $props();

  let turns = $state(0);

  $effect(() => {
    if (!rolling) return;
    const timer = setInterval(() => turns++, 90);
    return () => clearInterval(timer);
  });
</script>

<div class="dice">
  {#each dice as value, index (index)}
    <span class={{ unrolled: !value }} data-part={part}>
      <Die value={rolling ? ((value + 2 + turns * (index ? 1 : 5)) % 6) + 1 : value} />
    </span>
  {/each}
</div>

<style>
  .dice {
    display: flex;
    gap: 8%;
    width: 100%;
  }

  span {
    flex: 1;
  }

  span > :global(svg) {
    rotate: -8deg;
  }

  span + span > :global(svg) {
    rotate: 7deg;
    translate: 0 8%;
  }

  .unrolled {
    visibility: hidden;
  }
</style>
