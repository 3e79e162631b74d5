"""What users hand in: datasets and settings, and the readers that they share."""
