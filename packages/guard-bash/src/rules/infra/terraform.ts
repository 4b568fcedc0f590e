import type { Syntax } from '../table/call';

export const TERRAFORM: Syntax = {
  programs: ['terraform', 'tofu', 'terragrunt'],
  singleDash: true,
  valued:
    '-var -var-file -target -replace -out -state -parallelism -lock-timeout -working-dir -config -log-level -filter -queue-include-dir -queue-exclude-dir -terragrunt-working-dir -terragrunt-config -terragrunt-log-level',
};

/** Terragrunt's ways to run a Terraform command. */
export const RUN = '((stack )?run(-all)? )?';
