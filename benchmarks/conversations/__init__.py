"""Whether the lean suite tells firm, yielding and stonewalling tutors apart, under a given judge."""
