# Copy to .github/workflows/. docs/ci.md lists the variables and secrets to set.
name: Evaluate the tutor

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "17 5 * * 1,4" # GitHub drops a cache, and with it the baseline, after 7 days without use

permissions:
  contents: read

concurrency:
  group: lamb-eval-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  evaluate:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install pytest-lamb-eval
        env:
          SOURCE: ${{ vars.LAMB_EVAL_SOURCE }} # git+URL@COMMIT, or a path in this repository
        run: python -m pip install "${SOURCE:?set the repository variable LAMB_EVAL_SOURCE}"

      - name: Restore the baseline
        id: baseline
        uses: actions/cache/restore@v4
        with:
          path: |
            snapshots
            reports/history
          key: lamb-eval-baseline-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lamb-eval-baseline-

      - name: Restore the judge's verdicts
        id: verdicts
        uses: actions/cache/restore@v4
        with:
          path: .lamb-eval-cache
          key: lamb-eval-verdicts-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lamb-eval-verdicts-

      - name: Evaluate
        env:
          LAMB_SERVER_URL: ${{ vars.LAMB_SERVER_URL }}
          LAMB_EMAIL: ${{ secrets.LAMB_EMAIL }}
          LAMB_PASSWORD: ${{ secrets.LAMB_PASSWORD }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          ASSISTANT: ${{ vars.LAMB_ASSISTANT_ID }}
          JUDGE: ${{ vars.LAMB_EVAL_JUDGE_MODEL }}
        run: >-
          lamb-eval run --suite pr --dataset gold/en
          --assistant-id "$ASSISTANT" --judges api --judge-model "$JUDGE"

      - name: Keep the judge's verdicts, which a failed run paid for too
        if: ${{ always() && steps.verdicts.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: .lamb-eval-cache
          key: ${{ steps.verdicts.outputs.cache-primary-key }}

      - name: Upload the reports
        if: ${{ always() }}
        uses: actions/upload-artifact@v4
        with:
          name: lamb-eval-reports-${{ github.run_attempt }}
          path: reports/latest.*

      # Only a passing run of main becomes the baseline, so a pull request is always compared with main.
      - name: Drop all but the newest three snapshots
        if: ${{ github.ref == 'refs/heads/main' }}
        run: printf '%s\0' snapshots/eval_results/v* | head -z -n -3 | xargs -0 rm -rf

      - name: Keep this run as the baseline
        if: ${{ github.ref == 'refs/heads/main' }}
        uses: actions/cache/save@v4
        with:
          path: |
            snapshots
            reports/history
          key: ${{ steps.baseline.outputs.cache-primary-key }}
