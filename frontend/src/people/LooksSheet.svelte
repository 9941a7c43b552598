<!-- A name and a face: mine, or a profile’s. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Form from '../api/Form.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { AVATARS } from '../ui/avatars';
  import { t as avatarNames } from '../ui/avatars.messages.yaml';
  import Field from '../ui/Field.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';

  interface Props {
    title: string;
    looks?: { name: string; avatar: string };
    onsave: (looks: { name: string; avatar?: (typeof AVATARS)[number] }) => Promise<unknown>;
    onclose: () => void;
  }

  let { title, looks, onsave, onclose }: Props = $props();
  let name = $state(untrack(() => looks?.name ?? ''));
  let avatar = $state(untrack(() => AVATARS.find((one) => one === looks?.avatar)));
</script>

<Sheet {title} {onclose}>
  <Form action={t.save} onsubmit={() => onsave({ name, avatar }).then(onclose)}>
    {#snippet children(errors)}
      <Field
        name="name"
        required
        label={t.name}
        autocomplete="nickname"
        error={errors.name}
        bind:value={name}
      />
      <fieldset>
        <legend>{t.avatar}</legend>
        <div>
          {#each AVATARS as one (one)}
            <label>
              <input
                type="radio"
                name="avatar"
                value={one}
                aria-label={avatarNames[one]}
                bind:group={avatar}
              />
              <Avatar avatar={one} size={54} />
            </label>
          {/each}
        </div>
      </fieldset>
    {/snippet}
  </Form>
</Sheet>

<style>
  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 700;
  }
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    justify-items: center;
    gap: var(--space-1);
  }
  label {
    position: relative;
    display: grid;
    padding: 6px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }
  input:checked {
    border: 4px solid var(--accent);
  }
  @media (min-width: 560px) {
    div {
      grid-template-columns: repeat(6, 1fr);
    }
  }
</style>
