"""The data that every layer shares and that is stored."""
