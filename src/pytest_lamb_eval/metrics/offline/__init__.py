"""Estimators of the judged measures, from local embeddings and text features."""
