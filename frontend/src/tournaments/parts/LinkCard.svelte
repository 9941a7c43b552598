<!-- A tournament in a list. It is gold when it `calls` for me. -->
<script lang="ts">
  import GamePicture from '../../games/GamePicture.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    href: string;
    game: string;
    title: string;
    text: string;
    detail: string;
    calls?: boolean;
  }

  let { href, game, title, text, detail, calls = false }: Props = $props();
</script>

<a {href} class={['card link-card', { calls }]}>
  <span class="picture"><GamePicture {game} size={68} /></span>
  <span class="words">
    <b>{title}</b>
    <span>{text}</span>
    <span class="muted">{detail}</span>
  </span>
  <span class="go"><Icon name="next" size={18} /></span>
</a>

<style>
  /* A pile of tables. */
  .picture {
    display: grid;
    flex: none;
    margin: 0 8px 8px 0;
    border-radius: var(--radius-m);
    box-shadow:
      4px 4px 0 var(--line-strong),
      8px 8px 0 var(--line);
  }
  .words {
    display: grid;
    flex: 1;
    gap: 3px;
    min-width: 0;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  b {
    font: 400 1.0625rem / 1.2 var(--font-title);
  }
  .go {
    display: grid;
    padding: 7px;
    border-radius: 50%;
  }
  .calls .go {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
