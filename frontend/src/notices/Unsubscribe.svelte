<!-- It waits for a tap, because mail scanners open every link and run its scripts. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './messages.yaml';

  let { token }: { token: string } = $props();
  let stopped = $state(false);

  async function stop() {
    await unwrap(api.POST('/api/v1/unsubscribe/{token}/', { params: { path: { token } } }));
    stopped = true;
  }
</script>

<Page title={t.transports.mail} back="/">
  <div aria-live="polite">
    <Empty
      title={stopped ? t.mailStopped : t.stopMailAsk}
      text={stopped ? t.mailStoppedHelp : t.stopMailHelp}
    >
      {#if !stopped}<Button kind="primary" onclick={stop}>{t.stopMail}</Button>{/if}
      <Button kind="quiet" href="/me/notices">{t.chooseTransports}</Button>
    </Empty>
  </div>
</Page>
