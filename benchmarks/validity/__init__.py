"""Measures metrics against labelled data, and fits the offline estimators."""
