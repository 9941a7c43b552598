<script lang="ts">
  import BlockSheet from '../../blocks/BlockSheet.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { befriend } from './befriend';
  import { inviteToPlay } from '../../new-game/current-draft';
  import { t } from './messages.yaml';
  import { friends, type Person } from './store.svelte';

  let { player, onclose }: { player: Person; onclose: () => void } = $props();
  let confirming = $state<'remove' | 'block'>();
  const status = $derived(friends.all?.find((friend) => friend.player.id === player.id)?.status);
</script>

{#if confirming === 'block'}
  <BlockSheet {player} refresh={() => friends.refresh()} {onclose} />
{:else if confirming}
  <Confirm
    danger
    title={t.removeTitle({ name: player.name })}
    text={t.removeText}
    action={t.remove}
    onconfirm={() => friends.remove(player)}
    {onclose}
  />
{:else}
  <Sheet title={player.name} {onclose}>
    <div>
      {#if status === 'friend'}
        <Row icon="dice" title={t.invite} onclick={() => inviteToPlay(player)} />
        <Row icon="chart" title={t.record} href="/me/record?with={player.id}" />
        <Row icon="minus" title={t.remove} onclick={() => (confirming = 'remove')} />
      {:else}
        {#if status !== 'sent'}
          <Row
            icon="invite"
            title={status ? t.accept : t.send}
            onclick={() => befriend({ player_id: player.id }).then(onclose)}
          />
        {/if}
        {#if status}
          <Row
            icon="close"
            title={status === 'sent' ? t.takeBack : t.decline}
            onclick={() => friends.remove(player).then(onclose)}
          />
        {/if}
      {/if}
      <Row danger icon="block" title={t.block} onclick={() => (confirming = 'block')} />
    </div>
  </Sheet>
{/if}
