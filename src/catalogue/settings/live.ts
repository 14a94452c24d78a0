// The settings of live.

export const LIVE_SETTINGS = {};
