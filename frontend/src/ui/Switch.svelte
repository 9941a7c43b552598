<script lang="ts">
  interface Props {
    label: string;
    help?: string;
    checked?: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, help, checked = $bindable(), disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<label class={{ disabled }}>
  <span class="words">
    <b id="{id}-label">{label}</b>
    {#if help}<span id="{id}-help" class="muted">{help}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={help && `${id}-help`}
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: var(--tap);
    cursor: pointer;
  }
  .words {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  input {
    flex: none;
    width: 52px;
    height: 32px;
    margin: 0;
    padding: 4px;
    border: 2px solid var(--line-strong);
    border-radius: var(--radius-round);
    background: var(--sunken);
    appearance: none;
    cursor: inherit;
    transition: background 150ms;
  }
  input::before {
    content: '';
    display: block;
    width: 20px;
    height: 20px;
    border: 10px solid var(--line-strong);
    border-radius: 50%;
    transition: transform 150ms var(--ease);
  }
  input:checked {
    border-color: var(--good);
    background: var(--good);
  }
  input:checked::before {
    border-color: var(--surface);
    transform: translateX(20px) scale(1.2);
  }
  .disabled {
    cursor: not-allowed;
  }
  input:disabled {
    opacity: 0.45;
  }
</style>
