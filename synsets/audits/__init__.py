"""Queues of likely faults in the wordnet, and the verdicts on them."""
