from tests.support.labelled import stating

__all__ = ["stating"]
