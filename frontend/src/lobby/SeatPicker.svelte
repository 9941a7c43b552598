<!-- Who takes a free seat: a friend, a bot, or somebody on this phone, who may be a profile. -->
<script lang="ts">
  import { clubs } from '../api/clubs.svelte';
  import ProfilePicker from '../profiles/ProfilePicker.svelte';
  import { matching } from '../profiles/search';
  import { profiles } from '../profiles/store.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t as ui } from '../ui/messages.yaml';
  import Row from '../ui/Row.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Switch from '../ui/Switch.svelte';
  import { errorMessage } from '../ui/toast.svelte';
  import { invitable } from './invitable';
  import { t } from './messages.yaml';
  import { LEVELS, type Occupant } from './seating';

  interface Props {
    /** Players who are seated or invited already. */
    taken: (string | null)[];
    /** At a club's table, only its members can be invited. */
    clubId: string | null;
    bots?: boolean;
    onpick: (occupant: Occupant) => unknown;
    onclose: () => void;
  }

  const SEARCHABLE_FROM = 9;

  let { taken, clubId, bots = true, onpick, onclose }: Props = $props();
  let name = $state('');
  let error = $state<string | null>(null);
  let remember = $state(false);
  let busy = $state(false);
  let typed = $state('');
  const everyone = $derived(invitable(clubId));

  async function pick(occupant: Occupant) {
    await onpick(occupant);
    onclose();
  }

  async function addLocal(event: SubmitEvent) {
    event.preventDefault();
    error = name.trim() ? null : t.nameMissing;
    if (error) return;
    busy = true;
    await pickTyped(name.trim()).catch((failure) => (error = errorMessage(failure)));
    busy = false;
  }

  async function pickTyped(name: string) {
    if (!remember) return pick({ kind: 'local', name });
    await pick({ kind: 'profile', ...(await profiles.findOrCreate(name, taken)) });
  }
</script>

<Sheet title={t.whoSits} {onclose}>
  <!-- Friends come first, so that the buttons below do not move when the list loads and the sheet grows. -->
  <h3><Icon name="people" />{clubId ? t.clubMember : clubs.all.length ? t.friendOrMember : t.friends}</h3>
  {#await everyone}
    <p class="muted">{ui.loading}</p>
  {:then all}
    {const friends = $derived(all.filter(({ id }) => !taken.includes(id)))}
    {#if friends.length >= SEARCHABLE_FROM}<Field
        label={t.findPerson}
        autocomplete="off"
        bind:value={typed}
      />{/if}
    {#if friends.length}
      <div class="card">
        {#each matching(friends, typed) as { online, ...player } (player.id)}
          <Row
            title={player.name}
            detail={online ? t.online : undefined}
            onclick={() => pick({ kind: 'friend', ...player })}
          >
            {#snippet lead()}<Avatar avatar={player.avatar} />{/snippet}
            <Icon name="plus" />
          </Row>
        {:else}
          <p class="muted">{t.nobodyFound}</p>
        {/each}
      </div>
    {:else}
      <p class="muted">{clubId ? t.noMembers : t.noFriends}</p>
    {/if}
  {:catch failure}
    <p class="muted">{errorMessage(failure)}</p>
  {/await}

  {#if bots}
    <h3><Icon name="bot" />{t.bot}</h3>
    <div class="levels">
      {#each LEVELS as level, index (level)}
        <Button small aria-label={t.bots[level]} onclick={() => pick({ kind: 'bot', level })}>
          <span class="stars">
            {#each { length: index + 1 }}<Icon name="star" size={14} />{/each}
          </span>
          {t.levels[level]}
        </Button>
      {/each}
    </div>
  {/if}

  <h3><Icon name="phone" />{t.local}</h3>
  <ProfilePicker
    label={t.myProfiles}
    except={taken}
    onpick={(profile) => pick({ kind: 'profile', ...profile })}
  />
  <form onsubmit={addLocal}>
    <Field
      label={t.localName}
      bind:value={name}
      {error}
      maxlength={40}
      autocomplete="off"
      autocapitalize="words"
    />
    <Button type="submit" {busy}>{t.add}</Button>
  </form>
  <Switch label={t.remember} help={t.rememberHelp} bind:checked={remember} />
</Sheet>

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: -4px;
  }
  h3:not(:first-child) {
    margin-top: var(--space-3);
  }
  h3 :global(svg) {
    color: var(--good);
  }
  .card {
    max-height: 13rem;
    overflow-y: auto;
  }
  .levels {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .levels > :global(button) {
    flex: 1 1 auto;
  }
  .stars {
    display: flex;
    justify-content: center;
    padding: 4px 0 2px;
    color: var(--warn);
  }
  .stars :global(svg) {
    fill: var(--gold);
  }
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: var(--space-2);
  }
  form > :global(button) {
    margin-top: calc(1.4rem + 4px);
  }
</style>
