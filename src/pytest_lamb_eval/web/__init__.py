"""The local web app: it starts runs as subprocesses, and reads the store."""
