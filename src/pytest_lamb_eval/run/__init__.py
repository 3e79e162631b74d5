"""One run, from set-up to stored reports. It knows nothing of pytest."""
