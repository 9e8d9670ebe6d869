import { build, buildTypes, install } from './workspace.mjs';

install();
build();
await buildTypes();
