# Ships the audit log to Datadog.
# Replace each value marked "yours", then run this as the log's owner: vector --config datadog.yaml

data_dir: /var/lib/vector # yours: a folder where Vector can note how far it has read

sources:
  audit_files:
    type: file
    include:
      - /home/*/.local/state/hookbelt/audit-log/*.jsonl # yours: see `audit-log path`
    read_from: beginning
    # Vector would drop a line over 100 KB.
    max_line_bytes: 4194304

transforms:
  audit_records:
    type: remap
    inputs: [audit_files]
    # A torn line is reported in Vector's own log, and skipped.
    drop_on_error: true
    source: |
      host = .host
      . = object!(parse_json!(.message))
      .host = host
      .timestamp = parse_timestamp!(.time, "%+")
      .ddsource = "hookbelt"
      .service = "claude-code"

secret:
  keys:
    type: directory
    path: /etc/vector/secrets # yours: a folder with the API key in a file named "datadog"
    remove_trailing_whitespace: true

sinks:
  datadog:
    type: datadog_logs
    inputs: [audit_records]
    site: datadoghq.com # yours
    default_api_key: SECRET[keys.datadog]
    acknowledgements:
      enabled: true
