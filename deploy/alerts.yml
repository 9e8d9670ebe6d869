# Prometheus rules for a scrape job that is called "stowage". docs/monitoring.md explains them.
groups:
  - name: stowage
    rules:
      - alert: StowageDown
        expr: up{job="stowage"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: StowageStoreDown
        expr: stowage_store_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach its {{ $labels.store }}."

      - alert: StowageApiErrors
        expr: |
          sum(rate(stowage_api_requests_total{status=~"5..", route=~"/v1/.*"}[5m]))
            / sum(rate(stowage_api_requests_total{route=~"/v1/.*"}[5m])) > 0.02
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Over 2% of API requests fail.

      - alert: StowageDeliveryErrors
        expr: |
          sum(rate(stowage_delivery_requests_total{status=~"5.."}[5m]))
            / sum(rate(stowage_delivery_requests_total[5m])) > 0.02
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Over 2% of requests for files fail.

      - alert: StowageDiskFilling
        expr: |
          stowage_disk_free_bytes / stowage_disk_size_bytes < 0.05
            or stowage_disk_free_bytes / stowage_disk_size_bytes < 0.3
              and predict_linear(stowage_disk_free_bytes[6h], 24 * 3600) < 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "The {{ $labels.disk }} disk of {{ $labels.instance }} is nearly full, or will be within a day."

      - alert: StowageJobsStuck
        expr: |
          max by (kind) (stowage_oldest_job_age_seconds) > 600
            or max by (kind) (stowage_jobs_failing) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "Jobs of the kind {{ $labels.kind }} are late, or keep failing."

      - alert: StowageOverloaded
        expr: rate(stowage_event_loop_delay_seconds_sum[5m]) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The event loop of {{ $labels.instance }} is held up for over a quarter of the time."
