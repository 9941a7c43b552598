<!-- Only a device that has kept a guest downloads their list, so that a first visit stays small. -->
<script lang="ts">
  import { readStored } from '../device/storage';
  import { loadComponent } from '../ui/load-component';

  const load = () => loadComponent(import('../people/login/KeptGuests.svelte'));
</script>

{#if readStored('keptGuests', false)}
  {#await load() then KeptGuests}<KeptGuests />{/await}
{/if}
