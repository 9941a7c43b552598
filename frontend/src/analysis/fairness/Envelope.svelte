<!-- An open envelope with a die in it, and a seal that holds or is broken. -->
<script lang="ts">
  let { fair }: { fair: boolean } = $props();
</script>

<svg viewBox="0 0 120 100" width="132" height="110" aria-hidden="true">
  <g stroke="#38231a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
    <path d="M14 42 60 8l46 34v46H14z" fill="#e0bd85" />
    <g transform="rotate(-12 60 42)">
      <rect x="41" y="22" width="38" height="38" rx="8" fill="#fffcf5" />
      <path d="M51 32h0M69 32h0M60 41h0M51 50h0M69 50h0" stroke-width="6.5" />
    </g>
    <path d="m14 42 46 27 46-27v45q0 5-5 5H19q-5 0-5-5z" fill="#f8e3bb" />
    <path d="m16 90 33-27m55 27L71 63" fill="none" />
    <circle cx="60" cy="72" r="15" fill={fair ? '#1f8a68' : '#c22a41'} />
    <path
      d={fair ? 'm53 72 5 6 9-11' : 'm54 66 12 12m0-12L54 78'}
      fill="none"
      stroke="#fff"
      stroke-width="4"
    />
  </g>
</svg>
