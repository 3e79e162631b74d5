"""People in the loop: the review queue, blind decisions, and their export."""
