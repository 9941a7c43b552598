<script lang="ts">
  import { api, at, unwrap, unwrapAll, type Schema } from '../../api/client';
  import { clubResource } from '../../api/clubs.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Row from '../../ui/Row.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { t } from '../messages.yaml';
  import { about } from '../requests';

  let { id }: { id: string } = $props();

  const removals = clubResource(
    () => id,
    () => unwrapAll(api.GET('/api/v1/clubs/{id}/removals/', at(id))),
  );

  async function allow(player: Schema<'Person'>) {
    await unwrap(api.DELETE('/api/v1/clubs/{id}/removals/{player_id}/', about(id, player.id)));
    toast(t.roster.allowed(player));
    await removals.refresh();
  }
</script>

{#if removals.value?.length}
  <Fold title={t.roster.removed} detail={t.roster.removedHelp}>
    <div>
      {#each removals.value as { player } (player.id)}
        <Row title={player.name}>
          {#snippet lead()}<Avatar avatar={player.avatar} />{/snippet}
          <Button small aria-label={t.roster.allowName(player)} onclick={() => allow(player)}>
            {t.roster.allow}
          </Button>
        </Row>
      {/each}
    </div>
  </Fold>
{/if}
