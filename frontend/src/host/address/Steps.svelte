<!-- The way to a fixed HTTPS address, by Tailscale Funnel. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import { copy } from '../../ui/share';
  import { checkAndSave } from './check';
  import { t } from './messages.yaml';

  let { target, onsaved }: { target: string; onsaved: (saved: Schema<'Addresses'>) => unknown } = $props();
  let typed = $state('');
  const command = $derived(`tailscale funnel --bg ${target}`);
  const outside = { target: '_blank', rel: 'noreferrer' };
</script>

<ol>
  <li>
    <div class="stack">
      <p>{t.steps.install}</p>
      <Button small icon="download" href="https://tailscale.com/download" {...outside}>
        {t.steps.download}
      </Button>
    </div>
  </li>
  <li>
    <div class="stack">
      <p>{t.steps.run}</p>
      <div class="command">
        <code translate="no">{command}</code>
        <Button kind="quiet" icon="copy" label={t.steps.copy} onclick={() => copy(command)} />
      </div>
      <p class="muted">{t.steps.systems}</p>
    </div>
  </li>
  <li><p>{t.steps.approve}</p></li>
  <li>
    <div class="stack">
      <p>{t.steps.expiry}</p>
      <Button small icon="settings" href="https://login.tailscale.com/admin/machines" {...outside}>
        {t.steps.machines}
      </Button>
    </div>
  </li>
  <li>
    <Form action={t.steps.check} onsubmit={async () => onsaved(await checkAndSave(typed, target))}>
      {#snippet children(errors)}
        <Field
          name="address"
          required
          label={t.steps.paste}
          placeholder="https://laptop.tail1234.ts.net"
          inputmode="url"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          help={t.steps.pasteHelp}
          error={errors.address}
          bind:value={typed}
        />
      {/snippet}
    </Form>
  </li>
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-5);
    margin: 0;
    padding: 0;
    counter-reset: step;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  li::before {
    content: counter(step);
    counter-increment: step;
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--ground);
    font-weight: 700;
  }
  .command {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: var(--space-3);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-size: var(--text-s);
  }
</style>
