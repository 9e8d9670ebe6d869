import { type DeployOptions, deploy } from '@stowage/api-client/node';
import type { Command } from 'commander';
import { formatSize } from '../commands/terminal';
import { connect, orFail } from './connection';
import { allOption, excludeOption, parsePositive } from './options';
import { count, listeners, say, sayLeftOut } from './output';

export function addSiteCommands(program: Command): void {
  program
    .command('deploy')
    .summary('publish a site, in one step')
    .description(
      'Makes a public release in /releases, sending only new bytes, and then has the bound domain serve it. If it fails or is stopped, the site stays as it was.',
    )
    .argument('<local>', "the build's folder")
    .option('--keep <count>', 'how many releases to keep', parsePositive, 5)
    .addOption(excludeOption())
    .addOption(allOption())
    .action(runDeploy);
  program
    .command('rollback')
    .summary('serve an earlier release')
    .description('Takes effect at once, and deletes nothing.')
    .argument('[number]', 'by default, the release that the present one replaced', parsePositive)
    .action(async (number?: number) => {
      const { sites } = await connect();
      const served = await orFail(sites.rollBack({ number }));
      const site = await sites.get();
      // A key may be able to publish, and not to read.
      if (site.ok) sayServed(served.number, site.data.domain);
      else say(`Release ${served.number} is the site's root.`);
    });
}

async function runDeploy(local: string, options: DeployOptions): Promise<void> {
  const deployed = await orFail(deploy(await connect(), local, { ...options, ...listeners() }));
  const { number, domain, copied, bytes, unchanged, oldReleases } = deployed;
  sayLeftOut(deployed);
  const reused = unchanged.toLocaleString('en');
  say(`Copied ${count(copied, 'file')} (${formatSize(bytes)}), ${reused} unchanged.`);
  for (const old of oldReleases.deleted) say(`Deleted release ${old}.`);
  for (const old of oldReleases.undeleted) say(`Release ${old.number} stays: ${old.reason}`);
  sayServed(number, domain);
}

function sayServed(number: number, domain: string | null): void {
  say(
    domain
      ? `Release ${number} is live on ${domain}.`
      : `Release ${number} is ready. Bind a domain in the workspace's settings to serve it.`,
  );
}
