<!-- A message's picture or words. -->
<script lang="ts">
  import { say } from '../i18n/format';
  import type { Message } from './conversation.svelte';
  import ReactionFace from './ReactionFace.svelte';

  let { message }: { message: Message } = $props();
</script>

{#if message.reaction}
  <span class="face" role="img" aria-label={say(message.words)}>
    <ReactionFace reaction={message.reaction} />
  </span>
{:else}
  <bdi>{say(message.words)}</bdi>
{/if}

<style>
  .face {
    display: inline-block;
    width: 34px;
    vertical-align: middle;
  }
</style>
