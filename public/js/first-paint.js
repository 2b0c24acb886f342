// Runs in <head>, so that a chosen theme never flashes the other one first.

import { applyStoredTheme } from "./theme.js";

applyStoredTheme();
