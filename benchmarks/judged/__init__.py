"""How far the judged metrics agree with labels, under a given judge."""
