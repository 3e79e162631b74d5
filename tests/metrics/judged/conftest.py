from tests.support.judged import bench, server

__all__ = ["bench", "server"]
