<script lang="ts">
  import { untrack } from 'svelte';
  import type { Me } from '../../api/session.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { AVATARS } from '../../ui/avatars';
  import { t as avatarNames } from '../../ui/avatars.messages.yaml';
  import Field from '../../ui/Field.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Form from '../Form.svelte';
  import { t as common } from '../messages.yaml';
  import { changeProfile } from '../profile';
  import { t } from './messages.yaml';

  let { me, onclose }: { me: Me; onclose: () => void } = $props();
  let name = $state(untrack(() => me.name));
  let avatar = $state(untrack(() => AVATARS.find((one) => one === me.avatar)));
</script>

<Sheet title={t.profile} {onclose}>
  <Form action={common.save} onsubmit={() => changeProfile({ name, avatar }).then(onclose)}>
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
