<script lang="ts">
  import { api, type Schema } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import type { Saved } from '../../api/saved.svelte';
  import { dateTime } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import FixedBy from '../FixedBy.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';

  const ROUTE = '/api/v1/host/backups/second-folder/';

  let { site, resource }: { site: Schema<'Backups'>; resource: Saved<Schema<'Backups'>> } = $props();
  const folder = $derived(site.second_folder);
  let changing = $state(false);
  let typed = $state('');

  async function choose(path: string, is_new_drive = false) {
    const before = folder;
    await resource.run(() => asHost(() => api.PUT(ROUTE, { body: { path, is_new_drive } })));
    changing = false;
    if (before?.copies && before.path !== folder?.path) toast(t.second.stopped);
  }

  async function stop() {
    await resource.run(() => asHost(() => api.DELETE(ROUTE)));
    typed = '';
    toast(t.second.stopped);
  }

  function change() {
    typed = folder?.path ?? '';
    changing = true;
  }
</script>

<Section title={t.second.title}>
  <div class="card stack">
    {#if site.is_copy}
      <p>{t.second.copy}</p>
    {:else if folder && !changing}
      <code>{folder.path}</code>
      {#if folder.failure}
        <Note tone="danger">{folder.failure}</Note>
      {:else if folder.last_made_at}
        <Note tone="good" icon="check">
          {t.second.good({ count: folder.copies, date: dateTime(folder.last_made_at) })}
        </Note>
        {#if folder.is_on_same_disk}<Note tone="warn">{t.second.sameDisk}</Note>{/if}
      {:else}
        <p class="muted" role="status">{t.second.waiting}</p>
      {/if}
      <div class="actions">
        {#if folder.failure}
          <Button small onclick={() => choose(folder.path)}>{t.second.again}</Button>
          <Button small onclick={() => choose(folder.path, true)}>{t.second.newDrive}</Button>
        {/if}
        {#if !site.second_folder_fixed_by}
          <Button small onclick={change}>{t.second.change}</Button>
          <Button small kind="quiet" onclick={stop}>{t.second.stop}</Button>
        {/if}
      </div>
    {:else}
      <p>{t.second.why}</p>
      <Form action={t.second.save} onsubmit={() => choose(typed)}>
        {#snippet children(errors)}
          <Field
            name="path"
            required
            label={t.second.label}
            help={t.second.help}
            error={errors.path}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            bind:value={typed}
          />
        {/snippet}
      </Form>
      {#if changing}<Button kind="quiet" onclick={() => (changing = false)}>{t.second.cancel}</Button>{/if}
    {/if}
  </div>
  <FixedBy variable={site.second_folder_fixed_by} />
</Section>

<style>
  code {
    overflow-wrap: anywhere;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .actions:empty {
    display: none;
  }
</style>
