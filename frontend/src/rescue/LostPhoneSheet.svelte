<!-- The link by which a guest of this table asks for their seat. -->
<script lang="ts">
  import { api, at, unwrap } from '../api/client';
  import { site } from '../api/site.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  const load = () => unwrap(api.GET('/api/v1/tables/{id}/claim-link/', at(id)));
  let loading = $state.raw(load());
</script>

<Sheet title={t.lostPhone} {onclose}>
  {#await loading}
    <Loading />
  {:then { invite_code }}
    <p>{t.lostPhoneText}</p>
    <ShareLink url={site.link(`/join/${invite_code}/claim`)} qrLabel={t.qr} message={t.lostPhoneMessage} />
  {:catch error}
    <Failure {error} retry={() => (loading = load())} />
  {/await}
</Sheet>
