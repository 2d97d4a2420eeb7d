import { pathToFileURL } from 'node:url';
import { SERVICE_NAMES, type ServiceName } from '@dpq/db';
import { serviceEntry } from '@dpq/local-system';
import { Argument, type Command } from 'commander';
import { EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { greeting } from '../terminal/greeting.ts';
import { stopOnSignals, watchInbox } from './watch.ts';

/** Each loads its code only when it runs, which keeps the other commands quick. */
export function addSystemCommands(program: Command, session: Session): void {
  program
    .command('up')
    .description('run PostgreSQL, clamd and the five services on this machine')
    .action(async () => {
      const { up } = await import('@dpq/local-system/up');
      const stop = stopOnSignals();
      await up(session.environment, session.json ? console.error : console.log, (started) => {
        const { uploadUrl, adminUrl, demo, home, protection, inbox } = started;
        session.print({ uploadUrl, adminUrl, demo, home: home.root, protection, inbox }, () =>
          greeting(started),
        );
        void watchInbox(started, stop.signal);
      }).finally(() => stop.abort());
    });

  program
    .command('models')
    .description('fetch the OCR models into DPQ_MODEL_DIR, or else into the cache that `dpq up` uses')
    .action(async () => {
      const { fetchModels, modelFolder } = await import('@dpq/local-system/models');
      const folder = modelFolder(session.environment);
      await fetchModels(folder, session.environment);
      session.print({ folder }, () => `The OCR models are in ${folder}`);
    });

  program
    .command('serve')
    .description('run one service, configured by its variables')
    .addArgument(new Argument('<service>').choices(SERVICE_NAMES))
    .action(async (service: ServiceName) => {
      await import(pathToFileURL(serviceEntry(service)).href);
    });

  program
    .command('migrate')
    .description("update the schema at DATABASE_URL, and the services' roles if DPQ_DB_PASSWORD_* are set")
    .action(async () => {
      const { migrateAndProvision } = await import('../migrate.ts');
      session.print(await migrateAndProvision(session.environment), ({ applied, roles }) =>
        [
          ...applied.map((name) => `Ran ${name}`),
          'The schema is up to date.',
          ...roles.map((role) => `Role ${role} is ready.`),
        ].join('\n'),
      );
    });

  program
    .command('doctor')
    .description('check each dependency, and say how to mend it')
    .action(async () => {
      const { describeFindings, examine } = await import('../doctor/doctor.ts');
      const findings = await examine(session.environment);
      session.print(findings, describeFindings);
      if (findings.some(({ status }) => status === 'failed')) session.exitCode = EXIT.failure;
    });
}
