# The gateway reports for every replica, on any host.
scrape_configs:
  - job_name: antiphon
    scrape_interval: 10s
    authorization:
      credentials_file: /var/lib/antiphon-metrics/token
    static_configs:
      - targets: ["gateway:8770"]
