// The human layer: what each cell offers people, and their settlements and roads.

export type HumanColumns = Record<never, never>;

export const createHumanColumns = (_size: number): HumanColumns => ({});

export type HumanStore = Record<string, never>;

export const createHumanStore = (): HumanStore => ({});
