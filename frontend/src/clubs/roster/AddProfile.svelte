<!-- Adds one of my profiles to the club, or a new one. -->
<script lang="ts">
  import type { Club } from '../../api/clubs.svelte';
  import Form from '../../api/Form.svelte';
  import ProfilePicker from '../../profiles/ProfilePicker.svelte';
  import { profiles, type Profile } from '../../profiles/store.svelte';
  import Field from '../../ui/Field.svelte';
  import Row from '../../ui/Row.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { t } from '../messages.yaml';
  import { addProfile } from '../requests';

  let { club, except, onadded }: { club: Club; except: string[]; onadded: () => unknown } = $props();
  let open = $state(false);
  let name = $state('');

  async function add(profile: Profile) {
    const joined = await addProfile(club.invite_code, profile.id);
    [open, name] = [false, ''];
    toast((joined ? t.roster.added : t.roster.waits)(profile));
    onadded();
  }

  async function addTyped() {
    await add(await profiles.findOrCreate(name, except));
  }
</script>

<div class="card">
  <Row icon="phone" title={t.roster.noPhone} detail={t.roster.noPhoneText} onclick={() => (open = true)} />
</div>

<Sheet bind:open title={t.roster.noPhone}>
  <ProfilePicker label={t.roster.addProfile} {except} onpick={add} />
  <Form action={t.roster.add} onsubmit={addTyped}>
    {#snippet children(errors)}
      <Field
        name="name"
        label={t.roster.childName}
        help={t.roster.noPhoneText}
        error={errors.name}
        required
        maxlength={40}
        autocomplete="off"
        autocapitalize="words"
        bind:value={name}
      />
    {/snippet}
  </Form>
</Sheet>
