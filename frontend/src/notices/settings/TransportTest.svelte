<!-- A transport's status, and the button that tests it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Schema } from '../../api/client';
  import { now } from '../../api/time.svelte';
  import { relativeTime } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import { t } from '../messages.yaml';
  import type { SettingsStore, Transport } from './store.svelte';

  interface Props {
    store: SettingsStore;
    way: Transport;
    status: Schema<'WayState'>;
    children?: Snippet;
  }

  let { store, way, status, children }: Props = $props();
  let tested = $state(false);

  async function test() {
    await store.test(way);
    tested = true;
  }
</script>

<div class="stack">
  <div class="cluster">
    <Button
      small
      icon="send"
      busy={status.testing}
      aria-label={t.testOf({ way: t.transports[way] })}
      onclick={test}
    >
      {t.test}
    </Button>
    {@render children?.()}
  </div>
  <div role="status" class={{ 'sr-only': !status.problem && !tested }}>
    {#if status.testing}
      <Note icon="clock">{t.testing}</Note>
    {:else if status.problem}
      <Note tone="warn" icon="warning">{t.problems[status.problem]} {status.active ? '' : t.givenUp}</Note>
    {:else if tested && status.sent_at}
      <Note tone="good" icon="check">{t.sent({ when: relativeTime(status.sent_at, now()) })}</Note>
    {/if}
  </div>
</div>
