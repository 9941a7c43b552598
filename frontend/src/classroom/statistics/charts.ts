import { api, at, unwrap, type Schema } from '../../api/client';
import type { ChartWords, Game } from '../../games/game';
import { loadGame } from '../../games/registry';

export type NamedChart = Schema<'StatisticsChart'> & { words: ChartWords };
export type Statistics = Schema<'Statistics'> & { rules: Game };

export async function fetchStatistics(id: string): Promise<Statistics> {
  const counted = await unwrap(api.GET('/api/v1/tournaments/{id}/statistics/', at(id)));
  return { ...counted, rules: await loadGame(counted.game) };
}

/** A list for each question. That of a choice has the players' chart, then the stand-in's. */
export function questionsOf({ charts, rules }: Statistics): NamedChart[][] {
  return Object.entries(rules.charts?.() ?? {})
    .map(([id, words]) => charts.filter((chart) => chart.id === id).map((chart) => ({ ...chart, words })))
    .filter((question) => question.length);
}
