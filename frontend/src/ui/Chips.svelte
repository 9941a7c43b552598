<!-- One choice among a few. -->
<script lang="ts" generics="Value">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    label: string;
    hideLabel?: boolean;
    help?: string;
    choices: { value: Value; label: string; icon?: IconName }[];
    value: Value;
    onchange?: (value: Value) => void;
  }

  let { label, hideLabel = false, help, choices, value = $bindable(), onchange }: Props = $props();
  const id = $props.id();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset aria-describedby={help && id}>
  <legend class={{ 'sr-only': hideLabel }}>{label}</legend>
  <div class="chips">
    {#each choices as choice (choice.value)}
      <label>
        <input
          type="radio"
          name={id}
          checked={choice.value === value}
          onchange={() => choose(choice.value)}
        />
        {#if choice.icon}<Icon name={choice.icon} size={18} />{/if}
        {choice.label}
      </label>
    {/each}
  </div>
  {#if help}<p {id} class="muted">{help}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 700;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: var(--space-1) 10px;
    border: 1.5px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface);
    color: var(--ink);
    font-size: 0.9375rem;
    font-weight: 700;
    text-align: center;
  }
  input {
    position: absolute;
    inset: -1.5px;
    width: calc(100% + 3px);
    height: calc(100% + 3px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--good);
    background: var(--good);
    color: var(--surface);
  }
  p {
    margin-top: 6px;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      border-width: 4px;
    }
  }
</style>
