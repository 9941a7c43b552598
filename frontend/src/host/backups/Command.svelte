<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { copy } from '../../ui/share';
  import { t } from './messages.yaml';

  let { text }: { text: string } = $props();
</script>

<div>
  <code>
    {#each text.split(/(--[\w-]+)/) as part, place (place)}<span class={{ option: place % 2 }}>
        {part}
      </span>{/each}
  </code>
  <Button kind="quiet" icon="copy" label={t.restore.copyCommand} onclick={() => copy(text)} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }

  code {
    flex: 1;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
    user-select: all;
  }

  /* Cut after its dashes, it would be typed with a space. */
  .option {
    white-space: nowrap;
  }
</style>
