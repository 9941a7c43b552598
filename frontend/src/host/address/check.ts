/** Proves from this browser that HTTPS and a socket reach this very site through an address. */
import { probe } from '../../address/probe';
import { api, type Schema } from '../../api/client';
import { ApiError } from '../../api/errors';
import { asHost } from '../proof.svelte';
import { t } from './messages.yaml';

/** A tunnel may fetch its certificate at the first request. */
const timeout = 40_000;
/** As in config/host/address/tunnel_check.py, which sees whether the tunnel replaces it. */
const DECOY = { 'X-Forwarded-For': '192.0.2.1' };

interface Answer {
  receipt?: string;
  problem?: string;
}

function refusal(message: string): ApiError {
  return new ApiError('invalid', 400, message, { address: message });
}

function explain(problem: string | undefined, target: string): string {
  const known: Record<string, string> = {
    other_site: t.problems.otherSite({ target }),
    hides_https: t.problems.hidesHttps,
    untrusted: t.problems.untrusted,
    changes_host: t.problems.changesHost,
  };
  return known[problem ?? ''] ?? t.problems.notTablee({ target });
}

/** Throws the cause. `target` is what the tunnel must forward to. */
export async function checkAndSave(typed: string, target: string): Promise<Schema<'Addresses'>> {
  const { address, ticket } = await asHost(() =>
    api.POST('/api/v1/host/address/tickets/', { body: { address: typed } }),
  );
  const url = `${address}/ws/address-check?ticket=${ticket}`;
  // This request succeeds whatever answers, so it tells silence from a wrong answer.
  if (!(await probe({ url, options: { mode: 'no-cors' }, timeout }, ticket)))
    throw refusal(t.problems.silent({ address }));
  const https = await probe<Answer>({ url, options: { headers: DECOY }, timeout }, ticket);
  if (!https?.receipt) throw refusal(explain(https?.problem, target));
  const socket = await probe<Answer>({ url: url.replace('https', 'wss'), timeout }, ticket);
  if (!socket?.receipt)
    throw refusal(socket?.problem ? explain(socket.problem, target) : t.problems.noSocket);
  const body = { https_receipt: https.receipt, socket_receipt: socket.receipt };
  return asHost(() => api.PUT('/api/v1/host/address/', { body }));
}
