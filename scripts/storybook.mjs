import { install, run } from './workspace.mjs';

install();
run(['tsx --conditions=@stowage/source .storybook/serve.js', ...process.argv.slice(2)].join(' '));
