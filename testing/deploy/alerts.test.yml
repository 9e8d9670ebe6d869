# Each alert is silent for a healthy server, and fires for one that has its fault.
rule_files: [../../deploy/alerts.yml]
tests:
  - name: healthy
    interval: 1m
    input_series:
      - { series: 'up{job="stowage"}', values: 1x30 }
      - { series: 'stowage_store_up{store="files"}', values: 1x30 }
      - { series: 'stowage_api_requests_total{route="/v1/config",status="200"}', values: 0+100x30 }
      - { series: 'stowage_api_requests_total{route="/v1/config",status="503"}', values: 0+1x30 }
      - { series: 'stowage_delivery_requests_total{status="200"}', values: 0+100x30 }
      - { series: 'stowage_delivery_requests_total{status="404"}', values: 0+100x30 }
      - { series: 'stowage_disk_free_bytes{disk="data"}', values: 200x30 }
      - { series: 'stowage_disk_size_bytes{disk="data"}', values: 1000x30 }
      - { series: 'stowage_oldest_job_age_seconds{kind="erase"}', values: 2x30 }
      - { series: 'stowage_jobs_failing{kind="erase"}', values: 0x30 }
      - { series: stowage_event_loop_delay_seconds_sum, values: 0+1x30 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 30m, exp_samples: [] }

  - name: faulty
    interval: 1m
    input_series:
      - { series: 'up{job="stowage"}', values: 0x30 }
      - { series: 'stowage_store_up{store="files"}', values: 0x30 }
      - { series: 'stowage_api_requests_total{route="/v1/config",status="200"}', values: 0+100x30 }
      - { series: 'stowage_api_requests_total{route="/v1/config",status="503"}', values: 0+5x30 }
      - { series: 'stowage_delivery_requests_total{status="200"}', values: 0+100x30 }
      - { series: 'stowage_delivery_requests_total{status="503"}', values: 0+5x30 }
      - { series: 'stowage_disk_free_bytes{disk="data"}', values: 40x30 }
      - { series: 'stowage_disk_size_bytes{disk="data"}', values: 1000x30 }
      - { series: 'stowage_disk_free_bytes{disk="files"}', values: 250-1x30 }
      - { series: 'stowage_disk_size_bytes{disk="files"}', values: 1000x30 }
      - { series: 'stowage_oldest_job_age_seconds{kind="erase"}', values: 0+60x30 }
      - { series: 'stowage_jobs_failing{kind="send-mail"}', values: 1x30 }
      - { series: stowage_event_loop_delay_seconds_sum, values: 0+20x30 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 30m
        exp_samples:
          - { labels: '{alertname="StowageDown"}', value: 1 }
          - { labels: '{alertname="StowageStoreDown"}', value: 1 }
          - { labels: '{alertname="StowageApiErrors"}', value: 1 }
          - { labels: '{alertname="StowageDeliveryErrors"}', value: 1 }
          - { labels: '{alertname="StowageDiskFilling"}', value: 2 }
          - { labels: '{alertname="StowageJobsStuck"}', value: 2 }
          - { labels: '{alertname="StowageOverloaded"}', value: 1 }
