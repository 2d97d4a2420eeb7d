# Generated from rules.yaml by `npm run generate`. Do not edit.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: dpq
spec:
  groups:
    - name: dpq
      rules:
        - alert: DpqSchedulerGone
          expr: absent(up{service="scheduler", job="dpq"} == 1)
          for: 3m
          labels: { severity: critical }
          annotations:
            summary: No scheduler is running, so DPQ sends no alerts, mail or webhooks.

        - alert: DpqSchedulerStalled
          expr: time() - max(dpq_scheduler_last_tick_timestamp_seconds) > 300
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: The scheduler is up, but has run no cron task for five minutes.

        - alert: DpqDatabaseGone
          expr: max(dpq_database_up) == 0
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: DPQ cannot reach its database. Uploads are refused and nothing is processed.

        - alert: DpqUploadApiGone
          expr: absent(up{service="upload-api", job="dpq"} == 1)
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: No upload-api is running.

        - alert: DpqServerErrors
          expr: >-
            sum by (service) (rate(dpq_http_request_duration_seconds_count{status=~"5.."}[5m]))
            / sum by (service) (rate(dpq_http_request_duration_seconds_count[5m])) > 0.05
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: '{{ $labels.service }} answers more than 5% of requests with a server error.'

        - alert: DpqDependencyDown
          expr: max by (lane, dependency) (dpq_worker_dependency_up) == 0
          for: 5m
          labels: { severity: critical }
          annotations:
            summary: 'No worker of lane {{ $labels.lane }} can reach {{ $labels.dependency }}.'

        - alert: DpqJobsWaitLong
          expr: max by (lane) (dpq_queue_oldest_ready_age_seconds) > 1800
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: 'A job of lane {{ $labels.lane }} has been ready for more than 30 minutes.'

        - alert: DpqServiceRestarting
          expr: changes(process_start_time_seconds{job="dpq"}[30m]) > 3
          labels: { severity: warning }
          annotations:
            summary: '{{ $labels.service }} keeps restarting.'
