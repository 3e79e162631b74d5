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
    env:
      # Caches, artifacts and summaries hold the tutor's prompt and answers. In a public repository anyone can read them.
      KEEP: ${{ github.event.repository.private == true || vars.LAMB_EVAL_PUBLISH == 'true' }}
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
        if: ${{ env.KEEP == 'true' }}
        uses: actions/cache/restore@v4
        with:
          path: |
            baselines
            snapshots
            reports/history
          key: lamb-eval-baseline-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: lamb-eval-baseline-

      - name: Let a committed line win over the cached one
        run: git ls-files -z baselines | xargs -0 -r git checkout --

      - name: Restore the judge's verdicts
        id: verdicts
        if: ${{ env.KEEP == 'true' }}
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
        run: |
          [ "$KEEP" = true ] || unset GITHUB_STEP_SUMMARY
          lamb-eval run --suite pr --dataset gold/en --assistant-id "$ASSISTANT" --judges api --judge-model "$JUDGE"

      - name: Refuse a pass that was compared with nothing
        if: ${{ env.KEEP != 'true' }}
        run: |
          git ls-files --error-unmatch baselines >/dev/null 2>&1 && exit 0
          echo "::error::No accepted line is kept. Commit baselines/, or set the variable LAMB_EVAL_PUBLISH to true."
          exit 1

      - name: Keep the judge's verdicts, which a failed run paid for too
        if: ${{ always() && steps.verdicts.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: .lamb-eval-cache
          key: ${{ steps.verdicts.outputs.cache-primary-key }}

      - name: Upload the reports
        if: ${{ always() && env.KEEP == 'true' }}
        uses: actions/upload-artifact@v4
        with:
          name: lamb-eval-reports-${{ github.run_attempt }}
          path: reports/latest.*

      - name: Drop all but the newest three snapshots
        if: ${{ github.ref == 'refs/heads/main' }}
        run: printf '%s\0' snapshots/eval_results/v* | head -z -n -3 | xargs -0 rm -rf

      # Only a passing run of main is kept, so a pull request cannot set its own line.
      - name: Keep the accepted line
        if: ${{ github.ref == 'refs/heads/main' && env.KEEP == 'true' }}
        uses: actions/cache/save@v4
        with:
          path: |
            baselines
            snapshots
            reports/history
          key: ${{ steps.baseline.outputs.cache-primary-key }}
