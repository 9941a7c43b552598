<!-- Goes on to the rematch once it is under way, so that a TV needs nobody to touch it. -->
<script lang="ts">
  import { api, unwrap, type Table } from '../../api/client';
  import { isNotFound } from '../../api/errors';
  import { navigate } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { t } from './messages.yaml';

  /** It is polled, since a socket follows one link at a time. */
  const POLL_MS = 3000;

  let { code }: { code: string } = $props();
  let status = $state<Table['status']>('lobby');

  async function look() {
    status = (await unwrap(api.GET('/api/v1/watch/{code}/', { params: { path: { code } } }))).status;
  }

  $effect(() => {
    if (status === 'playing') navigate(`/watch/${code}`, { replace: true });
    if (status !== 'lobby') return;
    const poll = () =>
      look().catch((error) => {
        if (isNotFound(error)) status = 'cancelled';
      });
    const timer = setInterval(poll, POLL_MS);
    poll();
    return () => clearInterval(timer);
  });
</script>

{#if status === 'lobby'}
  <p role="status">{t.rematchSoon}</p>
{:else if status === 'finished'}
  <Button icon="refresh" href="/watch/{code}">{t.seeRematch}</Button>
{/if}

<style>
  p {
    color: var(--good);
    font-weight: 750;
    text-align: center;
  }
</style>
