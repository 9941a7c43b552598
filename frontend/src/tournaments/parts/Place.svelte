<!-- A place in the standings. The first three are medals, once they are `earned`. -->
<script lang="ts">
  import { MEDALS } from '../../ui/medals';

  let { place, earned = true }: { place: number; earned?: boolean } = $props();
  const medal = $derived(earned ? MEDALS[place - 1] : undefined);
</script>

<span class={{ medal }} style:background={medal}>{place}</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    min-width: 1.625em;
    height: 1.625em;
    border-radius: var(--radius-round);
    font-weight: 800;
  }
  .medal {
    box-shadow: inset 0 -2px 0 #0003;
    color: var(--on-gold);
  }
</style>
