import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';

const HEAD = `# Generated from rules.yaml by \`npm run generate\`. Do not edit.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: dpq
spec:
`;

/** The alert rules as the Prometheus Operator wants them. promtool reads only the plain form. */
export function prometheusRule(): Record<string, string> {
  const rules = readFileSync(join(PROJECT_ROOT, 'deploy/prometheus/rules.yaml'), 'utf8');
  return {
    'deploy/prometheus/prometheus-rule.yaml': HEAD + rules.replace(/^#.*\n/gm, '').replace(/^(?=.)/gm, '  '),
  };
}
