<!-- A code to be read and typed elsewhere. It breaks between its groups only. -->
<script lang="ts">
  let { code }: { code: string } = $props();
</script>

<p translate="no">
  {#each code.match(/[^-]*-?/g) ?? [] as group, index (index)}<span>{group}</span>{/each}
</p>

<style>
  p {
    padding: var(--space-3) var(--space-2);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--sunken);
    font:
      700 1.125rem / 1.4 ui-monospace,
      monospace;
    text-align: center;
    user-select: all;
  }
  span {
    display: inline-block;
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
