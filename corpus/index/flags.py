"""The bits kept with each token."""

# About the gap before the token. A paragraph break is also a sentence break, and every break is a pause.
PAUSE = 1
SENTENCE = 2
PARAGRAPH = 4
CAESURA = 8

# About the token itself.
VERSE = 16
HEADING = 32
QUOTED = 64
ADDED = 128

NOT_AUTHORS = QUOTED | ADDED
