<script lang="ts">
  import { onMount } from 'svelte';
  import { preferences } from '../../../device/preferences.svelte';
  import { politeUnlessSpoken } from '../../../device/narration.svelte';
  import { sound } from '../../../device/sound';
  import type { BoardProps, Player } from '../../game';
  import { Choice, sameMove } from '../../common/choice.svelte';
  import { oneFrameLate } from '../../common/late.svelte';
  import { shownPosition } from '../../common/shown';
  import Reef from '../art/Reef.svelte';

  import { mainColour, type Event, type Move, type View } from '../cards';
  import Coach from '../learn/Coach.svelte';
  import { tipFor } from '../learn/tips';
  import { outcomesOf } from '../outcomes';
  import { Count } from '../seen/count';
  import { nameMove } from '../sentences';
  import Actions from './Actions.svelte';
  import { Animator } from './animator.svelte';
  import { anyColour } from './colours';
  import Deck from './Deck.svelte';
  import Effects from './Effects.svelte';
  import Layout from './Layout.svelte';
  import { t } from './messages.yaml';
  import OwnArea from './OwnArea.svelte';
  import PilesSheet from './PilesSheet.svelte';
  import RivalArea from './RivalArea.svelte';
  import type { SeatProps } from './seat';

  const props: BoardProps<View, Move, Event> = $props();
  const { players, you, options, queue, legalMoves, pending, hint, tv, last } = $derived(props);

  let root = $state<HTMLElement>();
  let pilesOpen = $state(false);
  const choice = new Choice<Move>(() => ({
    decision: props.decision,
    legalMoves,
    confirm: props.confirm,
    behind: queue.step !== null,
    catchUp: () => queue.skip(),
    onmove: props.onmove,
  }));
  const animator = new Animator(
    () => root,
    () => you,
    (event) => queue.tell(event),
  );
  onMount(() => queue.listen((step, motion) => animator.play(step, motion)));
  $effect(() => props.onselect?.(choice.move));

  const step = $derived(queue.step);
  const view = $derived(step ? (animator.view ?? props.view) : props.view);
  const result = $derived(step ? null : props.result);
  const playing = $derived(step ? step.entry.seat : props.waitingFor[0]);
  const me = $derived(tv || you === null ? undefined : players[you]);
  // In the order of play, from the seat after mine.
  const rivals = $derived(me ? [...players.slice(me.seat + 1), ...players.slice(0, me.seat)] : players);

  const intent = $derived(step ? null : (pending ?? choice.move));
  const aim = $derived(intent?.type === 'steal' ? intent.target : intent?.type === 'score' ? you : null);
  const outcomes = $derived(you === null || aim === null ? [] : outcomesOf(view, options, you, aim));
  const owed = $derived(last?.events.slice(-1).find((event) => event.type === 'owes'));
  const owing = $derived(legalMoves[0]?.type === 'give');
  // During a step, the colours of that step's card stay highlighted.
  const lit = $derived((step ? step.before?.top_back : view.top_back) ?? []);
  // Nothing is counted for a player who has not asked for the marks.
  const count = $derived(preferences.markSeen ? Count.of(shownPosition(props.view, props.log, step)) : null);
  const out = $derived(count?.ruledOut(lit) ?? []);
  const possible = $derived(lit.filter((colour) => !out.includes(colour)));
  const marked = $derived(count && !step ? count.markedView : props.view);
  const idle = $derived.by(() => {
    if (result) return t.over;
    if (pending || (step && playing === you)) return t.sending;
    const name = players[playing ?? -1]?.name;
    return name && playing !== you ? t.waitingFor({ name }) : t.moment;
  });
  const cheer = $derived(result && mainColour(view.piles[result.winners[0] ?? 0]));
  const spoken = $derived.by(() => {
    if (!choice.move) return '';
    const odds = outcomes
      .filter(({ colour }) => !out.includes(colour))
      .map((outcome) =>
        t.colourOutcome({ colourName: t.colour[outcome.colour], outcome: t.outcome(outcome) }),
      );
    return [t.selected({ move: nameMove(choice.move, props) }), ...odds, t.pressAgain].join(' ');
  });

  const coaching = oneFrameLate(() => ({
    tip:
      props.guided && me && !props.result
        ? tipFor({ ...props, view: marked, you: me.seat, selected: choice.move })
        : null,
    sending: pending !== null,
  }));

  function seatOf(player: Player): SeatProps {
    const { seat } = player;
    const aimedAt = seat === (step ? animator.target : (aim ?? owed?.target));
    const winner = result?.winners.includes(seat) ?? false;
    return {
      player,
      view,
      options,
      lit: owing && !step && seat === you ? [] : possible,
      playing: seat === playing,
      aimedAt,
      winner,
    };
  }

  function tap(move: Move | null) {
    if (!move || !choice.allows(move)) return;
    sound('tap');
    choice.tap(move);
  }

  function stealFrom(target: number) {
    const move: Move = { type: 'steal', target };
    const allowed = choice.allows(move);
    return {
      allowed,
      selected: choice.is(move),
      hinted: allowed && sameMove(hint, move),
      tap: () => tap(move),
    };
  }
</script>

<svelte:window
  onpointerdowncapture={() => choice.begin()}
  onkeydowncapture={() => choice.begin()}
  onkeydown={(event) => event.key === 'Escape' && !pilesOpen && choice.clear()}
/>

<Layout bind:root strips={rivals.length} decision={props.decision} watching={!me} {tv}>
  {#snippet backdrop()}<Reef />{/snippet}
  {#snippet places()}
    {#each rivals as player (player.seat)}
      <RivalArea {...seatOf(player)} steal={me && stealFrom(player.seat)} />
    {/each}
  {/snippet}
  {#snippet coach()}
    {#if props.guided && me}
      <Coach tip={coaching.current.tip} hidden={step !== null || coaching.current.sending} />
    {/if}
  {/snippet}
  {#snippet middle()}
    <p class="sr-only" id="mantis-top-card">
      {marked.top_back ? t.topCard({ colours: anyColour(marked.top_back), left: marked.deck_count }) : ''}
    </p>
    <Deck
      {view}
      {animator}
      {lit}
      {out}
      {outcomes}
      {cheer}
      lean={aim === null ? null : aim === you ? 'mine' : 'rival'}
      onturn={() => aim !== null && tap(choice.move)}
      onseen={props.onseen}
      onpiles={tv ? null : () => (pilesOpen = true)}
    />
  {/snippet}
  {#snippet mine()}
    {#if me}
      <OwnArea
        {...seatOf(me)}
        {choice}
        {hint}
        giving={intent?.type === 'give' ? intent.colour : null}
        ontap={tap}
      >
        <Actions
          {choice}
          {players}
          {idle}
          debt={owing ? { to: players[owed?.target ?? -1]?.name ?? null } : null}
          hinted={hint?.type === 'score' && choice.allows(hint)}
          ontap={tap}
        />
      </OwnArea>
    {/if}
  {/snippet}
  <Effects {animator} />
  <p class="sr-only" aria-live={politeUnlessSpoken()}>{spoken}</p>
</Layout>

{#if pilesOpen}
  <PilesSheet view={props.view} {players} {you} {options} onclose={() => (pilesOpen = false)} />
{/if}
