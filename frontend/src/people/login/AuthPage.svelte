<!-- The layout of the login and sign-up screens: an avatar, a greeting and the form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Page from '../../ui/Page.svelte';

  let { title, avatar, says, children }: { title: string; avatar: string; says: string; children: Snippet } =
    $props();
</script>

<Page {title} back="/">
  <div class="host">
    <Avatar {avatar} size={64} />
    <p>{says}</p>
  </div>
  {@render children()}
</Page>

<style>
  .host {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-l) var(--radius-l) var(--radius-l) 4px;
    background: var(--good-soft);
  }
</style>
