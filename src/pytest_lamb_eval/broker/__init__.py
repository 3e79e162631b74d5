"""All that a run shares: permits, budget, cache, calls in flight, journal and stop flag.

`Hub` holds it, in one process. Every process works through a `Broker`, which reaches the hub over a `Link`.
"""
