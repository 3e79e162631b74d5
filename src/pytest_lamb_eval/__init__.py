"""Tells whether an AI tutor is right, safe and good at teaching. `pytest_lamb_eval.api` has the public names."""

import sys

# pytest would parse every module of a plugin again to rewrite its asserts. We have none, and it doubles a cold start.
for _finder in sys.meta_path:
    getattr(_finder, "_must_rewrite", set()).discard(__name__)
