<!-- A form that shows each error beside its field, found by `name`, and keeps what was typed. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { errorMessage } from '../ui/toast.svelte';
  import { ApiError } from './errors';
  import { t } from './messages.yaml';

  interface Props {
    action: string;
    danger?: boolean;
    onsubmit: () => Promise<unknown>;
    children?: Snippet<[Record<string, string>]>;
  }

  let { action, danger = false, onsubmit, children }: Props = $props();
  let busy = $state(false);
  let errors = $state.raw<Record<string, string>>({});
  let formError = $state('');

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const inputs = () => [...form.querySelectorAll('input')];
    const empty = inputs().filter(({ required, value }) => required && !value.trim());
    errors = Object.fromEntries(empty.map(({ name }) => [name, t.empty]));
    formError = '';
    busy = true;
    try {
      if (!empty.length) await onsubmit();
    } catch (error) {
      await tick();
      const fields = Object.entries(error instanceof ApiError ? error.fields : {});
      const shown = fields.filter(([field]) => inputs().some(({ name }) => name === field));
      errors = Object.fromEntries(shown.map(([field, reasons]) => [field, [reasons].flat().join(' ')]));
      if (!shown.length) formError = errorMessage(error);
    }
    busy = false;
    inputs()
      .find(({ name }) => name in errors)
      ?.focus();
  }
</script>

<form class="stack" novalidate onsubmit={submit}>
  {@render children?.(errors)}
  {#if formError}<Note tone="danger">{formError}</Note>{/if}
  <Button kind={danger ? 'danger' : 'primary'} type="submit" {busy}>{action}</Button>
</form>

<style>
  form {
    gap: var(--space-4);
  }
</style>
