<!-- The guests who played on this device before someone else logged in. A tap gives it back to one. -->
<script lang="ts">
  import { api, unwrap, type Schema } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import { fetchKeptGuests } from './kept-guests';
  import { t } from './messages.yaml';
  import { finishLogin } from './redirect';

  type Guest = Schema<'Person'>;

  const guests = new Resource(fetchKeptGuests);
  let asked = $state.raw<Guest>();

  async function resume({ id }: Guest) {
    await unwrap(api.POST('/api/v1/kept-guests/resume/', { body: { player_id: id } }));
    await finishLogin();
  }
</script>

{#if guests.value?.length}
  <div class="card">
    {#each guests.value as guest (guest.id)}
      <Row
        title={t.continueAs({ name: guest.name })}
        detail={t.keptHere}
        onclick={() => (session.me?.username ? (asked = guest) : resume(guest))}
      >
        {#snippet lead()}<Avatar avatar={guest.avatar} size={40} />{/snippet}
      </Row>
    {/each}
  </div>
{/if}
{#if asked}
  {const guest = $derived(asked)}
  <Confirm
    title={t.continueAs({ name: guest.name })}
    text={t.leavesAccount({ name: session.me?.username ?? '' })}
    action={t.carryOn}
    onconfirm={() => resume(guest)}
    onclose={() => (asked = undefined)}
  />
{/if}
