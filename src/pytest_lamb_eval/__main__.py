import sys

from pytest_lamb_eval.cli import main

sys.exit(main())
