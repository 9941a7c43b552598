<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Button from './Button.svelte';
  import { t } from './messages.yaml';

  interface Props extends HTMLInputAttributes {
    label: string;
    value?: string;
    help?: string;
    error?: string | null;
    input?: HTMLInputElement;
  }

  let {
    label,
    value = $bindable(),
    input = $bindable(),
    help,
    error,
    type = 'text',
    ...rest
  }: Props = $props();
  const id = $props.id();
  let revealed = $state(false);
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="box">
    <input
      {...rest}
      {id}
      type={revealed ? 'text' : type}
      class={{ secret: type === 'password' }}
      aria-invalid={error ? true : undefined}
      aria-describedby={error || help ? `${id}-note` : undefined}
      bind:value
      bind:this={input}
    />
    {#if type === 'password'}
      <span class="reveal">
        <Button
          kind="quiet"
          icon="eye"
          label={t.showPassword}
          aria-pressed={revealed}
          onclick={() => (revealed = !revealed)}
        />
      </span>
    {/if}
  </div>
  {#if error}
    <p id="{id}-note" class="error" role="alert">{error}</p>
  {:else if help}
    <p id="{id}-note" class="muted">{help}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    gap: 6px;
    min-width: 0;
    text-align: start;
  }
  label {
    font-weight: 700;
  }
  .box {
    position: relative;
  }
  input {
    width: 100%;
    min-height: 50px;
    padding: var(--space-2) 14px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--surface);
    box-shadow: inset 0 2px 3px -1px var(--shade);
    color: var(--ink);
    font-size: 1.0625rem;
    appearance: none;
  }
  input::placeholder {
    color: var(--ink-soft);
    font-weight: 400;
  }
  /* An iPhone centres a date or a time. */
  input::-webkit-date-and-time-value {
    text-align: start;
  }
  input:focus-visible {
    outline-offset: -1px;
  }
  input[aria-invalid] {
    border-color: var(--danger);
  }
  .secret {
    padding-right: 50px;
  }
  .reveal {
    position: absolute;
    top: calc(50% - 22px);
    right: 3px;
  }
  .error {
    color: var(--danger);
    font-size: var(--text-s);
    font-weight: 650;
  }
</style>
