"""Talking to chat models over HTTP, for tutors and judges alike."""
