<script lang="ts">
  import { api } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { dateTime, relativeTime } from '../../i18n/format';
  import { needsPassword } from '../../people/account/reauthentication.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Note from '../../ui/Note.svelte';
  import Row from '../../ui/Row.svelte';
  import { toast } from '../../ui/toast.svelte';
  import FixedBy from '../FixedBy.svelte';
  import HostPage from '../HostPage.svelte';
  import { asHost, proof } from '../proof.svelte';
  import BackupList from './BackupList.svelte';
  import Command from './Command.svelte';
  import { t } from './messages.yaml';
  import SecondFolder from './SecondFolder.svelte';

  const BUSY_MS = 1500;
  const IDLE_MS = 20_000;

  const fetchBackups = () => asHost(() => api.GET('/api/v1/host/backups/'));
  const backups = new Resource(fetchBackups);
  const last = $derived(backups.value?.backups.find(({ is_good }) => is_good));
  const busy = $derived(backups.value?.state === 'running' || backups.value?.state === 'waiting');
  const hurry = $derived(busy || !last || backups.value?.second_folder?.state === 'waiting');
  let asked = $state(false);
  let now = $state(Date.now());

  $effect(() => {
    if (!backups.value || backups.value.state === 'off') return;
    const timer = setInterval(poll, hurry ? BUSY_MS : IDLE_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (!asked || busy) return;
    asked = false;
    if (!backups.value?.failure) toast(t.done);
  });

  let polling = false;
  async function poll() {
    if (polling || document.hidden || proof.answer || needsPassword(backups.error)) return;
    polling = true;
    await backups.refresh();
    polling = false;
    now = Date.now();
  }

  async function backUp() {
    await backups.run(() => asHost(() => api.POST('/api/v1/host/backups/')));
    asked = true;
  }

  /** The browser saves the file as it comes. It would save a refusal too, so the list is fetched first. */
  async function download(name: string) {
    await backups.run(fetchBackups);
    if (!backups.value?.backups.some((one) => one.name === name && one.is_here)) return toast(t.list.gone);
    Object.assign(document.createElement('a'), {
      href: `/api/v1/host/backups/files/${name}/`,
      download: name,
    }).click();
  }
</script>

<HostPage title={t.title} resource={backups}>
  {#snippet children(site)}
    {#if site.state === 'off'}
      <Note tone="warn">{t.off}</Note>
      <FixedBy variable="TABLEE_BACKUPS" />
    {:else}
      <div class="card stack">
        <Row
          icon="shield"
          title={last ? t.last : t.none}
          detail={last && t.checked({ when: relativeTime(Math.min(Date.parse(last.made_at), now), now) })}
        />
        {#if site.failure && !busy}
          <Note tone="danger">
            {t.failed({ cause: site.failure })}
            {#if site.retry_at}{t.retry({ time: dateTime(site.retry_at, { timeStyle: 'short' }) })}{/if}
          </Note>
        {/if}
        <Button kind="primary" {busy} onclick={backUp}>{busy ? t.backingUp : t.backUp}</Button>
        <p class="muted" role="status">{busy ? t.working : t.rule}</p>
      </div>
      <SecondFolder {site} resource={backups} />
    {/if}
    {#if site.backups.length || site.of_other_sites}<BackupList {site} {download} />{/if}
    {#if site.restore}
      <Fold title={t.restore.title}>
        <p>{t.restore.replace}</p>
        <Command text={site.restore.replace} />
        {#if site.restore.copy}
          <p>{t.restore.copy}</p>
          <Command text={site.restore.copy} />
        {/if}
        {#if last && !last.is_here}<p>{t.restore.elsewhere({ machine: last.machine })}</p>{/if}
        <p class="muted">{t.restore.next}</p>
      </Fold>
    {/if}
  {/snippet}
</HostPage>
