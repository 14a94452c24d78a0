// The settings of life.

export const LIFE_SETTINGS = {};

export const LIFE_INPUTS = {};
