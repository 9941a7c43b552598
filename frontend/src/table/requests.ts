/** Requests that change a table. Each response goes into the store. */
import { api, at, unwrap, type Table } from '../api/client';
import { tables } from '../api/tables.svelte';

async function storeTable(call: Parameters<typeof unwrap<Table>>[0]): Promise<Table> {
  const table = await unwrap(call);
  await tables.accept(table);
  return table;
}

export const resign = (table: Table, seat: number) =>
  storeTable(api.POST('/api/v1/tables/{id}/resign/', { ...at(table.id), body: { seat } }));

export const setAutopilot = (table: Table, seat: number, on: boolean) =>
  storeTable(api.POST('/api/v1/tables/{id}/autopilot/', { ...at(table.id), body: { seat, on } }));

export const wantPause = (table: Table, on: boolean) =>
  storeTable(api.POST('/api/v1/tables/{id}/pause/', { ...at(table.id), body: { on } }));

export const wantHints = (table: Table, on: boolean) =>
  storeTable(api.POST('/api/v1/tables/{id}/hints/', { ...at(table.id), body: { on } }));

export const giveMoreTime = (table: Table) =>
  storeTable(api.POST('/api/v1/tables/{id}/more-time/', at(table.id)));

export const nudge = (table: Table) => storeTable(api.POST('/api/v1/tables/{id}/nudge/', at(table.id)));

export const rematch = (table: Table, waits = false) =>
  storeTable(api.POST('/api/v1/tables/{id}/rematch/', { ...at(table.id), body: { waits } }));

export const openWatchLink = (table: Table) =>
  storeTable(api.POST('/api/v1/tables/{id}/watch-link/', at(table.id)));

export const revokeWatchLink = (table: Table) =>
  storeTable(api.DELETE('/api/v1/tables/{id}/watch-link/', at(table.id)));

export const sendToTv = (id: string, code: string) =>
  storeTable(api.POST('/api/v1/tables/{id}/screens/', { ...at(id), body: { code } }));
