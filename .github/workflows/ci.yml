name: CI

on:
  push:
    branches: [main]
  pull_request:
  # Advisories appear without a commit.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    # Antiphon's tests need Debian's packages; Ubuntu's Chromium is a snap.
    container:
      image: rust:1-bookworm
      options: --init --shm-size 1g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: ~/.cache/antiphon/models
          key: models-${{ hashFiles('crates/models/catalogue.json') }}
          restore-keys: models-
      - uses: actions/cache@v5
        with:
          path: |
            /usr/local/cargo/registry
            ~/.cache/antiphon-ci/checkout
            !~/.cache/antiphon-ci/checkout/target/release/incremental
          key: build-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
          restore-keys: build-
      - run: .ci/run

  images:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: docker compose build
      - name: Check that the images hold a conversation
        run: |
          docker compose up --detach --wait --wait-timeout 1200
          docker compose exec -T gateway antiphon self-test
      - if: failure()
        run: docker compose logs --tail 100

  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: cargo install cargo-audit --locked
      - run: cargo audit
