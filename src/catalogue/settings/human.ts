// The settings of human.

export const HUMAN_SETTINGS = {};

export const HUMAN_INPUTS = {};
