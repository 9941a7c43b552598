<!-- A message's picture or words. -->
<script lang="ts">
  import { localized } from '../i18n/language';
  import type { Message } from './conversation.svelte';
  import ReactionFace from './ReactionFace.svelte';

  let { message }: { message: Message } = $props();
</script>

{#if message.reaction}
  <span class="face" role="img" aria-label={localized(message.words)}>
    <ReactionFace reaction={message.reaction} />
  </span>
{:else}
  <bdi>{localized(message.words)}</bdi>
{/if}

<style>
  .face {
    display: inline-block;
    width: 34px;
    vertical-align: middle;
  }
</style>
