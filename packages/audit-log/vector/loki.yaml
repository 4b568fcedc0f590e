# Ships the audit log to Grafana Loki.
# Replace each value marked "yours", then run this as the log's owner: vector --config loki.yaml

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

sinks:
  loki:
    type: loki
    inputs: [audit_records]
    endpoint: https://loki.example.com # yours
    encoding:
      codec: json
    # Loki wants few label values. Query the rest with `{job="hookbelt"} | json`.
    labels:
      job: hookbelt
    out_of_order_action: accept
    acknowledgements:
      enabled: true
