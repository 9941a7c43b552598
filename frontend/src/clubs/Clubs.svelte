<!-- My clubs, the site's open club, and the way to start one. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { clubResource, clubs } from '../api/clubs.svelte';
  import Form from '../api/Form.svelte';
  import NotLoaded from '../api/NotLoaded.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Field from '../ui/Field.svelte';
  import Page from '../ui/Page.svelte';
  import Row from '../ui/Row.svelte';
  import Section from '../ui/Section.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import ClubRows from './ClubRows.svelte';
  import { t } from './messages.yaml';

  let founding = $state(false);
  let name = $state('');

  const publicClubs = clubResource(
    () => null,
    () => unwrap(api.GET('/api/v1/public-clubs/')),
  );
  const open = $derived(publicClubs.value?.results.find(({ status }) => status !== 'member'));

  async function found() {
    const club = await unwrap(api.POST('/api/v1/clubs/', { body: { name } }));
    clubs.refresh().catch(() => undefined);
    navigate(`/clubs/${club.id}`, { replace: true });
  }
</script>

<Page title={t.clubs} back="/">
  {#if clubs.all.length}
    <ClubRows clubs={clubs.all} />
  {:else if clubs.listed}
    <Empty title={t.start} text={t.pitch} avatar="penguin" />
  {:else}
    <NotLoaded />
  {/if}
  {#if open}
    <Section title={t.openToAll}>
      <div class="card">
        <Row
          icon="globe"
          href="/club/{open.invite_code}"
          title={open.name}
          detail={t.members({ count: open.members })}
        />
      </div>
    </Section>
  {/if}

  {#snippet footer()}
    <Button kind="quiet" icon="key" href="/join">{t.haveCode}</Button>
    <Button kind="primary" icon="plus" onclick={() => (founding = true)}>{t.start}</Button>
  {/snippet}
</Page>

<Sheet bind:open={founding} title={t.start}>
  <Form action={t.start} onsubmit={found}>
    {#snippet children(errors)}
      <Field
        name="name"
        label={t.clubName}
        help={t.clubNameHelp}
        error={errors.name}
        required
        maxlength={40}
        autocomplete="off"
        bind:value={name}
      />
    {/snippet}
  </Form>
</Sheet>
