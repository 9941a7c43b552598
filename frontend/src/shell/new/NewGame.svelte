<script lang="ts">
  import { offers } from '../../api/games.svelte';
  import { gameCard } from '../../games/registry';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Fold from '../../ui/Fold.svelte';
  import { say } from '../../ui/language';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';
  import Section from '../../ui/Section.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { navigate, route } from '../router.svelte';
  import GameChoice from './GameChoice.svelte';
  import OptionControl from './OptionControl.svelte';
  import { explainPace, paceLabel, PACES } from './pace';
  import { currentPlan } from './plan.svelte';
  import Who from './Who.svelte';
  import { t } from './words';

  let plan = $state.raw(currentPlan());
  let failure = $state.raw<unknown>();
  const load = () => offers.refresh().catch((error) => (failure = error));

  load();
  currentPlan().game = route.query('game') ?? currentPlan().game;

  async function create() {
    navigate(`/tables/${(await plan.create()).id}`, { replace: true });
  }
</script>

{#snippet footer()}
  <Button kind="primary" onclick={create}>{plan.allHere && plan.autoStart ? t.start : t.create}</Button>
{/snippet}

<Page title={t.title} back="/" wide footer={offers.all.length ? footer : undefined}>
  {#if offers.all.length}
    {const card = $derived(gameCard(plan.offer.id))}
    {const variants = $derived(plan.options.filter(({ prominent }) => !prominent))}
    {const prominent = $derived(plan.options.filter(({ prominent }) => prominent))}
    <div class="columns">
      <div class="stack">
        <GameChoice game={plan.offer.id} onchange={(game) => (plan.game = game)} />
        <p class="about">{card && say(card.tagline)} <a href="/rules/{plan.offer.id}">{t.rules}</a></p>
        {#if prominent.length}
          <div class="card stack">
            {#each prominent as option (option.id)}<OptionControl {option} {plan} />{/each}
          </div>
        {/if}
      </div>
      <div class="who"><Who bind:plan /></div>
      <Section title={t.pace}>
        <Chips
          label={t.pace}
          hideLabel
          choices={PACES.map((value) => ({ value, label: paceLabel(value) }))}
          help={card && explainPace(plan.pace, card)}
          bind:value={plan.pace}
        />
      </Section>
      <div class="stack">
        {#if variants.length}
          <Fold
            title={t.variants}
            detail={t.chosen(variants.filter((one) => plan.value(one) !== one.default).length)}
          >
            {#each variants as option (option.id)}<OptionControl {option} {plan} />{/each}
          </Fold>
        {/if}
        <Fold title={t.settings} detail={t.settingsHelp}>
          <Switch
            label={t.hostOnly}
            help={t.hostOnlyHelp}
            bind:checked={() => !plan.hostPlays, (on) => (plan.hostPlays = !on)}
          />
          <Switch label={t.autoStart} help={t.autoStartHelp} bind:checked={plan.autoStart} />
          <Switch label={t.allowText} help={t.allowTextHelp} bind:checked={plan.allowText} />
          {#if plan.pace !== null}
            <Chips
              label={t.timeout}
              help={plan.resignOnTimeout ? t.resignHelp : t.standInHelp}
              choices={[
                { value: false, label: t.standIn },
                { value: true, label: t.resign },
              ]}
              bind:value={plan.resignOnTimeout}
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
