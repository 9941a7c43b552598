<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import { copy } from '../../ui/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { t as common } from '../messages.yaml';
  import Secret from '../Secret.svelte';
  import { t } from './messages.yaml';

  let { onclose }: { onclose: () => void } = $props();
  let label = $state('');
  let token = $state('');

  async function make() {
    ({ token } = await unwrap(api.POST('/api/v1/me/tokens/', { body: { label } })));
  }
</script>

<Sheet title={t.newToken} {onclose}>
  {#if token}
    <div role="status"><Secret code={token} /></div>
    <Note tone="warn">{t.tokenOnce}</Note>
    <Button kind="primary" icon="copy" onclick={() => copy(token)}>{common.copy}</Button>
    <Button onclick={onclose}>{common.done}</Button>
  {:else}
    <Form action={t.makeToken} onsubmit={make}>
      {#snippet children(errors)}
        <Field
          name="label"
          required
          autocomplete="off"
          label={t.tokenLabel}
          error={errors.label}
          bind:value={label}
        />
      {/snippet}
    </Form>
  {/if}
</Sheet>
