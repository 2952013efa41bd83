"""Find likely faults in a wordnet. Each module fills one or two queues."""
