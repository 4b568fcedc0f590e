# Ships the audit log to any HTTP endpoint, as JSON Lines in POST requests.
# Replace each value marked "yours", then run this as the log's owner: vector --config http.yaml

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
  endpoint:
    type: http
    inputs: [audit_records]
    uri: https://logs.example.com/ingest # yours
    encoding:
      codec: json
    framing:
      method: newline_delimited
    acknowledgements:
      enabled: true
