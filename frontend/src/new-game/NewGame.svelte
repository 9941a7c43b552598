<script lang="ts">
  import { gameSpecs } from '../api/games.svelte';
  import { explainPace, paceLabel, PACES } from '../games/pace';
  import { gameCard } from '../games/registry';

  import { t as lobby } from '../lobby/invitation.messages.yaml';
  import Length from '../lobby/Length.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Chips from '../ui/Chips.svelte';
  import Failure from '../ui/Failure.svelte';
  import Fold from '../ui/Fold.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import Switch from '../ui/Switch.svelte';
  import { createTable, currentDraft } from './current-draft';
  import GameChoice from './GameChoice.svelte';
  import { t } from './messages.yaml';
  import OptionControl from './OptionControl.svelte';
  import PlayerChoice from './PlayerChoice.svelte';

  let draft = $state.raw(currentDraft());
  let failure = $state.raw<unknown>();
  const load = () => gameSpecs.refresh().catch((error) => (failure = error));

  const unusualSettings = $derived(
    [
      !draft.hostPlays && t.hostOnly,
      !draft.autoStart && t.manualStart,
      draft.allowText && t.allowText,
      draft.resignOnTimeout && draft.pace !== null && lobby.lateResigns,
    ].filter(Boolean),
  );

  load();

  async function create() {
    navigate(`/tables/${(await createTable(draft)).id}`, { replace: true });
  }
</script>

{#snippet footer()}
  <Button kind="primary" onclick={create}>{draft.allHere && draft.autoStart ? t.start : t.create}</Button>
{/snippet}

<Page title={t.title} back="/" wide footer={gameSpecs.all.length ? footer : undefined}>
  {#if gameSpecs.all.length}
    {const card = $derived(gameCard(draft.spec.id))}
    {const variants = $derived(draft.options.filter((one) => !one.prominent && !one.proposed_when_slow))}
    {const shortening = $derived(draft.options.filter((one) => one.proposed_when_slow))}
    {const prominent = $derived(draft.options.filter(({ prominent }) => prominent))}
    <div class="columns">
      <div class="stack">
        <GameChoice game={draft.spec.id} onchange={(game) => (draft.game = game)} />
        <p class="about">{card && card.tagline()} <a href="/rules/{draft.spec.id}">{t.rules}</a></p>
        {#if prominent.length}
          <div class="card stack">
            {#each prominent as option (option.id)}<OptionControl {option} {draft} />{/each}
          </div>
        {/if}
      </div>
      <div class="who"><PlayerChoice bind:draft /></div>
      <Section title={t.pace}>
        <Chips
          label={t.pace}
          hideLabel
          choices={PACES.map((value) => ({ value, label: paceLabel(value) }))}
          help={explainPace(draft.pace)}
          bind:value={draft.pace}
        />
        {#each shortening as option (option.id)}
          <div class="card"><OptionControl {option} {draft} /></div>
        {/each}
        <Length plan={draft.plan} />
      </Section>
      <div class="stack">
        {#if variants.length}
          {const count = $derived(variants.filter((one) => draft.value(one) !== one.default).length)}
          {const shortened = $derived(shortening.some((one) => draft.value(one)))}
          <Fold title={t.variants} detail={shortened && !count ? t.noOther : t.chosen({ count })}>
            {#each variants as option (option.id)}<OptionControl {option} {draft} />{/each}
          </Fold>
        {/if}
        <Fold title={t.settings} detail={unusualSettings.join(' · ') || t.settingsHelp}>
          <Switch
            label={t.hostOnly}
            help={t.hostOnlyHelp}
            bind:checked={() => !draft.hostPlays, (on) => (draft.hostPlays = !on)}
          />
          <Switch label={t.autoStart} help={t.autoStartHelp} bind:checked={draft.autoStart} />
          <Switch label={t.allowText} help={t.allowTextHelp} bind:checked={draft.allowText} />
          {#if draft.pace !== null}
            <Chips
              label={t.timeout}
              help={draft.resignOnTimeout ? t.resignHelp : t.standInHelp}
              choices={[
                { value: false, label: t.standIn },
                { value: true, label: t.resign },
              ]}
              bind:value={draft.resignOnTimeout}
            />
          {/if}
        </Fold>
      </div>
    </div>
  {:else if failure}
    <Failure error={failure} retry={load} />
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5) 40px;
  }
  .about {
    color: var(--ink-soft);
    font-size: 0.9375rem;
    text-align: center;
  }
  .about a {
    padding-block: 13px;
    white-space: nowrap;
  }
  @media (min-width: 760px) {
    .columns {
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .who {
      grid-area: 1 / 2 / span 3;
    }
  }
</style>
