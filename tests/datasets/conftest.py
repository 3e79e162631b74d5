import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import load_datasets


class Folder:
    """A user's folder, and what loading from it gives."""

    def __init__(self, path):
        self.path = path

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def files(self, *names):
        return load_datasets(names, self.path, self.path)

    def cases(self, name, content=None):
        if content is not None:
            self.write(name, content)
        return [case for file in self.files(name) for case in file.cases]

    def error(self, name, content=None):
        with pytest.raises(SetupError) as raised:
            self.cases(name, content)
        return str(raised.value)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Folder(tmp_path)
