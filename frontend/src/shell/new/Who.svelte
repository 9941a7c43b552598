<script lang="ts">
  import { session } from '../../api/session.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import FreeSeat from '../lobby/FreeSeat.svelte';
  import type { Sitter } from '../lobby/seating';
  import SeatPicker from '../lobby/SeatPicker.svelte';
  import { t as seats } from '../lobby/words';
  import type { Plan } from './plan.svelte';
  import { t } from './words';

  let { plan = $bindable() }: { plan: Plan } = $props();
  let picking = $state(false);

  const counts = $derived(
    Array.from({ length: plan.offer.max_seats + 1 }, (_, value) => ({ value, label: `${value}` })).slice(
      plan.offer.min_seats,
    ),
  );
  const nameOf = (sitter: Sitter) => (sitter.kind === 'bot' ? seats.bots[sitter.level] : sitter.name);

  function fillWithBots() {
    const level = plan.sitters.findLast((sitter) => sitter.kind === 'bot')?.level ?? 'medium';
    plan.sitters = [
      ...plan.sitters,
      ...Array.from({ length: plan.freeSeats }, () => ({ kind: 'bot' as const, level })),
    ];
  }
</script>

<Section title={t.who}>
  <Chips
    label={t.players}
    choices={counts}
    bind:value={() => plan.seats, (count) => (plan.wantedSeats = count)}
  />
  <div class="card">
    {#if plan.hostPlays}
      <Row title={session.me?.name ?? ''} detail={seats.you}>
        {#snippet lead()}<Avatar avatar={session.me?.avatar} />{/snippet}
      </Row>
    {/if}
    {#each plan.sitters as sitter (sitter)}
      <Row
        title={nameOf(sitter)}
        detail={{ friend: seats.willBeInvited, local: seats.onThisPhone, bot: '' }[sitter.kind]}
      >
        {#snippet lead()}
          <Avatar avatar={sitter.kind === 'friend' ? sitter.avatar : null} bot={sitter.kind === 'bot'} />
        {/snippet}
        <Button
          kind="quiet"
          icon="close"
          label={seats.remove(nameOf(sitter))}
          onclick={() => (plan.sitters = plan.sitters.filter((other) => other !== sitter))}
        />
      </Row>
    {/each}
    {#each { length: plan.freeSeats }, index}
      <FreeSeat seat={plan.seats - plan.freeSeats + index} onchoose={() => (picking = true)} />
    {/each}
  </div>
  {#if plan.freeSeats && plan.hostPlays}
    <Button kind="quiet" icon="bot" onclick={fillWithBots}>{t.fillWithBots}</Button>
  {/if}
</Section>

{#if picking}
  <SeatPicker
    taken={plan.sitters.map((sitter) => (sitter.kind === 'friend' ? sitter.id : null))}
    onpick={(sitter) => (plan.sitters = [...plan.sitters, sitter])}
    onclose={() => (picking = false)}
  />
{/if}
