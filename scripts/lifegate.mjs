#!/usr/bin/env node
// The `lifegate` command.
import { readPort, serve } from "./server.mjs";

serve(readPort());
