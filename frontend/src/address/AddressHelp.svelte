<!-- Keeps the site's addresses fresh, and says where else to try when this one has long been silent. -->
<script lang="ts">
  import { site } from '../api/site.svelte';
  import { socket } from '../api/socket.svelte';
  import { isScreen } from '../device/screen';
  import { isInstalled } from '../install/install.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { toast } from '../ui/toast.svelte';
  import { TRANSFER_PATH } from './leave';
  import { t } from './messages.yaml';

  const SILENT_MS = 20_000;
  const REPEAT_MS = 120_000;

  let open = $state(false);
  const offline = $derived(socket.offline);
  const hasMoved = $derived(site.betterUrls.some((url) => url.startsWith('https:')));

  $effect(() => socket.on('ready', () => site.refresh().catch(() => undefined)));

  $effect(() => {
    if (!offline) return void (open = false);
    let timer = setTimeout(offerHelp, SILENT_MS);
    function offerHelp() {
      if (navigator.onLine && !open) toast(t.silent, { action: { label: t.help, run: () => (open = true) } });
      timer = setTimeout(offerHelp, REPEAT_MS);
    }
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!hasMoved || !isInstalled() || isScreen) return;
    const run = () => navigate(TRANSFER_PATH);
    queueMicrotask(() => toast(t.newAddress, { action: { label: t.goThere, run } }));
  });
</script>

<Sheet bind:open title={t.silent}>
  <p>{t.mayBeOff}</p>
  {#if site.otherUrls.length}
    <p>{t.tryOthers}</p>
    {#each site.otherUrls as url (url)}
      <Button icon="link" href={url + location.pathname}>{new URL(url).host}</Button>
    {/each}
  {/if}
  <p class="muted">{isScreen ? t.pairAgain : t.askForLink}</p>
</Sheet>
