<script lang="ts">
  import Toasts from '../ui/Toasts.svelte';
  import { match, route } from './router.svelte';
  import { routes } from './routes';

  const found = $derived(routes.find(({ path }) => match(path, route.path)));
</script>

{#key route.path}
  {#if found}
    {#await found.load() then { default: Screen }}
      <Screen {...match(found.path, route.path)} />
    {/await}
  {/if}
{/key}
<Toasts />
