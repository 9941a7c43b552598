<script lang="ts">
  import { api, at, unwrap, unwrapAll } from '../../api/client';
  import { clubResource } from '../../api/clubs.svelte';
  import { now } from '../../api/time.svelte';
  import { relativeTime } from '../../i18n/format';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import { about } from '../requests';

  let { id }: { id: string } = $props();

  const requests = clubResource(
    () => id,
    () => unwrapAll(api.GET('/api/v1/clubs/{id}/requests/', at(id))),
  );

  const approve = (playerId: string) =>
    unwrap(api.POST('/api/v1/clubs/{id}/requests/{player_id}/approve/', about(id, playerId))).finally(
      requests.refresh,
    );
  const decline = (playerId: string) =>
    unwrap(api.DELETE('/api/v1/clubs/{id}/requests/{player_id}/', about(id, playerId))).finally(
      requests.refresh,
    );
</script>

{#if requests.value?.length}
  <Section title={t.roster.requests} count={requests.value.length}>
    <div class="card">
      {#each requests.value as { player, since } (player.id)}
        <Row title={player.name} detail={relativeTime(since, now())}>
          {#snippet lead()}<Avatar avatar={player.avatar} />{/snippet}
          <Button
            small
            kind="primary"
            aria-label={t.roster.approveName(player)}
            onclick={() => approve(player.id)}
          >
            {t.roster.approve}
          </Button>
          <Button
            kind="quiet"
            icon="close"
            label={t.roster.declineName(player)}
            onclick={() => decline(player.id)}
          />
        </Row>
      {/each}
    </div>
  </Section>
{/if}
