<!-- Links to the replay, review and fairness check of the finished game at `base`. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from './messages.yaml';

  interface Props {
    base: string;
    onboard?: () => void;
    /** Takes the place of the review and the check, which a practice game lacks. */
    back?: { href: string; label: string };
  }

  let { base, onboard, back }: Props = $props();
</script>

<nav aria-label={t.afterwards}>
  {#if onboard}<button onclick={onboard}><Icon name="eye" />{t.board}</button>{/if}
  <a href="{base}/replay"><Icon name="play" />{t.replay}</a>
  {#if back}
    <a href={back.href}><Icon name="back" />{back.label}</a>
  {:else}
    <a href="{base}/review"><Icon name="chart" />{t.review}</a>
    <a href="{base}/fair"><Icon name="shield" />{t.fair}</a>
  {/if}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.75rem, 1fr));
    margin-inline: calc(-1 * var(--space-2));
  }
  nav > * {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-height: var(--tap);
    padding: 6px 2px;
    border-radius: var(--radius-s);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  @container (max-height: 38em) {
    nav {
      display: flex;
      flex-wrap: wrap;
    }
    nav > * {
      flex: auto;
      min-width: var(--tap);
      padding-block: 2px;
    }
  }
  @media (hover: hover) {
    nav > :hover {
      background: var(--accent-soft);
    }
  }
</style>
