<!-- Faces to tap, one for each of my profiles. It shows nothing when there is none to offer. -->
<script lang="ts">
  import Avatar from '../ui/Avatar.svelte';
  import Field from '../ui/Field.svelte';
  import { toastError } from '../ui/toast.svelte';
  import { t } from './messages.yaml';
  import { matching } from './search';
  import { profiles, type Profile } from './store.svelte';

  interface Props {
    label: string;
    /** The ids to leave out. */
    except: (string | null)[];
    onpick: (profile: Profile) => unknown;
  }

  const SHOWN = 12;

  let { label, except, onpick }: Props = $props();
  let typed = $state('');
  let busy = $state(false);
  profiles.load();

  const offered = $derived(profiles.all.filter(({ id }) => !except.includes(id)));
  const found = $derived(matching(offered, typed));

  async function pick(profile: Profile) {
    if (busy) return;
    busy = true;
    await Promise.resolve(onpick(profile)).catch(toastError);
    busy = false;
  }
</script>

{#if offered.length}
  <fieldset>
    <legend>{label}</legend>
    {#if offered.length > SHOWN || typed}
      <Field name="profile" label={t.find} autocomplete="off" bind:value={typed} />
    {/if}
    <div>
      {#each found.slice(0, SHOWN) as profile (profile.id)}
        <button type="button" onclick={() => pick(profile)}>
          <Avatar avatar={profile.avatar} size={32} />
          <bdi>{profile.name}</bdi>
        </button>
      {/each}
    </div>
    {#if found.length > SHOWN}<p class="muted">{t.more({ count: found.length - SHOWN })}</p>{/if}
    {#if !found.length}<p class="muted">{t.noneFound}</p>{/if}
  </fieldset>
{/if}

<style>
  fieldset {
    display: grid;
    gap: var(--space-2);
    min-width: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 700;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 100%;
    min-height: var(--tap);
    padding: var(--space-1) var(--space-3) var(--space-1) 6px;
    border: 1.5px solid var(--line);
    border-radius: var(--radius-round);
    background: var(--surface);
    color: var(--ink);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
