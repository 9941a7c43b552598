<!-- For a device with no camera and no way to be sent a link. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { isNotFound } from '../api/errors';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';
  import Page from '../ui/Page.svelte';
  import { errorMessage } from '../ui/toast.svelte';
  import { t } from './messages.yaml';

  const CLUB_CODE_LENGTH = 12;

  let typed = $state('');
  let error = $state<string | null>(null);
  let busy = $state(false);

  async function find(event: SubmitEvent) {
    event.preventDefault();
    const code = (typed.match(/\/(?:join|club)\/([^\s/?#]+)/)?.[1] ?? typed).replace(/[^\p{L}\d]/gu, '');
    error = code ? null : t.codeMissing;
    if (error) return;
    busy = true;
    try {
      const [ofClub, params] = [code.length === CLUB_CODE_LENGTH, { path: { code } }];
      if (ofClub) await unwrap(api.GET('/api/v1/club-invites/{code}/', { params }));
      else await unwrap(api.GET('/api/v1/invites/{code}/', { params }));
      navigate(`/${ofClub ? 'club' : 'join'}/${encodeURIComponent(code)}`, { replace: true });
    } catch (failure) {
      error = isNotFound(failure) ? t.codeUnknown : errorMessage(failure);
    }
    busy = false;
  }
</script>

<Page title={t.joinTitle} back="/">
  <form class="stack" onsubmit={find}>
    <Field
      label={t.anyCode}
      help={t.codeHelp}
      {error}
      bind:value={typed}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
    />
    <Button kind="primary" type="submit" {busy}>{t.find}</Button>
  </form>
</Page>
